"""Where Biff goes, and what it costs in love."""

from ..._drawing.palette import BLUE, INK, PINK
from ..._engine.events import Event
from ..._engine.supposing import suppose
from ..._settling.form import Form, Layout, Option
from ..._settling.rulings import Ruling, Step, played, told, unfinished
from ..._text.phrases import N_, Phrase, count, say
from .._arranging import arrange
from .._rules.chasing import biff_target
from .._ruleset import Ruleset
from .._state import State
from .._vocabulary import BIFF, GEORGE, LORRAINE
from ..effects import BiffSymbols
from ..events import BiffChanged, LoveChanged, Moved
from . import pieces

_MOVERS = (
    Option(GEORGE, GEORGE, color=BLUE),
    Option(LORRAINE, LORRAINE, color=PINK),
    Option(BIFF, BIFF, color=INK),
)


def ask(rules: Ruleset, form: Form) -> Ruling:
    # Only distances matter, so bare numbers suit any real board, where our made-up order may not.
    is_named = rules.board.source_of("ring") != "stand-in"
    cells = [say("space {space}", space=n + 1) for n in range(len(rules.ring))]
    places = form.board(
        say("Pick someone, then tap where they are"),
        Layout(rules.ring if is_named else cells, is_named=is_named),
        _MOVERS,
        {GEORGE: [2], LORRAINE: [-3], BIFF: [0]},
        say("Biff's path is in orange.")
        if is_named
        else say("Any space around Town Square can be 1. Biff's path is in orange."),
    )
    symbols = form.number("symbols", say("Biff symbols"), range(1, 7), 3)
    tokens = pieces.knocked_down(rules, form)
    george, lorraine, biff = (rules.ring[places[who][0]] for who in (GEORGE, LORRAINE, BIFF))
    state = arrange(
        pieces.bare_table(rules),
        george=george,
        lorraine=lorraine,
        biff=biff,
        biff_down=tokens is not None,
        knockdown_tokens=tokens or 0,
        love=pieces.love(rules, form),
    )
    names = dict(zip(rules.ring, rules.ring if is_named else cells, strict=True))
    steps, now, walk = list[Step](), state, list[Moved]()
    for n in range(1, symbols + 1):
        before, (now, events) = now, played(now, BiffSymbols(1))
        walk += [event for event in events if isinstance(event, Moved) and event.who == BIFF]
        for step in [_step(before, event, names) for event in events] or [_idle(before)]:
            steps.append(Step(say("symbol {n}: {words}", n=n, words=step.words), step.clauses))
        if now.pending or now.outcome:
            break
    moving = _moving(state, walk, names[now.biff]) if walk else None
    return Ruling(
        state,
        say("{biff}, and {love}", biff=summary(state, now, moving), love=love_change(state, now)),
        steps,
        doubts=unfinished(now),
        marked=[rules.ring.index(move.to) for move in walk],
    )


def _heading(state: State, move: Moved) -> dict[str, object]:
    is_clockwise = state.rules.around(move.start, 1) == move.to
    target = biff_target(suppose(state, biff=move.start))
    is_both = target in (GEORGE, LORRAINE) and state.george == state.lorraine
    return {
        "way": say("clockwise") if is_clockwise else say("counter-clockwise"),
        "who": (GEORGE, LORRAINE) if is_both else target,
    }


def spaces(n: int) -> Phrase:
    return count(n, "{n} space", "{n} spaces")


def _moving(state: State, walk: list[Moved], end: object) -> Phrase:
    template = N_("moves {spaces} {way} toward {who}, ending at {place}")
    return say(template, spaces=spaces(len(walk)), place=end, **_heading(state, walk[0]))


def _step(state: State, event: Event, names: dict[str, object]) -> Step:
    if not (isinstance(event, Moved) and event.who == BIFF):
        return step_of(state.rules, event)
    gaps = (state.rules.ring_distance(event.start, at) for at in (state.george, state.lorraine))
    words = say(
        "George is {george} away and Lorraine {lorraine}, so Biff steps {way} toward {who}, "
        "reaching {place}",
        george=spaces(next(gaps)),
        lorraine=next(gaps),
        place=names[event.to],
        **_heading(state, event),
    )
    return Step(words, [event.clause, "bit.biff.distance"])


def _idle(state: State) -> Step:
    """A symbol that the engine reports nothing of."""
    if state.love == state.rules.settings.love_min:
        return Step(say("the Love Meter can go no lower"), ["bit.love.limits"])
    return Step(say("nothing happens"), ["bit.biff.lower-love"])


def step_of(rules: Ruleset, event: Event) -> Step:
    match event:
        case LoveChanged():
            before, after = (pieces.meter(rules, n) for n in (event.before, event.after))
            words = say(event.sentence, before=before, after=after)
            if event.clause == "bit.biff.lower-love":
                words = say("Biff is with George or Lorraine, so {words}", words=words)
            return Step(words, [event.clause])
        case BiffChanged(clause="bit.fight.result"):
            left = pieces.down_with(event.tokens)
            return Step(say("Biff is left {down}", down=left), [event.clause])
        case BiffChanged(clause="bit.biff.remove-token"):
            left = pieces.down_with(event.tokens)
            return Step(say("Biff loses a token, and stays {down}", down=left), [event.clause])
    return told(event)


def summary(before: State, after: State, moving: Phrase | None, *, fell: bool = False) -> Phrase:
    """All that Biff does."""
    if after.biff_down:
        down = pieces.down_with(after.knockdown_tokens)
        return say("Biff is left {down}", down=down)
    deeds = [say("goes down")] * fell + [say("stands up again")] * (fell or before.biff_down)
    deeds += [moving] if moving else []
    if not deeds:
        return say("Biff stays where he is")
    return say("Biff {deeds}", deeds=tuple(deeds))


def love_change(before: State, after: State) -> Phrase:
    by, to = after.love - before.love, pieces.meter(after.rules, after.love)
    if by > 0:
        return say("the Love Meter rises by {n}, to {to}", n=by, to=to)
    if by < 0:
        return say("the Love Meter drops by {n}, to {to}", n=-by, to=to)
    return say("the Love Meter stays at {to}", to=to)
