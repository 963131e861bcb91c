"""The form for a new game, and the house rule that a link or a file brings to it."""

import re
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from ..._api.describing import describe
from ..._engine.refusal import namer
from ..._engine.ruleset import Ruleset
from ..._formats.files import parse_toml, tidy_keys
from ..._formats.strict import Invalid
from ..._games import GAMES, game_for, game_named
from ..._presenting.markup import listed, tag
from ..._text.errors import RulesError
from ..._text.phrases import bind, render, sentence
from ..controls import button, file_field, menu, notice, row, text_field, tick
from ..links import link, packed
from ..rulesets import box_key, box_rules, laid_over
from ..visit import Visit
from .course import Course
from .files import new_seed
from .keeping import BOT_NAMES

_PERSON, _MOST_PROBLEMS = "person", 5


class Setup(NamedTuple):
    rules: Ruleset
    rule: str
    """The text of the rules file that is laid over the box, if any."""
    problems: list[str]
    """Those of that file."""
    seats: list[tuple[str, str]]
    """Each character or colour, with who plays it."""
    difficulty: str
    seed: str

    @property
    def is_seed_bad(self) -> bool:
        return not re.fullmatch("[0-9]{0,18}", self.seed)

    def course(self) -> Course:
        level = {"difficulty": self.difficulty} if self.difficulty else {}
        who = [who for who, _ in self.seats]
        start = game_for(self.rules).new_game(who, rules=self.rules, seed=None, **level)
        bots = {who: by for who, by in self.seats if by != _PERSON}
        seed = int(self.seed) if self.seed else new_seed()
        return Course(start=start, seed=seed, bots=bots).settled()


def games_in(rule: str) -> list[str]:
    """Those that a rules file is for. If it cannot be parsed, those that it mentions."""
    with suppress(Invalid):
        return [game for game in GAMES if game in tidy_keys(parse_toml(rule))]
    return [game for game in GAMES if game in rule]


def _one_of(given: str, known: list[str], default: str = "") -> str:
    return given if given in known else default or known[0]


def _seats(visit: Visit, rules: Ruleset) -> list[tuple[str, str]]:
    """The seat that was just changed keeps its choice, and any seat that had it takes another."""
    cast = [*game_for(rules).cast(rules)]
    seats = range(int(_one_of(visit.field("players"), [*map(str, rules.player_counts)])))
    who: dict[int, str] = {}
    for seat in sorted(seats, key=lambda seat: visit.argument != f"who-{seat}"):
        if (wanted := visit.field(f"who-{seat}")) in cast:
            who[seat] = cast.pop(cast.index(wanted))
    found = []
    for seat in seats[: len(who) + len(cast)]:
        by = _one_of(visit.field(f"by-{seat}"), [_PERSON, *BOT_NAMES], "default" * bool(seat))
        found.append((who.get(seat) or cast.pop(0), by))
    return found


def read(visit: Visit, linked_game: str, rule: str) -> Setup:
    chosen = (
        linked_game if visit.verb == "open" and linked_game else visit.field("game", linked_game)
    )
    game = game_named(_one_of(chosen, games_in(rule) or [*GAMES]))
    rules, problems = box_rules(visit, game.name), []
    try:
        rules = laid_over(rules, rule) if rule else rules
    except RulesError as error:
        problems = describe(error, lang=visit.lang).splitlines()
    levels = [*game.difficulties]
    level = _one_of(visit.field("difficulty"), levels, "standard") if levels else ""
    return Setup(rules, rule, problems, _seats(visit, rules), level, visit.field("seed").strip())


def _named(visit: Visit, rules: Ruleset, value: object, key: str = "") -> str:
    words = render(bind(value, namer(rules, None), key), visit.lang)
    return words[:1].upper() + words[1:]


def _rule(visit: Visit, setup: Setup) -> Markup:
    rules, say = setup.rules, visit.say
    address = visit.url("tools/try", link(game=rules.game, rule=packed(setup.rule)))
    if not setup.rule:
        make = tag("a", say("Try a house rule"), href=visit.url("tools/try", link(game=rules.game)))
        return row(file_field(say("Open a rules file"), "rules-file"), tag("p", make))
    ways = row(
        button(say("Play without it"), "drop-rule", data_once=True),
        tag("a", say("Change it"), href=address, class_="button"),
    )
    if setup.problems:
        lead = tag("p", say("This house rule has mistakes, so it cannot be played."))
        problems = (tag("li", one) for one in setup.problems[:_MOST_PROBLEMS])
        return notice(lead, tag("ul", *problems), ways, tone="bad")
    readings = [
        sentence(bind(one, namer(rules, None)), visit.lang) for one in rules.house_rules.values()
    ]
    readings = readings or [say("A rules file that changes cards or numbers.")]
    lead = tag("p", tag("b", say("You will play with:")))
    return notice(lead, tag("ul", *(tag("li", one) for one in readings)), ways)


def _seat_rows(visit: Visit, setup: Setup) -> list[Markup]:
    rules = setup.rules
    cast = [(who, _named(visit, rules, who)) for who in game_for(rules).cast(rules)]
    kinds = [(_PERSON, visit.say("Person"))]
    kinds += [(bot, visit.translated(label)) for bot, label in BOT_NAMES.items()]
    return [
        row(
            menu(visit.say("Player {n}", n=seat + 1), f"who-{seat}", cast, who),
            menu(visit.say("Player {n} is a", n=seat + 1), f"by-{seat}", kinds, by),
        )
        for seat, (who, by) in enumerate(setup.seats)
    ]


def _box(visit: Visit, game: str) -> Markup:
    if visit.stored.get(box_key(game)):
        words, way = visit.say("You will play with the box that you entered."), visit.say("See it")
    else:
        words = visit.say("Most cards here are stand-ins that we made up, not the published ones.")
        way = visit.say("Enter your box")
    address = visit.url("tools/box", link(game=game))
    return tag("p", words, " ", tag("a", way, href=address), class_="hint")


def form(visit: Visit, setup: Setup) -> Markup:
    say, rules, game = visit.say, setup.rules, game_for(setup.rules)
    games = [
        tick(game_named(one).title, "game", one, one == game.name, "radio")
        for one in games_in(setup.rule) or GAMES
    ]
    counts = [(n, str(n)) for n in rules.player_counts]
    levels = [(level, _named(visit, rules, level, "value")) for level in game.difficulties]
    seed = text_field(
        say("Seed"),
        "seed",
        setup.seed,
        say("Any whole number. The same number gives the same dice and cards."),
        setup.is_seed_bad and say("Type up to 18 digits, or leave it empty."),
        inputmode="numeric",
    )
    start = button(
        say("Start the game"), "start", "primary", data_once=True, disabled=bool(setup.problems)
    )
    parts = [
        tag("fieldset", tag("legend", say("Game")), *games),
        setup.rule and _rule(visit, setup),
        row(
            menu(say("Players"), "players", counts, len(setup.seats)),
            menu(say("Difficulty"), "difficulty", levels, setup.difficulty) if levels else None,
        ),
        *_seat_rows(visit, setup),
        tag(
            "details",
            tag("summary", say("A house rule, or a fixed seed")),
            None if setup.rule else _rule(visit, setup),
            seed,
            open=bool(setup.seed),
            id="more",
        ),
        row(start),
        _box(visit, game.name),
    ]
    return listed(parts, "")
