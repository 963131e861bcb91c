"""A position of Back in Time, as text."""

from rich.cells import cell_len

from ..._engine.scoreboard import scoreboard
from ..._terminal.printing import show
from ..._terminal.voice import Voice
from ..._text.phrases import N_, Name, count, say
from .._state import State
from .._terms import decided_cost, decided_costs, roll_changes
from .._vocabulary import TOWN_SQUARE, Face, Kind


def show_position(voice: Voice, state: State) -> None:
    rules, settings = state.rules, state.rules.settings
    left = count(state.turns_left, "{n} more turn", "{n} more turns")
    voice.tell(say("Turn {turn} ({left})", turn=state.turn, left=left), "bold reverse")
    love = say("Love {n} (hearts from {goal})", n=state.love, goal=settings.heart_zone)
    photo = say("Photo {n} of {all}", n=state.photo, all=settings.photo_sections)
    parts = say("Parts {n} of {all}", n=len(state.parts), all=len(rules.parts))
    show("   ".join(map(voice.text, (love, photo, parts))))
    ready = len(rules.track.spots) - settings.ready_zone
    template = N_("DeLorean on spot {n} (waits for its parts on {wait}, ready from {ready})")
    voice.tell(say(template, n=state.delorean, wait=rules.track.driveway, ready=ready))
    voice.tell(say("The town, clockwise (* adjoins Town Square):"), "dim")
    names = {place: voice.text(place) for place in (*rules.ring, TOWN_SQUARE)}
    widest = max(map(cell_len, names.values()))
    for place, name in names.items():
        mark = "* " if place in rules.board.square_links else "  "
        gap = " " * (widest - cell_len(name) + 2)
        show(mark, name, gap, (", ".join(map(voice.text, _at(state, place))), "cyan"))
    for card in state.opportunities:
        voice.tell(say("Opportunity: {card}", card=rules.opportunities[card]))
    for card in state.troubles:
        voice.tell(say("Trouble: {card}", card=rules.troubles[card]), "red")
    for line in decided_costs(state):
        voice.tell(say("Changed cost: {cost}", cost=line), "yellow")
    for seat in range(len(state.players)):
        if seat != state.active:
            _show_player(voice, state, seat)


def _at(state: State, place: str) -> list[object]:
    rules, biff = state.rules, say("Biff")
    if state.biff_down:
        biff = count(state.knockdown_tokens, "Biff (down, {n} token)", "Biff (down, {n} tokens)")
    things: list[tuple[str, object]] = [(one.location, one.id) for one in state.players]
    things += [(state.george, "george"), (state.lorraine, "lorraine"), (state.biff, biff)]
    things += [(state.delorean_location, say("DeLorean"))]
    things += [
        (part.location, say("{part} ({n} Knowledge)", part=part.id, n=part.cost))
        for part in rules.parts.values()
        if part.id not in state.parts
    ]
    things += [(rules.opportunities[c].location, say("Opportunity")) for c in state.opportunities]
    things += [(rules.troubles[card].location, say("Trouble")) for card in state.troubles]
    return [thing for where, thing in things if where == place]


def _show_player(voice: Voice, state: State, seat: int) -> None:
    player = state.players[seat]
    power = say("power used") if player.power_used else say("power ready")
    who = say("{seat} at {place}, {power}", seat=seat, place=player.location, power=power)
    voice.tell(who, "bold")
    held = player.tiles + player.items
    for template, ready in ((N_("ready: {ids}"), True), (N_("exhausted: {ids}"), False)):
        if ids := [one.id for one in held if one.ready is ready]:
            voice.tell(say(template, ids=Name(", ".join(ids))), "" if ready else "dim", 2)


def show_moment(voice: Voice, state: State) -> None:
    for line in scoreboard(state):
        voice.tell(line)
    attempt = state.attempt
    if attempt is None:
        _show_player(voice, state, state.active)
        if state.steps_left:
            voice.tell(count(state.steps_left, "{n} step left", "{n} steps left"), indent=2)
        return
    what = state.rules._components[attempt.target] if attempt.target else attempt.challenge
    voice.tell(say("Attempt: {what}", what=what), "bold")
    cost = decided_cost(state, attempt.challenge, attempt.target)
    for change in filter(None, [cost, *roll_changes(state, attempt)]):
        voice.tell(change, "yellow", 2)
    if not attempt.rolled:
        voice.tell(say("Dice so far: {dice}", dice=tuple(d.kind for d in attempt.dice)), indent=2)
        return
    for n, die in enumerate(attempt.dice):
        face = die.face or say("in the air")
        line = say("die {n}, {kind}: {face}", n=n, kind=die.kind, face=face)
        voice.tell(line, "red" if die.face is Face.BIFF else "", 2)
    totals = [(attempt.symbols(kind), str(kind)) for kind in Kind]
    totals += [(attempt.wilds, "wild"), (attempt.biffs, "biff")]
    worth = tuple(say("{n} {symbol}", n=n, symbol=symbol) for n, symbol in totals if n)
    voice.tell(say("In all: {worth}", worth=worth), indent=2)
