"""What the table's questions answer. The expected values are the rulebooks', or are worked here."""

import pytest

from tests.site.client import Client

BIFF, ODDS, RESULT, CHECK = (f"back-in-time/{q}" for q in ("biff", "odds", "result", "love-check"))
OUTATIME, CLEAR = "dice-through-time/outatime", "dice-through-time/clear"


def asked(question, set_up="", box=None):
    game = question.partition("/")[0]
    stored = {f"box/{game}": f"format = 1\n[{game}]\n{box}"} if box else None
    client = Client("settle", link=f"question={question}&{set_up}", stored=stored)
    assert not client.alert
    return client


def cited(client, where=".steps"):
    return [a["href"].partition("#")[2] for a in client.page.select(f"{where} a")]


@pytest.mark.parametrize(
    ("set_up", "biff", "love"),
    [
        # The rulebook's example: the first symbol brings him to Lorraine, and the second costs 1.
        (
            "george=5&lorraine=9&symbols=2",
            "moves 1 space counter-clockwise toward Lorraine, ending at space 9",
            "drops by 1, to 4",
        ),
        # Its other one: George is two spaces away, and Lorraine three.
        (
            "george=3&lorraine=7&symbols=1",
            "moves 1 space clockwise toward George, ending at space 2",
            "stays at 5",
        ),
        (
            "biff=5&george=3&lorraine=7&symbols=2",
            "moves 2 spaces clockwise toward Lorraine, ending at space 7",
            "stays at 5",
        ),
        (
            "biff=5&george=7&lorraine=3&symbols=2",
            "moves 2 spaces counter-clockwise toward Lorraine, ending at space 3",
            "stays at 5",
        ),
        ("george=1&lorraine=1&symbols=2", "stays where he is", "drops by 2, to 3"),
        ("george=1&symbols=3&love=-3", "stays where he is", "drops by 1, to -4"),
        ("george=1&symbols=1&love=13", "stays where he is", "drops by 1, to 12"),
        ("george=1&down=2&symbols=2", "is left down with no tokens", "stays at 5"),
        ("george=1&down=2&symbols=3", "stands up again", "stays at 5"),
        ("george=1&down=0&symbols=2", "stands up again", "drops by 1, to 4"),
    ],
)
def test_where_biff_goes(set_up, biff, love):
    assert asked(BIFF, set_up).text(".verdict") == f"Biff {biff}, and the Love Meter {love}."


def test_each_biff_symbol_is_a_step_with_its_clause():
    client = asked(BIFF, "george=2&lorraine=9&down=1&symbols=5&love=-3")
    steps = [f".steps li:nth-child({n})" for n in range(1, 6)]
    assert [cited(client, step)[0] for step in steps] == [
        "bit.biff.remove-token",
        "bit.biff.stand-up",
        "bit.biff.tie",
        "bit.biff.lower-love",
        "bit.love.limits",
    ]
    assert [cell["value"] for cell in client.page.select("[data-marked]")] == ["tap board 9"]


@pytest.mark.parametrize(
    ("set_up", "ruling"),
    [
        # The first three are the rulebook's examples.
        (
            "shown=love.love.wild.biff",
            "You succeed: the Love Meter rises by 3, to 8, and Biff moves 1 space closer.",
        ),
        (
            "challenge=fight-biff&shown=courage.courage.wild.biff",
            "You succeed: Biff is left down with 1 token, and the Love Meter stays at 5.",
        ),
        (
            "challenge=fight-biff&shown=wild.biff.biff&distance=0",
            "You succeed: Biff goes down and stands up again, and the Love Meter drops by 1, to 4.",
        ),
        (
            "shown=love.love.biff&distance=0&love=15",
            "You succeed: the Love Meter drops by 1, to heart 2, and Biff stays where he is.",
        ),
        (
            "challenge=card&cost=speed.knowledge&shown=knowledge.wild.biff",
            "You succeed: Biff moves 1 space closer, and the Love Meter stays at 5.",
        ),
        (
            "challenge=card&cost=speed.knowledge&shown=wild.biff.biff&distance=1",
            "You fail: Biff moves 1 space closer, and the Love Meter drops by 1, to 4.",
        ),
    ],
)
def test_what_a_roll_does(set_up, ruling):
    assert asked(RESULT, set_up).text(".verdict") == ruling


@pytest.mark.parametrize(
    ("set_up", "ruling"),
    [
        ("love=9&checks=2", "Turn 2 photo sections face down, which leaves 4."),  # The example.
        ("love=0", "Turn 1 photo section face down, which leaves 5."),
        ("love=12", "Turn 1 photo section face down, which leaves 5."),
        ("love=-1&checks=2", "Turn 4 photo sections face down, which leaves 2."),
        ("love=13&checks=2", "No section of the photo fades."),
        ("love=-1&photo=2", "The whole photo fades, and the team loses."),
    ],
)
def test_what_a_love_check_costs(set_up, ruling):
    assert asked(CHECK, set_up).text(".verdict") == ruling


@pytest.mark.parametrize(
    ("set_up", "ruling"),
    [
        # Four of the six faces give a Love.
        ("dice=love&need=love", "Your chance is 66.7%, if you reroll as well as you can."),
        # It is rolled until it shows a Wild or a Biff, and it has two of each.
        ("dice=speed&need=love", "Your chance is 50.0%, if you reroll as well as you can."),
        ("dice=speed.courage&need=love", "Your chance is 75.0%, if you reroll as well as you can."),
        # It fails only with Biff twice: 1 - 1/3 * 1/3.
        (
            "dice=love&need=love&modify=yes&modifiers=reroll-all",
            "Your chance is 88.9%, if you reroll as well as you can.",
        ),
        ("dice=speed&need=love.love", "These dice cannot give you that."),
        # One double face against two Biffs.
        ("dice=love&need=love.love&landed=yes", "Roll die 1 again: your chance is 33.3%."),
        ("dice=love&need=love.love&landed=yes&love1=double", "Stop here: your chance is 100%."),
        (
            "dice=speed.love&need=love.speed&landed=yes&love1=biff&modify=yes&modifiers=reroll-all",
            "Use Reroll All on die 2: your chance is 66.7%.",
        ),
        (
            "dice=love&need=love.speed&landed=yes&love1=wild&modify=yes&modifiers=double-wild",
            "Use a modifier now: your chance is 100%.",
        ),
    ],
)
def test_the_odds_of_a_roll(set_up, ruling):
    assert asked(ODDS, set_up).text(".verdict") == ruling


@pytest.mark.parametrize(
    ("set_up", "spaces", "year", "tokens"),
    [
        # The rulebook's Figure 2: one location in 1885 and in 1955, three in 1985, two in 2015.
        ("event=1.6.11.12.13.16.17", 3, 1985, "get 3 Paradox tokens"),
        ("event=1.6.11.12.13.16.17&paradox=1.11.12", 5, 1985, "get 1 Paradox token"),
        ("event=1.1.1.6.7", 2, 1955, "get 2 Paradox tokens"),
        ("event=6.7.16.17&paradox=16.17", 2, 1955, "get 2 Paradox tokens"),
        ("event=6&paradox=6.7", 3, 1955, "No Paradox token is added"),
    ],
)
def test_how_far_outatime_advances(set_up, spaces, year, tokens):
    client = asked(OUTATIME, set_up)
    assert client.text(".verdict") == f"The marker advances {spaces} spaces, because of {year}."
    assert tokens in client.text(".steps li:last-child")


@pytest.mark.parametrize(
    ("set_up", "ruling"),
    [
        ("icons=arrow.fist&dice=arrow.fist", "Yes: they clear it."),
        ("icons=arrow.fist&dice=arrow.wrench", "Yes: they clear it."),
        ("icons=arrow.fist&dice=arrow.doc.doc", "Yes: they clear it, with the help of Mr. Fusion."),
        ("icons=arrow.fist&dice=arrow&help=yes&rippled=fist", "Yes: they clear it."),
        ("icons=arrow.fist&help=yes&tokens=arrow.wrench", "Yes: they clear it."),
        ("icons=arrow.fist&dice=arrow.arrow", "No: they do not pay for every icon"),
        ("icons=arrow.fist&dice=arrow.doc.flux", "No: they do not pay for every icon"),
        ("icons=arrow&dice=arrow.fist&biff=yes", "Yes: they move Biff away first"),
        # Spending the Fist on Biff leaves the pair for the Event, or the other way round.
        ("icons=fist&dice=doc.doc.fist&biff=yes", "Yes: they move Biff away first"),
        # Only the Docs can move him: the pair of Arrows is needed for the Events.
        ("icons=arrow.arrow&dice=arrow.arrow.doc.doc&biff=yes", "Yes: they move Biff away first"),
        ("icons=arrow&dice=arrow.wrench&biff=yes", "No: Biff is in the way"),
        ("icons=fist&dice=fist&biff=yes", "No: they can move Biff or pay for the Events"),
    ],
)
def test_whether_dice_clear_a_stack(set_up, ruling):
    assert asked(CLEAR, set_up).text(".verdict").startswith(ruling)


def test_a_yes_shows_what_pays_for_each_icon():
    client = asked(CLEAR, "icons=arrow.fist.flux&dice=doc.doc.flux.wrench&help=yes&tokens=arrow")
    assert [step.contents[0].strip() for step in client.page.select(".steps li")][:3] == [
        "Arrow: spend your Wrench die.",
        "Fist: use Mr. Fusion on your two Doc Brown dice.",
        "Flux Capacitor: spend your Flux Capacitor die.",
    ]


def test_a_no_says_which_face_would_do():
    client = asked(CLEAR, "icons=arrow.fist&dice=arrow.doc")
    assert "showing Doc Brown, Fist or Wrench." in client.text(".steps")


@pytest.mark.parametrize(
    ("question", "set_up", "clauses"),
    [
        (OUTATIME, "event=1.6", []),
        (OUTATIME, "event=1.1.6", ["dtt.outatime.tie"]),
        (OUTATIME, "event=1.6.11", ["dtt.outatime.tie"]),
        (CLEAR, "icons=fist&dice=doc&help=yes&tokens=doc", ["dtt.fusion.mixed-pairs"]),
        (CLEAR, "icons=fist&dice=doc&help=yes&rippled=doc&tokens=fist", []),
        (BIFF, "", []),
    ],
)
def test_it_warns_just_where_the_rulebook_leaves_room(question, set_up, clauses):
    assert cited(asked(question, set_up), ".reasons .callout") == clauses


def test_a_made_up_value_is_owned_up_to_until_the_box_has_it():
    ours = asked(OUTATIME, "event=1.2.3&marker=9")
    assert "the team loses" in ours.text(".verdict")
    assert "We made up where Game Over is" in ours.text(".reasons")
    theirs = asked(OUTATIME, "event=1.2.3&marker=9", box="settings.game-over = 14")
    assert theirs.text(".verdict").startswith("The marker advances 3 spaces")
    assert "made up" not in theirs.text()
    assert "the box that you entered" in theirs.text()


def test_an_owners_board_gives_the_spaces_their_names():
    ring = (
        "clock-tower lous-cafe south-shops lorraines-house doc-browns-house georges-house "
        "school-parking-lot hill-valley-high north-shops"
    )
    client = asked(BIFF, "george=3&symbols=1", box=f"board.ring = {ring.split()}")
    assert "toward George, ending at Lou's Cafe," in client.text(".verdict")


@pytest.mark.parametrize(
    ("question", "set_up", "box", "said"),
    [
        (BIFF, "george=1&symbols=1", "settings.biff-damage = 3", "drops by 3"),
        (BIFF, "symbols=1", 'rule.x.decide.biff-target = "farthest-parent"', "toward Lorraine"),
        (
            BIFF,
            "",
            'rule.x = { on = "biff-symbol", do = [{ may = [{ love = 1 }] }] }',
            "stops short",
        ),
        (
            ODDS,
            "dice=love&need=love",
            'die.love = { color = "pink", faces = ["single", "biff"] }',
            "50.0%",
        ),
        (CLEAR, "icons=fist&dice=doc&help=yes&tokens=doc", "settings.mixed-pairs = false", "No:"),
    ],
)
def test_the_answers_follow_the_owners_box(question, set_up, box, said):
    assert said in asked(question, set_up, box).text()
