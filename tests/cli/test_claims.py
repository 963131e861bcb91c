"""Nothing that belongs to another game or program is replaced unasked, or by a failure."""

import errno
import os
import shutil
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules._formats import writing
from tests.cli.running import rules_file, run
from tests.saving.test_released import FIRST

SAVE = Path("back-in-time.json")
BOTS = "bit --bot all=random"


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def failing(monkeypatch, name, error, *, at):
    """Make the calls of `os.NAME` with these numbers fail."""
    real, calls = getattr(os, name), []

    def call(*arguments):
        calls.append(arguments)
        if len(calls) in at:
            raise OSError(error, os.strerror(error))
        return real(*arguments)

    monkeypatch.setattr(os, name, call)
    monkeypatch.setattr(writing.time, "sleep", lambda _: None)


@pytest.mark.parametrize("other", ["--save b.json --record r.json", "--new --record r.json", ""])
@pytest.mark.parametrize(("typed", "code"), [("", 2), ("no", 0)])
def test_a_finished_game_and_its_record_stay(play, other, typed, code):
    play(f"{BOTS} --seed 1 --record r.json")
    before = files()
    assert play(f"{BOTS} --seed 2 {other}", typed).code == code
    assert files() == before


@pytest.mark.parametrize(("options", "typed"), [("--new --force", ""), ("", "yes|yes")])
def test_they_go_when_asked_to(play, options, typed):
    play(f"{BOTS} --seed 1 --record r.json")
    play(f"{BOTS} --seed 2 --record r.json {options}", typed)
    assert bttf.load(SAVE)._seed == 2
    assert bttf.load("r.json").final == bttf.with_seed(bttf.load(SAVE), None)


def test_an_older_copy_of_a_save_goes_on_and_leaves_the_later_record(play):
    play("bit --seed 1 --record r.json", "end-turn")
    for suffix in ("", ".notes"):
        shutil.copy(f"{SAVE}{suffix}", f"old.json{suffix}")
    play(f"{BOTS} --resume")
    finished = Path("r.json").read_bytes()
    assert play("bit --resume --save old.json", "end-turn").code == 0
    assert (bttf.load("old.json").turn, Path("r.json").read_bytes()) == (3, finished)


def test_a_games_own_record_follows_it_back_and_forth(play):
    play("bit --seed 1 --record r.json", "end-turn|end-turn")
    play("bit --resume", "undo|undo|1")
    assert bttf.load("r.json").final == bttf.with_seed(bttf.load(SAVE), None)


@pytest.mark.parametrize("text", ["my thoughts", '{"todo": []}', "[1]"])
def test_a_users_own_notes_stay_and_keep_no_saved_game_shut(play, text):
    (notes := Path(f"{SAVE}.notes")).write_text(text)
    assert play("bit --new").code == 2
    assert play("bit", "end-turn", bit.new_game(2, seed=1)).code == 0
    assert (bttf.load(SAVE).turn, notes.read_text()) == (2, text)


def test_a_page_replaces_only_its_own_kind(play, tmp_path):
    for seed in (1, 2):
        play(f"bit --seed {seed} --save {seed}.json --record r{seed}.json", "end-turn")
    file = rules_file(tmp_path, '[back-in-time.rule.a]\nban = "end-turn"')
    verify = ("verify", file, "--scenes", 1, "--html")
    Path("notes.txt").write_text("mine")
    assert run("replay", "r1.json", "--html", "game.html").code == 0
    assert run(*verify, "report.html").code == 1
    before = files()
    for page in ("notes.txt", "game.html"):
        assert run(*verify, page).code == run("replay", "r2.json", "--html", page).code == 2
    assert run("replay", "r1.json", "--html", "report.html").code == 2
    assert files() == before
    play("bit --resume --save 1.json", "end-turn")
    assert run("replay", "r1.json", "--html", "game.html").code == 0
    assert run(*verify, "report.html").code == 1
    assert run("replay", "r2.json", "--html", "notes.txt", "--force").code == 0


def test_the_slower_of_two_programs_on_one_save_stops(play, monkeypatch):
    play("bit --seed 1")
    after_the_other = {}

    def slowly(_):
        monkeypatch.setattr("builtins.input", typing)
        play("bit --resume", "end-turn|end-turn|end-turn")
        after_the_other.update(files())
        return "end-turn"

    typing = input
    monkeypatch.setattr("builtins.input", slowly)
    ran = play("bit --resume")
    assert (ran.code, "changed by another game" in ran.err) == (2, True)
    assert (bttf.load(SAVE).turn, files()) == (4, after_the_other)


@pytest.mark.parametrize(
    ("name", "call"), [*(("fsync", n) for n in range(1, 6)), ("replace", 1), ("replace", 2)]
)
def test_a_failed_new_game_leaves_the_old_one_whole(play, monkeypatch, name, call):
    play("bit --seed 1 --record r.json", "end-turn")
    before = files()
    failing(monkeypatch, name, errno.ENOSPC, at={call})
    assert play("bit --new --seed 2").code == 2
    assert files() == before


def test_a_full_disk_leaves_a_utf_16_file_of_cards_readable(play, monkeypatch):
    (cards := Path("my-cards.toml")).write_bytes(before := "format = 1\n".encode("utf-16"))
    replace = os.replace

    def full(draft, target):
        if Path(target).name == cards.name:
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(draft, target)

    monkeypatch.setattr(os, "replace", full)
    assert "To keep it, add" in play("dtt --table", "new Brawl||n|1955|lou|doc|y|y").out
    assert cards.read_bytes() == before


def test_a_file_that_is_held_for_a_moment_ends_no_game(play, monkeypatch):
    failing(monkeypatch, "replace", errno.EACCES, at={1, 4, 5})
    assert play("bit --seed 1", "end-turn|end-turn").code == 0
    assert bttf.load(SAVE).turn == 3


def test_a_move_that_cannot_be_saved_can_be_tried_again(play, monkeypatch):
    failing(monkeypatch, "replace", errno.ENOSPC, at={3})
    assert play("bit --seed 1", "end-turn|yes|end-turn").code == 0
    assert bttf.load(SAVE).turn == 3


@pytest.mark.parametrize("option", ["--rules rules.toml", "--players 3", "--seed 2"])
def test_going_on_never_drops_an_option_without_asking(play, tmp_path, option):
    rules_file(tmp_path, '[back-in-time.rule.calm]\nban = "fight-biff"')
    play("bit --seed 1")
    assert f"do without {option.split()[0]}?" in play(f"bit {option}", "no|no").out
    assert "Go on with it?" in play("bit --players marty,doc --seed 1", "no|no").out


def test_a_game_of_the_first_release_keeps_its_bots_its_undo_and_its_record(play):
    shutil.copytree(FIRST, ".", dirs_exist_ok=True)
    before = bttf.load("seeded.json")
    assert "Einstein (default bot)" in play("bit --resume --save seeded.json", "undo").out
    state = bttf.load("seeded.json")
    # Marty ended turns 1, 3 and 5, and the last of those is taken back.
    assert (state.turn, state.rules) == (5, before.rules)
    assert bttf.load("seeded-record.json").final == bttf.with_seed(state, None)


def test_a_game_of_the_first_release_is_not_taken_to_lack_its_own_rules_file(play, tmp_path):
    file = rules_file(tmp_path, '[back-in-time.rule.calm]\nban = "fight-biff"')
    rules = bttf.load_rules(file, base=bttf.load(FIRST / "seeded.json").rules)
    bttf.save(bit.new_game(2, seed=1, rules=rules), SAVE)
    assert "Go on with it?" in play("bit --rules rules.toml", "no|no").out
