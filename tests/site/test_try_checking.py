"""The check of a house rule on the site: its stages, its words, and when it is out of date."""

from functools import cache, partial

import pytest

from bttf_rules import lab
from bttf_rules._site.links import link, packed
from bttf_rules._site.trying import checking
from bttf_rules.lab import _parallel, _series
from bttf_rules.lab._playing import Played
from bttf_rules.lab._verify import first_look
from tests.site.client import Client

RULE = 'format = 1\n[dice-through-time.rule.ours]\nname = "Tic"\n'
CLOCK = RULE + 'on = "round-end"\ndo = [{ outatime = 1 }]\n'


class Watcher(Client):
    """It notes each drawing of the results, and may press Stop at one of them."""

    def __init__(self, text, lang="en", stop_at=None):
        self.seen, self.stop_at, self.is_stopped = [], stop_at, False
        super().__init__("try", lang, link(rule=packed(text)))

    def _hear(self, message):
        if self.is_stopped:
            return
        super()._hear(message)
        if message.get("region") == "results" and (found := self.page.select_one("#verdict")):
            self.seen.append((found["data-stage"], self.text(".headline"), self.text("#odds")))
            self.is_stopped = found["data-stage"] == self.stop_at

    def send(self, *arguments, **more):
        super().send(*arguments, **more)
        self.is_stopped = False


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """A short check, done once for each rule, and games that only the house rule loses."""
    monkeypatch.setattr(_parallel, "cores", lambda: 1)
    monkeypatch.setattr(checking, "_PAUSE", 0)
    monkeypatch.setattr(checking, "first_look", short_check)
    monkeypatch.setattr(lab, "verify", lambda rules, **_: short_check(rules))
    monkeypatch.setattr(lab, "measure", partial(lab.measure, games=35, boxes=0))
    monkeypatch.setattr(_series, "_remembered", {})
    monkeypatch.setattr(_series, "play_all", lambda job: [*map(pretended, job.fixtures)])


short_check = cache(first_look)


def pretended(fixture):
    return Played(not fixture.rules.house_rules, "dtt.end.loss", 1, 1, None, (), ((0, 1),))


def test_the_verdict_comes_first_and_the_odds_reach_the_headline_once_there_are_enough():
    client, plain = Watcher(CLOCK), "✓ Playable: it can be won and lost."
    harder = "▼ Playable, and much harder: fewer than 1 win in 100 instead of 100."
    assert client.seen[:4] == [
        ("first-look", plain, ""),
        ("verdict", plain, ""),
        ("playing", plain, "The odds so far, from 3 games"),
        ("playing", plain, "The odds so far, from 6 games"),
    ]
    assert client.seen[-3:] == [
        ("playing", plain, "The odds so far, from 99 games"),
        ("playing", harder, "The odds so far, from 102 games"),
        ("done", harder, "The odds, from 105 games"),
    ]
    assert client.text(".rate") == "Without it 100 in 100 won With it 0 in 100 won"
    assert not client.page.select("#stop")


def test_the_odds_can_be_for_one_table():
    client = Watcher(CLOCK)
    client.fill("players", 3)
    client.fill("difficulty", "hard")
    client.press("check")
    assert "Over games of 3 players" in client.text()
    assert "35 games at hard difficulty" in client.text("#basis")


def test_stopping_keeps_what_is_known_with_what_it_rests_on():
    client = Watcher(CLOCK, stop_at="first-look")
    assert client.page.select("#stop")
    client.send("stopped")
    assert not client.page.select("#stop")
    assert "This is a first look" in client.text("#verdict")


def test_a_few_games_are_counted_and_given_no_rate():
    client = Watcher(CLOCK, stop_at="playing")
    assert client.text(".rate") == "Without it 3 of 3 won With it 0 of 3 won"
    client.press("check")
    assert len(client.seen) == 3


def test_a_change_to_the_rule_but_not_to_its_words_makes_the_results_stale():
    client = Watcher(CLOCK, stop_at="playing")
    client.fill("r0.name", "Tac")
    assert client.page.select("#stop")
    assert not client.page.select(".stale")
    client.fill("r0.do.0.outatime", 2)
    assert "out of date" in client.text(".stale")
    assert not client.page.select("#stop")
    client.press("undo")
    assert not client.page.select(".stale")


def test_a_broken_rule_is_explained_in_a_players_words_and_gets_no_odds():
    client = Watcher(RULE + 'offer = "own-turn"\ndo = [{ einstein = 1 }]\n', "es")
    assert client.seen[-1] == ("done", "✗ Rompe el juego: un turno puede durar para siempre.", "")
    assert "Tic" in client.text("#findings ol")
    assert "use-rule" not in client.text("#findings")


@pytest.mark.parametrize(
    ("rule", "headline"),
    [
        (
            'on = "game-start"\ndo = [{ outatime = 50 }]',
            "✗ Injugable. Con 2 jugadores, la partida se pierde antes de que nadie pueda",
        ),
        (
            'on = "turn-end"\ndo = [{ manual = "?" }]',
            "? Sin probar del todo. «Tic» se aplica a mano",
        ),
    ],
)
def test_other_verdicts_are_in_spanish(rule, headline):
    stage, said, odds = Watcher(RULE + rule, "es").seen[-1]
    assert (stage, odds) == ("done", "")
    assert said.startswith(headline)


def test_the_results_in_spanish_share_no_sentence_with_the_english():
    def lines(lang):
        parts = Watcher(CLOCK, lang).page.select("#findings :is(p, h3, li, th, summary, b)")
        return {word for part in parts for word in part.text.split() if word.isalpha()}

    assert lines("en") & lines("es") <= {"bot", "OUTATIME", "a", "no"}
