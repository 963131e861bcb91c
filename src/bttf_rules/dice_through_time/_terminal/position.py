"""A position of Dice Through Time, as text."""

from itertools import zip_longest
from textwrap import wrap

from rich.cells import set_cell_size

from ..._engine.scoreboard import scoreboard
from ..._terminal.printing import WIDTH, show
from ..._terminal.text import escaped
from ..._terminal.voice import Voice
from ..._text.phrases import N_, Name, say
from .._position import delays
from .._state import State
from .._terms import decided_costs
from .._vocabulary import Space, item_deck

_MARGIN = 5
_SHORT: dict[str, object] = {"flux": say("Flux"), "doc": say("Doc")}
Line = tuple[str, str]


def show_position(voice: Voice, state: State) -> None:
    rules = state.rules
    template = N_("Round {round}   OUTATIME {n} (lost at {end})   Items to return: {left}")
    end, left = rules.settings.game_over, state.items_to_return
    header = say(template, round=state.round, n=state.outatime, end=end, left=left)
    voice.tell(header, "bold reverse")
    width = (WIDTH - _MARGIN) // rules.columns
    numbers = "".join(f"{n + 1} [{n}]".ljust(width) for n in range(rules.columns))
    show(" " * _MARGIN, (numbers.rstrip(), "dim"))
    for year in rules.years:
        cells = [_cell(voice, state, Space(year, n), width - 1) for n in range(rules.columns)]
        for n, row in enumerate(zip_longest(*cells, fillvalue=("", ""))):
            parts = [(set_cell_size(text, width - 1) + " ", style) for text, style in row]
            show((f"{'' if n else year:<{_MARGIN}}", "bold"), *parts, wrap=False)
    decks = Name("/".join(str(state.pile(item_deck(year)).size) for year in rules.years))
    legend = N_("! Event icon to pay   ~ rippled die   Items left to find: {decks}")
    voice.tell(say(legend, decks=decks), "dim")
    voice.tell(say("In an action, type a column's number in [brackets], as in: drive 0"), "dim")
    for card, wait in delays(state).items():
        template = N_("Waiting for round {n}: {card}") if wait else N_("In force: {card}")
        voice.tell(say(template, n=state.round + wait, card=rules.specials[card]))
    for seat in range(len(state.players)):
        if seat != state.active:
            _show_player(voice, state, seat)


def _cell(voice: Voice, state: State, space: Space, width: int) -> list[Line]:
    rules = state.rules
    icons = [icon for card in state.events_at(space) for icon in rules.events[card].icons]
    dice = [die for die in state.ripples if die.space == space]
    lines: list[tuple[object, str]] = [(rules.location(space), "dim")]
    lines += [
        (say("[{color}]", color=p.id), "bold cyan") for p in state.players if p.space == space
    ]
    lines += [(say("Biff"), "red")] * (space in state.biffs)
    lines += [(say("Paradox"), "magenta")] * (space in state.paradoxes)
    lines += [(Name(" ".join(f"!{voice.text(_SHORT.get(i, i))}" for i in icons)), "yellow")]
    lines += [
        (say("~{owner} {face}", owner=die.owner, face=_SHORT.get(die.face, die.face)), "green")
        for die in dice
    ]
    return [(row, style) for text, style in lines for row in wrap(escaped(voice.text(text)), width)]


def _show_player(voice: Voice, state: State, seat: int) -> None:
    player = state.players[seat]
    who = say("{seat} at {space} ({id})", seat=seat, space=player.space, id=Name(str(player.space)))
    voice.tell(who, "bold")
    voice.tell(say("Dice: {dice}", dice=player.dice), indent=2)
    for item in player.items:
        voice.tell(state.rules.items[item], indent=2)


def show_moment(voice: Voice, state: State) -> None:
    for line in scoreboard(state):
        voice.tell(line)
    _show_player(voice, state, state.active)
    if state.einstein:
        voice.tell(say("Einstein tokens: {faces}", faces=state.einstein), indent=2)
    for card in state.events_at(state.player.space):
        voice.tell(say("Here: {card}", card=state.rules.events[card]), indent=2)
    for line in decided_costs(state):
        voice.tell(say("Changed cost: {cost}", cost=line), "yellow", 2)
