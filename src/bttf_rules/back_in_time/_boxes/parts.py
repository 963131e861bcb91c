"""What to ask an owner about their box of Back in Time."""

from ..._drawing.palette import COLORS
from ..._formats.asking import LOCATIONS, NAME, Ask, Part, Style, ability, every, settings
from ..._formats.strict import Entry
from ..._text.phrases import N_
from .._ruleset import Ruleset
from .._vocabulary import TOWN_SQUARE, TOWNSFOLK, Face, Icon, Kind, Modifier
from ..components import ANY, Settings


def _ring(rules: Ruleset, _: Entry) -> tuple[str, ...]:
    return rules.ring


def _places(rules: Ruleset, _: Entry) -> tuple[str, ...]:
    return (*rules.ring, TOWN_SQUARE)


def _modifier(unset: str) -> tuple[Ask, ...]:
    wilds = (Modifier.TO_WILD, Modifier.ALL_TO_WILD)
    return (
        Ask("modifier", Style.PICK, every(Modifier), unset=unset),
        Ask("symbol", Style.PICK, every(Kind), applies=lambda card: card.get("modifier") in wilds),
        Ask(
            "convert", applies=lambda card: card.get("modifier") == Modifier.CONVERT, is_needed=True
        ),
    )


_LOCATION = Ask("location", Style.PICK, _places)
_COST = Ask("cost", Style.SYMBOLS, every(Kind))
_DRAW_A_TILE = {"reward": [{"tiles": 1}]}

_BOARD = (
    (
        Ask(
            "ring",
            Style.NAMES,
            hint=N_("Begin anywhere, and leave out Town Square. Type over a name that is wrong."),
        ),
    ),
    (Ask("square-links", Style.TICKS, _ring),),
    *((Ask(who, Style.PICK, _ring),) for who in TOWNSFOLK),
)
_TRACK = (
    Ask("spots", Style.SPOTS, _places, hint=N_("Go from the start to the end. + adds a spot.")),
    Ask("driveway", Style.POSITION, label=N_("The number of the spot in Doc's driveway")),
)
_TRACKER = (
    Ask("players", Style.TICKS, every((1, 2, 3, 4))),
    Ask(
        "columns",
        Style.SPACES,
        every(Icon),
        hint=N_("Go from top to bottom. + adds a space. Leave out the last one, 10:04 p.m."),
    ),
)
_TILE = (
    Ask("starter", Style.PICK, lambda rules, _: rules.characters, unset=N_("Nobody")),
    Ask("move"),
    Ask("dice", Style.SYMBOLS, every((*Kind, ANY))),
    *_modifier(N_("None")),
)
_OPPORTUNITY = (
    NAME,
    _LOCATION,
    Ask("requires", Style.TICKS, lambda rules, _: (*TOWNSFOLK, *rules.characters)),
    _COST,
    Ask("reward"),
)
_TROUBLE = (
    NAME,
    Ask("level", Style.PICK, every((1, 2, 3))),
    _LOCATION,
    *ability("do", "on", "ban", "adjust"),
    _COST,
    Ask("reward"),
)
_ITEM = (
    NAME,
    *_modifier(N_("None: it does something else")),
    *ability("offer", "do", "adjust", applies=lambda card: "modifier" not in card),
)
_DIE = (
    Ask("color", Style.PICK, every(COLORS)),
    Ask("faces", Style.SYMBOLS, every(Face)),
)

PARTS: tuple[Part, ...] = (
    Part("board", _BOARD),
    LOCATIONS,
    Part("track", (_TRACK,)),
    Part("tracker", (_TRACKER,)),
    Part("part", ((NAME, _LOCATION, Ask("cost")),)),
    Part("movement", ((Ask("do"),),), adding=N_("Add a card"), blank={"do": [{"biff": 1}]}),
    Part("opportunity", (_OPPORTUNITY,), adding=N_("Add a card"), blank=_DRAW_A_TILE),
    Part(
        "trouble",
        (_TROUBLE,),
        adding=N_("Add a card"),
        pile=("level", N_("Level {value}"), ""),
        blank=_DRAW_A_TILE,
    ),
    Part(
        "item",
        (_ITEM,),
        N_("Enter an Item before the card that gives it, so that you can choose it there."),
        adding=N_("Add an Item"),
        blank={"offer": "own-turn"},
    ),
    Part(
        "tile",
        (_TILE,),
        adding=N_("Add a tile"),
        pile=("starter", N_("{value} starts with these"), N_("In the stack")),
        blank={"move": 3},
    ),
    Part("die", (_DIE,)),
    Part(
        "character",
        ((NAME, *map(Ask, ("order", "do", "if", "with"))),),
        adding=N_("Add a character"),
        blank={"offer": "own-turn", "order": 5},
    ),
    settings(Settings, Ask("tracker-start", Style.TALLY, lambda rules, _: rules.player_counts)),
)
