"""Files as people save them load alike, and mistaken ones are refused by name."""

import unicodedata

import pytest

import bttf_rules as bttf

CLEAN = """format = 1
[back-in-time.opportunity.cafe-brawl]
name = "Café Brawl"
location = "lous-cafe"
cost = ["courage"]
reward = [{ place = "biff", at = "clock-tower" }]
[back-in-time.rule.pockets]
set.tile-limit = 10
changes = "bit.love.check"
"""
TYPED = """Format = 1
["Back in Time".Opportunity." Café  Brawl"]
NAME = " Café  Brawl "
location =\u00a0"Lou\u2019s Café"
cost = "COURAGE"
reward = { Place = "Biff", at = "Clock Tower" }
["Back in Time".Rule.Pockets]
set."Tile Limit" = 10
changes = " BIT.Love.Check"
"""


@pytest.fixture
def save(tmp_path):
    def save(content, name="rules.toml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def problems(*sources):
    with pytest.raises(bttf.RulesError) as raised:
        bttf.load_rules(*sources)
    return [str(problem) for problem in raised.value.problems]


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        CLEAN.encode("utf-32"),
        CLEAN.replace("\n", " \r\n"),
        CLEAN.replace("\n", "\r"),
        unicodedata.normalize("NFD", CLEAN),
        TYPED,
    ],
    ids=["bom", "utf-16", "le", "be", "utf-32", "crlf", "cr", "nfd", "typed"],
)
def test_an_ordinary_variation_gives_the_same_ruleset(save, content):
    clean, other = save(CLEAN, "clean.toml"), save(content)
    assert bttf.load_rules(other) == bttf.load_rules(clean) == bttf.load_rules(clean, other)


def test_every_mistake_is_reported_at_once(save):
    text = CLEAN.replace("lous-cafe", "lous-caff").replace("tile-limit", "tile-limt")
    text += '[back-in-time.settings]\nfade = "1"\n[back-in-time.tile.x]\nmove = 2.0\n'
    found = problems(save(text + '[dice-through-time.rule.y]\nban = "fusoin"'))
    wanted = ["mean 'lous-cafe'", "mean 'tile-limit'", "settings.fade", "x.move", "mean 'fusion'"]
    assert [sum(words in line for line in found) for words in wanted] == [1] * len(found)
    assert all("rules.toml" in line for line in found)


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ({"rule": {"a": {"set": {"fade": 0}}}}, {"rule": {"b": {"set": {"fade": 2}}}}, "rule 'a'"),
        ({"settings": {"fade": 0}}, {"settings": {"fade": 2}}, "differently in mapping 1"),
        ({"tile": {"a": {"move": 1}}}, {"tile": {"A": {"move": 2}}}, "differently in mapping 1"),
        ({}, {"rule": {"a": {"set": {"tracker-start.2": 1, "tracker-start": {2: 3}}}}}, "twice"),
        ({}, {"tracker": {"all": {"players": [2, 3], "columns": [[]] * 9}}}, "also have the side"),
    ],
)
def test_a_disagreement_is_reported(first, second, words):
    assert words in problems({"back-in-time": first}, {"back-in-time": second})[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 2\nnew = 1", "newer than format 1"),
        ("#" * (512 * 1024 + 1), "512 KB"),
        ("a = " + "[" * 5000, "32 deep"),
        ("a" + ".a" * 20_000 + " = 1", "32 deep"),
        (
            "format = 1\n[back-in-time.movement]\n" + "".join(f"m{n}.do=[]\n" for n in range(1001)),
            "the most is 1000",
        ),
        (CLEAN.encode("cp1252"), "save the file as UTF-8"),
    ],
    ids=["format", "size", "nesting", "dots", "pile", "encoding"],
)
def test_a_limit_is_refused_by_name(save, text, words):
    (found,) = problems(save(text))
    assert words in found
    assert "rules.toml" in found


def test_an_emptied_table_of_values_must_be_filled():
    (found,) = problems({"back-in-time": {}, "dice-through-time": {"replace": "die"}})
    assert found == "mapping 1: dice-through-time.die.faces: is missing"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ban = \u201cfight-biff\u201d", "line 4 has \u201c, which is a curly quote"),
        ('ban = "fight-biff\u201d', "line 4 has \u201d, which is a curly quote"),
        ("ban = \u2018fight-biff\u2019", "line 4 has \u2018, which is a curly quote"),
        ("set.love-start = \u20131", "line 4 has \u2013, which is a dash"),
        ("set.love\u2013start = 1", "line 4 has \u2013, which is a dash"),
        ("set.love-start = \u22121", "line 4 has \u2212, which is a dash"),
        ('name = "Lou\u2019s \u2013 rule', "Illegal character"),
    ],
)
def test_a_word_processors_quotes_and_dashes_are_named(save, line, words):
    fine = 'text = "Lou\u2019s \u201cdeal\u201d \u2013 ours"  # \u201cours\u201d'
    (found,) = problems(save(f"format = 1\n[back-in-time.rule.a]\n{fine}\n{line}\n"))
    assert words in found
