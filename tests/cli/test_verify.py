"""`bttf-rules verify`, and its page."""

import json
import re

import pytest
from attrs import evolve

from bttf_rules import back_in_time as bit
from bttf_rules import lab
from bttf_rules._cli.findings import findings_data
from bttf_rules._cli.findings_text import show_findings
from bttf_rules._cli.report_page import report_page
from bttf_rules._presenting.findings import Findings
from tests.cli.running import EXAMPLES, QUICK, rules_file, run

pytestmark = pytest.mark.usefixtures("threads")

ODD_NAME = """
[back-in-time.rule.head-start]
name = "<script>alert(1)</script> [bold]x[/bold] :smile:"
text = "<img src=x> [/nothing] {{ 7 * 7 }}"
set.love-start = 5
set.photo-sections = 9
"""


@pytest.fixture(scope="module")
def shared(threads, tmp_path_factory):
    folder = tmp_path_factory.mktemp("private-folder")
    file, html = rules_file(folder, ODD_NAME, "[red]&\x1b.toml"), folder / "report.html"
    ran = run("verify", file, "--scenes", 1, "--players", 2, "--clauses", "--html", html, *QUICK)
    return ran, html.read_text("utf-8")


def test_a_report_opens_with_one_sentence(shared):
    ran, html = shared
    opening = "Playable, but there is no figure for the odds: too few games were played."
    assert (ran.code, ran.out.splitlines()[0]) == (0, opening)
    assert re.search("<h1>(.*)</h1>", html)[1] == opening
    assert "sampled, not proved" in ran.out
    assert "(side effect" in ran.out
    assert re.search(r"bit\.end\.win +(worked as printed|never came up)", ran.out)


def test_a_report_has_no_jargon(shared):
    ran, html = shared
    assert "`" not in ran.out + html
    assert not re.search(r"\d+ held|>held<| held  |Lost [A-Z]\b", ran.out + html)


def test_a_rules_words_stay_text(shared):
    ran, html = shared
    assert "<script>alert(1)</script> [bold]x[/bold] :smile:" in ran.out
    assert "&lt;script&gt;alert(1)&lt;/script&gt; [bold]x[/bold]" in html
    assert "&lt;img src=x&gt; [/nothing] {{ 7 * 7 }}" in html
    assert "\x1b" not in ran.out + ran.err + html


def test_the_page_stands_alone(shared):
    _, html = shared
    assert not re.search(r"<script|<img|<link|https?:|url\(|@import|private-folder", html)
    for words in ("<svg", "random bot", "stand-in", "unofficial", "side effect", r"&amp;\x1b.toml"):
        assert words in html


def found_for(base_wins, wins, **fields):
    """Findings of 1,000 pairs with these wins, and no more split pairs than they need."""
    played = lab.simulate(bit.STANDARD, games=1, bot="random")
    base, ours = (evolve(played, games=1000, wins=n) for n in (base_wins, wins))
    gained, lost = max(0, wins - base_wins), max(0, base_wins - wins)
    withheld = fields.get("withheld")
    pair = lab.Comparison(rules=ours, base=base, gained=gained, lost=lost, withheld=withheld)
    odds = lab.Measurement(
        comparisons=(pair,), simulations=(), interval=pair.interval, boxes=36, **fields
    )
    report = lab.Report(
        game=played.game, seed=0, verdict=lab.Verdict.SOUND, rules={}, clauses={}, failures=()
    )
    return Findings(bit.STANDARD, [], report, odds)


def test_the_charts_put_each_figure_in_its_place():
    html = report_page([found_for(200, 400)])
    assert re.findall(r'<rect class="with\w*" width="(.*?)"', html) == ["20.0%", "40.0%"]
    assert re.findall(r'"tick" x=.*middle">(.*)<', html) == ["0", "+5", "+10", "+15", "+20", "+25"]
    assert re.findall(r'<circle class="with" cx="(.*?)"', html) == ["80.0%"]
    assert "<b>+20.0</b> <em>easier</em>" in html
    assert html.count("<polyline") == 4  # Love and the photo, with and without.


@pytest.mark.parametrize(
    ("wins", "sentence", "sign"),
    [
        (50, "Playable, and much harder: about 5 wins in 100 instead of 40.", "▼"),
        (2, "Playable, and much harder: fewer than 1 win in 100 instead of 40.", "▼"),
        (320, "Playable, and harder: about 32 wins in 100 instead of 40.", "▼"),
        (380, "Playable, and a little harder: about 38 wins in 100 instead of 40.", "✓"),
        (401, "Playable, with no clear change: about 40 wins in 100 either way.", "✓"),
        (480, "Playable, and easier: about 48 wins in 100 instead of 40.", "▲"),
        (900, "Playable, and much easier: about 90 wins in 100 instead of 40.", "▲"),
    ],
)
def test_the_sign_follows_the_sentence(wins, sentence, sign):
    found = found_for(400, wins)
    html = report_page([found])
    assert findings_data(found)["headline"] == re.search("<h1>(.*)</h1>", html)[1] == sentence
    assert re.findall(r'class="sign".*?>(.)<', html) == [sign]


def test_a_gap_that_luck_could_explain_is_called_that():
    found = found_for(400, 420)
    found.odds = evolve(found.odds, interval=(-0.01, 0.05))
    assert found.headline.sentence == (
        "Playable, with no clear change: about 42 wins in 100 against 40, which may be luck."
    )


def test_a_withheld_figure_is_nowhere_to_be_seen(capsys):
    found = found_for(400, 217, withheld="the bot misplays it")
    show_findings(found, False)
    data = findings_data(found)
    for text in (capsys.readouterr().out, report_page([found]), json.dumps(data)):
        assert "the bot misplays it" in text
        assert not re.search(r"21\.7%|0\.217\b|-18\.3|-0\.183|22 wins|harder\b[^ ,]", text)
    assert (data["tone"], data["odds"]["difference"]) == ("unknown", None)


def test_an_owner_is_asked_five_questions(capsys):
    unknowns = tuple(
        lab.Unknown(key=f"k{n}", question=f"Question {n}?", on_win_rate=-0.2, on_change=0.001)
        for n in range(8)
    )
    found = found_for(400, 50, unknowns=unknowns, agreement=lab.Agreement.HOLDS)
    show_findings(found, False)
    for text in (capsys.readouterr().out, report_page([found])):
        assert re.findall(r"Question (\d)", text) == list("01234")
        assert "It can move the win rate by about 20 points." in text
        assert "holds across the boxes" in text


def test_each_game_is_verified_and_a_new_player_count_is_simulated(tmp_path):
    files = rules_file(tmp_path, ODD_NAME), EXAMPLES / "solo.toml"
    ran = run("verify", *files, "--scenes", 3, "--difficulty", "Hard", "--json", *QUICK)
    first, second = ran.data["reports"]
    assert [pair["players"] for pair in first["comparisons"]] == [2, 3, 4]
    assert [pair["players"] for pair in second["comparisons"]] == [2, 3, 4]
    assert [(one["players"], one["difficulty"]) for one in second["simulations"]] == [(1, "hard")]
    assert ran.err == ""


def test_player_counts_may_be_listed_with_commas(tmp_path):
    file = rules_file(tmp_path, ODD_NAME)
    ran = run("verify", file, "--scenes", 1, "--players", "2,3", "--json", *QUICK)
    assert [pair["players"] for pair in ran.data["reports"][0]["comparisons"]] == [2, 3]


def test_the_base_keeps_the_files_components(tmp_path):
    file = rules_file(
        tmp_path, ODD_NAME + "[back-in-time.settings]\nlove-start = 5\nphoto-sections = 9"
    )
    ran = run("verify", file, "--scenes", 1, "--players", 2, "--json", *QUICK)
    (pair,) = ran.data["reports"][0]["comparisons"]
    assert pair["rules"] == pair["base"]
    assert (ran.code, ran.data["verdict"]) == (1, "not-tested")


def test_broken_rules_are_reproduced_and_not_played(tmp_path):
    file = rules_file(tmp_path, '[dice-through-time.rule.stuck]\nban = "end-turn"')
    html = tmp_path / "report.html"
    ran = run("verify", file, "--scenes", 1, "--html", html, *QUICK)
    assert ran.code == 1
    assert "odds of winning" not in ran.out
    for text in (ran.out, html.read_text("utf-8")):
        assert "Dead end" in text
        assert "dtt.new_game(" in text


def test_one_game_can_be_picked_and_the_odds_skipped(tmp_path):
    files = rules_file(tmp_path, ODD_NAME), EXAMPLES / "solo.toml"
    ran = run("verify", *files, "--game", "BIT", "--scenes", 1, "--games", 0, "--json")
    (report,) = ran.data["reports"]
    assert (report["game"], report["comparisons"]) == ("back-in-time", [])


def test_every_mistake_is_listed_before_any_work(tmp_path):
    file = rules_file(tmp_path, '[back-in-time.rule.a]\nbna = "x"\n[dice-through-time.rule.b]')
    html = tmp_path / "nowhere" / "report.html"
    ran = run("verify", file, "\x1b[2J.toml", "--games", -1, "--bot", "randm", "--html", html)
    assert (ran.code, ran.out) == (2, "")
    for words in ("rule.a.bna", "rule.b", r"\x1b[2J.toml", "--games", "'random'", "cannot write"):
        assert words in ran.err


@pytest.mark.parametrize("name", ["rules.txt", "other.toml", "back-in-time.json"])
def test_the_page_never_replaces_a_rules_file_or_a_save(tmp_path, name):
    file, target = (rules_file(tmp_path, ODD_NAME, one) for one in ("rules.txt", name))
    assert run("verify", file, "--html", target).code == 2
    assert ODD_NAME in target.read_text("utf-8")


def test_an_unplayable_rule_says_why_and_gets_no_odds(tmp_path):
    file = rules_file(tmp_path, '[back-in-time.rule.doom]\non = "game-start"\ndo = { photo = -6 }')
    ran = run("verify", file, "--scenes", 1, "--html", tmp_path / "page.html", *QUICK)
    assert ran.code == 1
    assert "odds of winning" not in ran.out
    for text in (ran.out, (tmp_path / "page.html").read_text("utf-8")):
        assert "Back in Time: unplayable" in text
        assert "lost before anyone can act" in text


def test_a_rule_that_is_carried_out_by_hand_gets_no_odds(tmp_path):
    file = rules_file(tmp_path, '[back-in-time.rule.a]\non = "turn-end"\ndo = { manual = "Sing" }')
    ran = run("verify", file, "--scenes", 1, "--json", *QUICK)
    (report,) = ran.data["reports"]
    assert (ran.code, report["verdict"]) == (1, "not-tested")
    assert report["comparisons"] == report["simulations"] == []


def test_the_games_behind_the_verdict_can_be_replayed_and_replace_nothing(tmp_path):
    (mine := tmp_path / "back-in-time-2p-won.json").write_text("mine")
    file = rules_file(tmp_path, ODD_NAME)
    ran = run("verify", file, "--scenes", 1, "--games", 0, "--records", tmp_path, "--json")
    paths = ran.data["reports"][0]["records"]
    endings = [run("replay", path).out.splitlines()[-1][:15] for path in paths]
    assert endings == ["The players win", "The players los"] * 3
    assert mine.read_text() == "mine"


def test_a_line_up_can_be_named(tmp_path):
    players = ("--players", "Jennifer,einstein", "--players", 3)
    file = rules_file(tmp_path, ODD_NAME)
    (report,) = run("verify", file, "--scenes", 1, *players, "--json", *QUICK).data["reports"]
    line_ups = [pair["rules"]["line_up"] for pair in report["comparisons"]]
    assert line_ups == [None, ["jennifer", "einstein"]]
    assert "Jennifer, Einstein" in run("simulate", "bit", *players, *QUICK).out
    assert "did you mean 'jennifer'" in run("simulate", "bit", "--players", "jenifer,doc").err
