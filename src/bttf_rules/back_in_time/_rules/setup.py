"""Setup."""

from ..._engine.state import unplayed
from ..._engine.tasks import Moment, Seen
from .._ruleset import Ruleset
from .._state import Draft, Player
from .._tasks import DrawOpportunity, StartTurn
from .._vocabulary import TOWN_SQUARE
from .holdings import lying


def set_up(rules: Ruleset, characters: tuple[str, ...], first_player: int) -> Draft:
    """The table before any card is drawn.

    :clause:`bit.game.components`, :clause:`bit.setup.movers`, :clause:`bit.setup.delorean`,
    :clause:`bit.setup.love`, :clause:`bit.setup.piles`, :clause:`bit.setup.opportunities`
    """
    seen = Seen() if "game-start" in rules._watched else None
    return Draft(
        **unplayed(rules, {}),
        players=tuple(_player(rules, character) for character in characters),
        active=first_player,
        tasks=(DrawOpportunity(), Moment("game-start", seen), StartTurn()),
        turn=1,
        george=rules.board.george,
        lorraine=rules.board.lorraine,
        biff=rules.board.biff,
        biff_down=False,
        knockdown_tokens=0,
        love=rules.settings.love_start,
        photo=rules.settings.photo_sections,
        delorean=0,
        parts=(),
        opportunities=(),
        trouble=None,
        attempt=None,
        steps_left=0,
    )


def _player(rules: Ruleset, character: str) -> Player:
    """:clause:`bit.setup.players`"""
    tiles = tuple([lying(t.id, True) for t in rules.tiles.values() if t.starter == character])
    return Player(character, TOWN_SQUARE, tiles, (), power_used=False)
