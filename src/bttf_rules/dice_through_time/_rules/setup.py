"""Setup."""

from ..._engine.state import unplayed
from ..._engine.tasks import Moment, Seen
from .._purse import UNCOUNTED
from .._ruleset import Ruleset
from .._state import Draft, Player
from .._tasks import StartRound
from .._vocabulary import Difficulty, item_deck


def set_up(
    rules: Ruleset, colors: tuple[str, ...], first_player: int, difficulty: Difficulty
) -> Draft:
    """The table before the first round.

    The Items that go back in the box stay in their bag and are never reached, so nobody,
    the state included, knows which they are (:clause:`dtt.setup.items`).

    :clause:`dtt.game.pieces`, :clause:`dtt.setup.table`, :clause:`dtt.setup.biff`,
    :clause:`dtt.setup.players`, :clause:`dtt.setup.first-player`
    """
    starts = {row.color: rules.space(year, row.start) for year, row in rules.years.items()}
    dealt = dict.fromkeys(map(item_deck, rules.years), rules.settings.items_per_year[difficulty])
    seen = Seen() if "game-start" in rules._watched else None
    return Draft(
        **unplayed(rules, dealt),
        players=tuple(Player(color, starts[color], (), ()) for color in colors),
        active=first_player,
        tasks=(Moment("game-start", seen), StartRound()),
        difficulty=difficulty,
        round=1,
        first_player=first_player,
        outatime=0,
        biffs=tuple(rules.space(year, row.biff) for year, row in rules.years.items()),
        paradoxes=(),
        event_cards=(),
        specials=(),
        expiries=(),
        set_aside=(),
        ripples=(),
        einstein=(),
        einstein_spent=(),
        returned=(),
        purse=UNCOUNTED,
    )
