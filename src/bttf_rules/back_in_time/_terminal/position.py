"""A position of Back in Time, as text."""

from rich.cells import cell_len

from ..._engine.scoreboard import scoreboard
from ..._terminal.printing import show
from ..._terminal.voice import Voice
from ..._text.phrases import N_, Name, count, say
from .._hosting.position import found_at, standing, total
from .._state import State
from .._terms import decided_cost, decided_costs, roll_changes
from .._vocabulary import TOWN_SQUARE, Face


def show_position(voice: Voice, state: State) -> None:
    rules, settings = state.rules, state.rules.settings
    turn, *gauges = standing(state)
    voice.tell(turn, "bold reverse")
    show("   ".join(map(voice.text, gauges)))
    ready = len(rules.track.spots) - settings.ready_zone
    template = N_("DeLorean on spot {n} (waits for its parts on {wait}, ready from {ready})")
    voice.tell(say(template, n=state.delorean, wait=rules.track.driveway, ready=ready))
    voice.tell(say("The town, clockwise (* adjoins Town Square):"), "dim")
    names = {place: voice.text(place) for place in (*rules.ring, TOWN_SQUARE)}
    widest = max(map(cell_len, names.values()))
    for place, name in names.items():
        mark = "* " if place in rules.board.square_links else "  "
        gap = " " * (widest - cell_len(name) + 2)
        show(mark, name, gap, (", ".join(map(voice.text, found_at(state, place))), "cyan"))
    for card in state.opportunities:
        voice.tell(say("Opportunity: {card}", card=rules.opportunities[card]))
    for card in state.troubles:
        voice.tell(say("Trouble: {card}", card=rules.troubles[card]), "red")
    for line in decided_costs(state):
        voice.tell(say("Changed cost: {cost}", cost=line), "yellow")
    for seat in range(len(state.players)):
        if seat != state.active:
            _show_player(voice, state, seat)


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
        line = say("die {n} [{id}], {kind}: {face}", n=n + 1, id=n, kind=die.kind, face=face)
        voice.tell(line, "red" if die.face is Face.BIFF else "", 2)
    voice.tell(total(attempt), indent=2)
    voice.tell(say("In an action, type a die's number in [brackets], as in: reroll 0"), "dim", 2)
