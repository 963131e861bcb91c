"""Whether some dice clear a stack of Events, and how."""

from collections.abc import Sequence

from ..._drawing.palette import BLUE, INK, ORANGE, TEAL
from ..._engine.calls import apply, legal_actions, why_not
from ..._settling.form import Form, Option
from ..._settling.rulings import Ruling, Step
from ..._text.phrases import N_, Phrase, joined, say
from .._actions import OWN, TOKEN, Clear, MoveBiff, Pay, Resource
from .._arranging import arrange
from .._ruleset import Ruleset
from .._state import State
from .._tasks import Payment
from .._vocabulary import ANY_FACE, Face, Space
from . import pieces

_MOST_ICONS, _MOST_HELP = 8, 4
Way = tuple[tuple[str, Pay | None], ...]
"""Each icon with what pays it. With `None`, Biff has just been moved."""


def _faces(color: str) -> list[Option]:
    return [Option(str(face), face, face, color) for face in Face]


def ask(rules: Ruleset, form: Form) -> Ruling:
    label = say("Icons on all the Events there")
    icons = form.hand("icons", label, _faces(ORANGE), most=_MOST_ICONS)
    dice = form.hand("dice", say("Your unspent dice"), _faces(INK), most=rules.settings.dice)
    has_biff = form.is_so("biff", say("Is Biff there?"))
    rippled, tokens = list[str](), list[str]()
    if form.is_so("help", say("Any rippled dice or Einstein tokens?")):
        reach = say("Those left in this column on an earlier turn, in this year or before it.")
        most = min(_MOST_HELP, rules.settings.dice * (max(rules.player_counts) > 1))
        rippled = form.hand("rippled", say("Rippled dice"), _faces(BLUE), most=most, hint=reach)
        tokens = form.hand("tokens", say("Einstein tokens"), _faces(TEAL), most=_MOST_HELP)
    here = rules.spaces[0]
    cards = tuple((here, face) for face in Face) * _MOST_ICONS
    state = arrange(
        pieces.table_for(rules, cards, _MOST_HELP + 1),
        spaces={0: here},
        biffs=[Space(here.year, 0 if has_biff else 1)],
        event_cards=pieces.ids((here, Face(icon)) for icon in icons),
        dice={0: dice},
        ripples=[(1, face, here) for face in rippled],
        einstein=tokens,
    )
    if not icons:
        return Ruling(state, say("add the icons that the Events show"))
    if not (dice or rippled or tokens):
        return Ruling(state, say("add your dice"))
    way = _Search().from_(state)
    return _refusal(state) if way is None else _approval(state, way)


def _is_mixed(pay: Pay) -> bool:
    return len(pay.resources) > 1 and any(one.origin != OWN for one in pay.resources)


def _expense(way: Way) -> tuple[int, ...]:
    """A way that needs no debatable reading is best, and then one that leaves the most."""
    payments = [pay for _, pay in way if pay]
    spent = [one.origin for pay in payments for one in pay.resources]
    wild = sum(pay.resources[0].face != icon for icon, pay in way if pay)
    mixed = any(map(_is_mixed, payments))
    return mixed, spent.count(TOKEN), len(spent), -spent.count(OWN), wild


class _Search:
    """Tries the engine's legal payments: first to move Biff if he blocks the way, then to clear."""

    def __init__(self, *, any_will_do: bool = False) -> None:
        self._any_will_do = any_will_do
        self._known: dict[object, Way | None] = {}

    def from_(self, state: State) -> Way | None:
        key = (state.player.dice, state.einstein, state.ripples, state.biffs, state.pending)
        if key not in self._known:
            self._known[key] = self._best(state)
        return self._known[key]

    def _best(self, state: State) -> Way | None:
        if isinstance(payment := state.pending, Payment):
            is_last = len(payment.icons) == 1
            moved: Way = (("", None),) if is_last else ()
            ways = []
            for pay in legal_actions(state):
                assert isinstance(pay, Pay)
                paid: Way = ((payment.icons[0], pay),)
                if is_last and isinstance(payment.action, Clear):
                    ways.append(paid)
                elif (rest := self.from_(apply(state, pay))) is not None:
                    ways.append(paid + moved + rest)
                if ways and self._any_will_do:
                    break
            return min(ways, key=_expense, default=None)
        if not state.event_cards:  # A house rule made it free.
            return ()
        action = MoveBiff(1) if state.player.space in state.biffs else Clear()
        return None if why_not(state, action) else self.from_(apply(state, action))


def _named(resource: Resource) -> Phrase:
    if resource.origin == OWN:
        return say("your {face} die", face=resource.face)
    if resource.origin == TOKEN:
        return say("Einstein's {face}", face=resource.face)
    return say("the rippled {face} die", face=resource.face)


def _paying(icon: str, pay: Pay) -> Step:
    first, *others = pay.resources
    sources = {OWN: [], TOKEN: ["dtt.einstein.spend"]}
    clauses = [c for one in pay.resources for c in sources.get(one.origin, ["dtt.ripple.reach"])]
    if others:
        if first == others[0] and first.origin == OWN:
            pair: object = say("your two {face} dice", face=first.face)
        else:
            pair = tuple(map(_named, pay.resources))
        words = say("{icon}: use Mr. Fusion on {pair}", icon=icon, pair=pair)
        return Step(words, ["dtt.fusion.pair", *["dtt.fusion.mixed-pairs"] * _is_mixed(pay)])
    if icon not in (first.face, ANY_FACE):
        clauses.insert(0, "dtt.action.wrench")
    words = say("{icon}: spend {resource}", icon=icon, resource=_named(first))
    return Step(words, clauses or ["dtt.action.spend"])


def _approval(state: State, way: Way) -> Ruling:
    moved = Step(say("that moves Biff away"), ["dtt.biff.move", "dtt.biff.blocks"])
    steps = [_paying(icon, pay) if pay else moved for icon, pay in way]
    done = say("discard the Events and any Paradox token there, and draw an Item if you can")
    steps.append(Step(done, ["dtt.clear.cost", "dtt.clear.result", "dtt.item.draw"]))
    if state.player.space in state.biffs:
        words = say("yes: they move Biff away first, and then clear it")
    elif any(pay and len(pay.resources) > 1 for _, pay in way):
        words = say("yes: they clear it, with the help of Mr. Fusion")
    else:
        words = say("yes: they clear it")
    return Ruling(state, words, steps, "good")


def _refusal(state: State) -> Ruling:
    def refused(table: State, action: Clear | MoveBiff, *more: str) -> list[Step]:
        error = why_not(table, action)
        return [Step(error._reason, [error.clause, *more])] if error else []

    unblocked = arrange(state, biffs=[Space(state.player.space.year, 1)])
    short = refused(unblocked, Clear(), "dtt.action.wrench", "dtt.fusion.pair")
    blocked = refused(state, Clear()) if state.biffs != unblocked.biffs else []
    stuck = refused(state, MoveBiff(1), "dtt.biff.fist-only") if blocked else []
    if short:
        words = say("no: they do not pay for every icon, and a stack cannot be cleared in part")
    elif stuck:
        words = say("no: Biff is in the way, and they cannot move him")
    else:
        words = say("no: they can move Biff or pay for the Events, but not both")
        blocked.append(Step(say("what moves Biff is then spent"), ["dtt.action.spend"]))
    return Ruling(state, words, [*blocked, *stuck, *short, *_lacking(state)], "bad")


def _lacking(state: State) -> Sequence[Step]:
    search = _Search(any_will_do=True)
    helped = {face: arrange(state, einstein=(*state.einstein, face)) for face in Face}
    enough = [face for face in Face if search.from_(helped[face]) is not None]
    if not enough:
        return []
    *most, last = enough
    faces = say("{a} or {b}", a=joined(N_("{a}, {b}"), most), b=last) if most else last
    words = say("one more rippled die or Einstein token would do, showing {faces}", faces=faces)
    return [Step(words, ["dtt.ripple.any-use", "dtt.einstein.spend"])]
