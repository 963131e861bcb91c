"""`bttf-rules verify`, and its page."""

import re

import pytest
from attrs import evolve

from bttf_rules import back_in_time as bit
from bttf_rules import lab
from bttf_rules._cli.findings import Findings, Row
from bttf_rules._cli.report_page import report_page
from tests.cli.running import EXAMPLES, QUICK, rules_file, run

ODD_NAME = """
[back-in-time.rule.head-start]
name = "<script>alert(1)</script> [bold]x[/bold] :smile:"
text = "<img src=x> [/nothing] {{ 7 * 7 }}"
set.love-start = 5
set.photo-sections = 9
"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private-folder")
    file, html = rules_file(folder, ODD_NAME, "[red]&\x1b.toml"), folder / "report.html"
    ran = run("verify", file, "--scenes", 1, "--players", 2, "--clauses", "--html", html, *QUICK)
    return ran, html.read_text("utf-8")


def test_the_verdict_comes_before_the_odds(shared):
    ran, _ = shared
    assert ran.code == 0
    assert ran.out.startswith("Back in Time: sound\n")
    assert "sampled, not proved" in ran.out
    assert ran.out.index("(side effect") < ran.out.index("Change in points")
    assert re.search(r"bit\.end\.win +(held|not reached)", ran.out)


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


def test_the_chart_puts_each_rate_in_its_place():
    rules = bit.STANDARD
    played = lab.simulate(rules, games=1, bot="random")
    base, ours = (evolve(played, games=1000, wins=wins) for wins in (200, 400))
    pair = lab.Comparison(rules=ours, base=base, gained=200, lost=0)
    report = lab.Report(
        game=rules.game, seed=0, verdict=lab.Verdict.SOUND, rules={}, clauses={}, failures=()
    )
    html = report_page([Findings(rules, [], report, [Row(ours, pair)])])
    assert re.findall(r">(\d+)%</text>", html) == ["10", "20", "30", "40", "50"]
    assert re.findall(r'<svg x="(.*?)%".*?><(\w+)', html) == [("25.0", "rect"), ("75.0", "circle")]
    assert "<b>+20.0</b> <em>easier</em>" in html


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
    assert "win rates" not in ran.out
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
    assert "win rates" not in ran.out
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
