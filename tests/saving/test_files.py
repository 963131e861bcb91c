"""Saves as people keep them: re-encoded, reformatted, edited by hand, and on a full disk."""

import errno
import json
import os

import pytest

import bttf_rules as bttf
from tests.saving.damage import FIXTURES, rules_for

SAMPLES = ["back-in-time/house-rules-with-its-rules.json", "dice-through-time/record.json"]
FREE_TEXT = ("name", "text", "manual", "clause", "color", "set")


def respelt(value, spell):
    if isinstance(value, dict):
        return {spell(k): v if k in FREE_TEXT else respelt(v, spell) for k, v in value.items()}
    if isinstance(value, list):
        return [respelt(part, spell) for part in value]
    return spell(value) if isinstance(value, str) else value


def pretty(text, **options):
    return json.dumps(json.loads(text, **options), indent="\t", ensure_ascii=False)


VARIATIONS = {
    **{
        encoding: lambda text, encoding=encoding: pretty(text).encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "bom in text": lambda text: "\ufeff" + text,
    "crlf": lambda text: pretty(text).replace("\n", "\r\n"),
    "cr": lambda text: pretty(text).replace("\n", "\r").encode(),
    "blank lines": lambda text: f"\n\n {text} \n\n",
    "key order": lambda text: pretty(text, object_pairs_hook=lambda pairs: dict(pairs[::-1])),
    "floats": lambda text: pretty(text, parse_int=float),
    "capitals": lambda text: json.dumps(respelt(json.loads(text), str.upper)),
    "spaces": lambda text: json.dumps(respelt(json.loads(text), " {} ".format)),
    "schema hint": lambda text: '{"$schema": "save.schema.json",' + text[1:],
}


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("variation", VARIATIONS)
def test_a_variation_loads_as_the_clean_save(sample, variation):
    text = (FIXTURES / sample).read_text("utf-8")
    assert bttf.loads(VARIATIONS[variation](text)) == bttf.loads(text)


def refusal(name, **changes):
    """What `loads` says of a fixture with some of its state's keys changed."""
    path = FIXTURES / f"{name}.json"
    document = json.loads(path.read_bytes())
    for key, change in changes.items():
        document["state"][key] = change(document["state"]) if callable(change) else change
    with pytest.raises(bttf.SaveError) as caught:
        bttf.loads(json.dumps(document), rules=bttf.load(path.with_name("rules.json")))
    return str(caught.value)


def test_all_that_is_impossible_is_named_at_once():
    twice = lambda state: state["opportunities"][:1] * 2  # noqa: E731
    said = refusal("back-in-time/action-phase", love=999, biff="clock-towr", opportunities=twice)
    for words in ("love is 999", "did you mean 'clock-tower'", "is in two places at once"):
        assert words in said


@pytest.mark.parametrize(
    ("game", "prefix"), [("back-in-time", "bit"), ("dice-through-time", "dtt")]
)
def test_a_lost_game_cannot_be_called_won(game, prefix):
    won = {"clause": f"{prefix}.end.win", "won": True}
    assert "does not follow" in refusal(f"{game}/lost", outcome=won)


def test_all_that_is_mistyped_is_named_at_once():
    said = refusal("dice-through-time/turn", outatime="3", round=1.5, seed=7, ripple=[])
    for words in ("state.outatime:", "state.round:", "state.seed:", "did you mean 'ripples'"):
        assert words in said


@pytest.mark.parametrize(
    ("name", "tasks", "words"),
    [
        ("back-in-time/action-phase", [], "do not lead on"),
        ("back-in-time/action-phase", ["check-love"], "do not lead on"),
        ("back-in-time/action-phase", ["played", "action-phase"], "cards being played"),
        ("back-in-time/action-phase", ["rolling", "action-phase"], "there is none"),
        ("back-in-time/rolling", ["action-phase"], "do not match the attempt"),
        ("back-in-time/won", ["action-phase"], "nothing left to do"),
        ("dice-through-time/turn", ["turn", "turn"], "do not lead on"),
        ("dice-through-time/turn", ["reclaiming", "turn"], "just before the roll"),
        ("dice-through-time/turn", ["trun"], "did you mean 'turn'"),
    ],
)
def test_tasks_that_could_not_be_finished_are_refused(name, tasks, words):
    assert words in refusal(name, tasks=[{"task": task} for task in tasks])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 2, "kind": "hologram"}', "^format: 2 is newer than format 1; upgrade[^\n]*$"),
        ('{"format": 1, "format": 1}', "'format' is given twice"),
        ('{"format": 1, "kind": "sta', "not valid JSON"),
        (b'{"caf\xe9": 1}', "save the file as UTF-8"),
        ('{"format": 1, \u201ckind\u201d: "state"}', "line 1 has \u201c, which is a curly quote"),
        (" \n", "empty"),
    ],
)
def test_a_text_that_is_no_save_is_refused_by_name(text, words):
    with pytest.raises(bttf.SaveError, match=words):
        bttf.loads(text)


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch, failing):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "game.json").write_text("the old save")
    monkeypatch.setattr(os, failing, full)
    with pytest.raises(bttf.SaveError, match=r"game\.json: cannot be written: No space"):
        bttf.save(bttf.load(FIXTURES / SAMPLES[0]), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["the old save"]


@pytest.mark.parametrize("name", ["", "missing/game.json", "a\0b"])
def test_a_path_that_cannot_be_a_file_is_refused(tmp_path, name):
    with pytest.raises(bttf.SaveError, match="cannot be written"):
        bttf.save(bttf.load(FIXTURES / SAMPLES[0]), tmp_path / name)
    with pytest.raises(bttf.SaveError, match="cannot be read"):
        bttf.load(tmp_path / name)


@pytest.mark.parametrize("game", ["back-in-time", "dice-through-time"])
def test_a_save_that_lacks_a_pile_while_cards_are_turned_up_is_refused(game):
    text = (FIXTURES / game / "keep.json").read_text("utf-8")
    document = json.loads(text)
    document["state"]["piles"] = []
    with pytest.raises(bttf.SaveError, match="the piles must be"):
        bttf.from_dict(document, rules=rules_for(game, text))
