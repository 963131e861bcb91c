"""Which challenges may be attempted, and from where."""

from collections.abc import Iterator

from ..._engine.actions import Action
from ..._engine.calls import why_not
from ..._laws.in_force import forbidding
from ..._laws.limits import an_action_that_is_owed_comes_first
from ..._laws.step import Cases, Step, require
from .._actions import AddDice, Attempt
from .._state import State, Waiver
from .._vocabulary import TOWNSFOLK, Challenge, Kind
from ..effects import RemoteAttempt
from . import BOOK
from .board import car, here, is_free_to_act, missing_parts, troubles
from .hands import dice_shown, helper

_TARGETED = (Challenge.PREPARE_DELOREAN, Challenge.OPPORTUNITY, Challenge.TROUBLE)


def sites(state: State, challenge: Challenge) -> dict[str | None, str]:
    """Where a challenge is to be had, by its part or card if it has one."""
    rules = state.rules
    match challenge:
        case Challenge.INFLUENCE_LOVE:
            return {None: state.george} if state.george == state.lorraine else {}
        case Challenge.FIGHT_BIFF:
            return {None: state.biff}
        case Challenge.MOVE_DELOREAN:
            return {None: car(state)}
        case Challenge.PREPARE_DELOREAN:
            return {part: rules.parts[part].location for part in missing_parts(state)}
        case Challenge.OPPORTUNITY:
            return {card: rules.opportunities[card].location for card in state.opportunities}
        case Challenge.TROUBLE:
            return {card: rules.troubles[card].location for card in troubles(state)}


def can_attempt_remotely(state: State, challenge: Challenge) -> bool:
    """Whether the active player could open such an attempt, if their location did not matter."""
    return state.attempt is None and any(_openings(state, challenge, anywhere=True))


def _ready_dice(state: State) -> list[tuple[str, tuple[Kind, ...]]]:
    """Each ready tile of the active player's, with each set of dice that it gives."""
    tiles = [tile.id for tile in state.players[state.active].tiles if tile.ready]
    return [(tile, dice) for tile in tiles for dice in dice_shown(state, tile)]


def _openings(state: State, challenge: Challenge, *, anywhere: bool = False) -> Iterator[Attempt]:
    """One way to open each attempt at a challenge whose requirements are met."""
    ready = _ready_dice(state)
    for target, site in sites(state, challenge).items():
        if (anywhere or site == here(state)) and not _is_hindered(state, challenge, target):
            yield from (Attempt(challenge, tile, dice[:1], target) for tile, dice in ready[:1])


def _is_hindered(state: State, challenge: Challenge, target: str | None) -> bool:
    return bool(
        (challenge is Challenge.FIGHT_BIFF and state.biff_down)
        or (challenge is Challenge.MOVE_DELOREAN and _is_waiting(state))
        or (challenge is Challenge.OPPORTUNITY and target and _absent(state, target))
        or forbidding(state, ("attempt", challenge))
    )


def _is_waiting(state: State) -> bool:
    return state.delorean == state.rules.track.driveway and bool(missing_parts(state))


def _absent(state: State, opportunity: str) -> list[str]:
    card = state.rules.opportunities[opportunity]
    places = {player.character: player.location for player in state.players}
    places |= {who: getattr(state, who) for who in TOWNSFOLK}
    return [who for who in card.requires if places.get(who) != card.location]


def is_put_off(state: State, action: Action[State]) -> bool:
    """Whether an obligation keeps an action waiting."""
    return an_action_that_is_owed_comes_first(state, action) == "another is owed"


def _allows(state: State, attempt: Attempt) -> None:
    is_allowed = why_not(state, attempt) is None
    require(is_allowed or is_put_off(state, attempt), f"`{attempt}` should be allowed")


def _reach(state: State, action: Attempt, challenge: Challenge, lacking: str) -> str | None:
    """How the active player stands to what they attempt, if it is this challenge."""
    if action.challenge is not challenge or (challenge in _TARGETED) == (action.target is None):
        return None
    site = sites(state, challenge).get(action.target)
    if site is None:
        return lacking
    is_there = site == here(state)
    return "there" if is_there or state.pending == Waiver(challenge) else "elsewhere"


@BOOK.probe(Attempt)
def attempts(state: State) -> Iterator[Attempt]:
    rules, ready = state.rules, _ready_dice(state)
    tile, dice = ready[0] if ready else ("nothing", (Kind.LOVE,))
    is_waived = isinstance(state.pending, Waiver)
    if not (is_free_to_act(state) or is_waived):
        yield Attempt(Challenge.FIGHT_BIFF, tile, dice)
        return
    off_board = {
        Challenge.PREPARE_DELOREAN: state.parts[:1],
        Challenge.OPPORTUNITY: [c for c in rules.opportunities if c not in state.opportunities][:1],
        Challenge.TROUBLE: [card for card in rules.troubles if card not in troubles(state)][:1],
    }
    for challenge in Challenge:
        for target in (None, *sites(state, challenge), *off_board.get(challenge, ["nothing"])):
            yield Attempt(challenge, tile, dice, target)
    openings = [one for kind in Challenge for one in _openings(state, kind, anywhere=is_waived)]
    for one in openings:
        yield from (Attempt(one.challenge, *pool, one.target) for pool in ready)
    for one in openings[:1]:
        yield from (Attempt(one.challenge, *pool, one.target) for pool in doubtful_dice(state))


def doubtful_dice(state: State) -> Iterator[tuple[str, tuple[Kind, ...]]]:
    """Tiles and dice that come near to being a legal way to get dice."""
    yield "nothing", (Kind.LOVE,)
    for seat, player in enumerate(state.players):
        yield from ((item.id, (Kind.LOVE,)) for item in player.items[:1])
        for tile in player.tiles if seat == state.active else player.tiles[:2]:
            most = max(dice_shown(state, tile.id), key=len, default=())
            other = next(kind for kind in Kind if kind not in most)
            yield from ((tile.id, dice) for dice in (most, (), (other,), most + most[:1]))


@BOOK.restriction(
    "bit.challenge.declare", on=Attempt, refuses=["no target named", "a needless target"]
)
def an_attempt_names_its_part_or_card(state: State, action: Attempt) -> str | None:
    if action.challenge in _TARGETED:
        return "no target named" if action.target is None else None
    return None if action.target is None else "a needless target"


@BOOK.restriction(
    "bit.influence.requirement", on=Attempt, refuses=["apart", "elsewhere"], allows=["there"]
)
def love_is_influenced_with_both_parents(state: State, action: Attempt) -> str | None:
    return _reach(state, action, Challenge.INFLUENCE_LOVE, "apart")


@BOOK.restriction("bit.fight.requirement", on=Attempt, refuses=["elsewhere"], allows=["there"])
def biff_is_fought_where_he_is(state: State, action: Attempt) -> str | None:
    return _reach(state, action, Challenge.FIGHT_BIFF, "elsewhere")


@BOOK.restriction("bit.fight.already-down", on=Attempt, refuses=["down"], allows=["standing"])
def biff_is_fought_only_on_his_feet(state: State, action: Attempt) -> str | None:
    if action.challenge is not Challenge.FIGHT_BIFF:
        return None
    return "down" if state.biff_down else "standing"


@BOOK.restriction("bit.delorean.requirement", on=Attempt, refuses=["elsewhere"], allows=["there"])
def the_car_is_moved_from_its_location(state: State, action: Attempt) -> str | None:
    return _reach(state, action, Challenge.MOVE_DELOREAN, "elsewhere")


@BOOK.restriction("bit.delorean.held", on=Attempt, refuses=["waiting"], allows=["equipped"])
def the_car_is_not_tried_while_it_waits(state: State, action: Attempt) -> str | None:
    is_parked = state.delorean == state.rules.track.driveway
    if action.challenge is not Challenge.MOVE_DELOREAN or not is_parked:
        return None
    return "waiting" if missing_parts(state) else "equipped"


@BOOK.restriction(
    "bit.prepare.requirement", on=Attempt, refuses=["not missing", "elsewhere"], allows=["there"]
)
def a_missing_part_is_got_where_it_lies(state: State, action: Attempt) -> str | None:
    return _reach(state, action, Challenge.PREPARE_DELOREAN, "not missing")


@BOOK.restriction(
    "bit.opportunity.requirement", on=Attempt, refuses=["not out", "elsewhere"], allows=["there"]
)
def an_opportunity_is_tried_where_it_lies(state: State, action: Attempt) -> str | None:
    return _reach(state, action, Challenge.OPPORTUNITY, "not out")


def _required(state: State, action: Attempt) -> tuple[str, ...]:
    card = state.rules.opportunities.get(action.target or "")
    return card.requires if card and action.challenge is Challenge.OPPORTUNITY else ()


@BOOK.restriction(
    "bit.opportunity.characters", on=Attempt, refuses=["someone absent"], allows=["all present"]
)
def an_opportunity_needs_its_characters(state: State, action: Attempt) -> str | None:
    needed = [who for who in _required(state, action) if who in TOWNSFOLK]
    if not needed:
        return None
    return (
        "someone absent" if set(needed) & {*_absent(state, action.target or "")} else "all present"
    )


@BOOK.restriction(
    "bit.opportunity.players",
    on=Attempt,
    refuses=["elsewhere", "not in the game"],
    allows=["the active player", "another player"],
)
def an_opportunity_needs_its_players(state: State, action: Attempt) -> str | None:
    needed = {who for who in _required(state, action) if who not in TOWNSFOLK}
    cast = [player.character for player in state.players]
    if not needed:
        return None
    if absent := needed.intersection(_absent(state, action.target or "")):
        return "elsewhere" if absent.issubset(cast) else "not in the game"
    return "the active player" if needed == {cast[state.active]} else "another player"


@BOOK.invariant("bit.opportunity.downed-biff", "standing", "down")
def biff_is_present_standing_or_down(state: State) -> Cases:
    for attempt in _openings(state, Challenge.OPPORTUNITY) if is_free_to_act(state) else ():
        if "biff" in state.rules.opportunities[attempt.target or ""].requires:
            _allows(state, attempt)
            yield "down" if state.biff_down else "standing"


@BOOK.restriction(
    "bit.trouble.requirement", on=Attempt, refuses=["not out", "elsewhere"], allows=["there"]
)
def trouble_is_tried_where_it_lies(state: State, action: Attempt) -> str | None:
    return _reach(state, action, Challenge.TROUBLE, "not out")


@BOOK.restriction("bit.trouble.several", on=Attempt, allows=["an older one is attempted"])
def every_trouble_on_the_board_can_be_tried(state: State, action: Attempt) -> str | None:
    is_older = action.challenge is Challenge.TROUBLE and action.target in state.older_trouble
    return "an older one is attempted" if is_older else None


@BOOK.invariant("bit.challenge.futile", "full meter", "end of the track", "too few dice")
def an_attempt_need_not_be_of_any_use(state: State) -> Cases:
    if not is_free_to_act(state):
        return
    rules = state.rules
    useless = {
        "full meter": (Challenge.INFLUENCE_LOVE, state.love == rules.settings.love_max),
        "end of the track": (Challenge.MOVE_DELOREAN, state.delorean == len(rules.track.spots) - 1),
    }
    for case, (challenge, is_useless) in useless.items():
        for attempt in _openings(state, challenge) if is_useless else ():
            _allows(state, attempt)
            yield case
    for attempt in _openings(state, Challenge.OPPORTUNITY):
        if len(set(rules.opportunities[attempt.target or ""].cost)) > len(attempt.dice):
            _allows(state, attempt)
            yield "too few dice"


@BOOK.change("bit.effect.attempt", "attempted", "no such attempt", "mid-attempt", on=RemoteAttempt)
def an_attempt_from_afar_is_made_if_it_can_be(step: Step[State]) -> Cases:
    before, challenge = step.before, step.task.attempt
    is_possible = can_attempt_remotely(before, challenge)
    require(is_possible == (step.action is not None), f"an attempt is possible: {is_possible}")
    if is_possible:
        require(before.pending == Waiver(challenge), f"{before.pending} is awaited")
        require(not step.stays, "only one attempt is made from afar")
        yield "attempted"
    else:
        yield "mid-attempt" if before.attempt else "no such attempt"


@BOOK.restriction("bit.effect.attempt", on=Attempt, refuses=["another challenge"])
def an_attempt_from_afar_is_the_one_named(state: State, action: Attempt) -> str | None:
    is_other = isinstance(state.pending, Waiver) and state.pending.challenge != action.challenge
    return "another challenge" if is_other else None


@BOOK.change("bit.item.remote-limits", "from afar", on=RemoteAttempt)
def a_remote_control_waives_only_the_location(step: Step[State]) -> Cases:
    before, you = step.before, step.before.players[step.before.active]
    if step.action is None or step.task.attempt is not Challenge.MOVE_DELOREAN:
        return
    require(not _is_hindered(before, Challenge.MOVE_DELOREAN, None), "the car cannot be tried")
    require(step.after.players[before.active].tiles != you.tiles, "the dice cost no tile")
    step.sets_player(before.active, location=you.location)
    if car(before) != you.location:
        yield "from afar"


@BOOK.restriction("bit.item.remote-limits", on=AddDice, allows=["a helper far from the car"])
def a_remote_attempt_is_assisted_where_you_are(state: State, action: AddDice) -> str | None:
    is_driving = state.attempt is not None and state.attempt.challenge is Challenge.MOVE_DELOREAN
    is_help = is_driving and helper(state, action.tile) is not None
    return "a helper far from the car" if is_help and here(state) != car(state) else None
