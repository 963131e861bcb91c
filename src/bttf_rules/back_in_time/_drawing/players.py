"""A player's piece, power, tiles and Items."""

from ..._drawing.boxes import Box, column, flow, framed, row
from ..._drawing.lettering import text, titled
from ..._drawing.palette import CARD, FADED, INK, PURPLE, SEATS, SOFT
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, die, labelled
from ..._text.phrases import count, say
from .. import Held, State
from ..components import ANY, _modifier_words
from .dice import color

_TILE = 108


def piece(state: State, voice: Voice, seat: int, width: int) -> Box:
    name = voice(state.rules.characters[state.players[seat].character].label())
    return chip("person", name, width, SEATS[seat % len(SEATS)])


def mat(state: State, voice: Voice, seat: int, width: int) -> tuple[Box, Box]:
    """The heading and the contents of a player's mat."""
    player = state.players[seat]
    facts = [say("at {location}", location=player.location)]
    if seat == state.active:
        # Items change the limit, and only the active player's are in force.
        limit = state.settings.tile_limit
        facts.append(say("{n} of {limit} tiles", n=len(player.tiles), limit=limit))
        if state.steps_left:
            facts.append(count(state.steps_left, "{n} step left", "{n} steps left"))
    summary = text(" · ".join(map(voice, facts)), width, 12, SOFT)
    heading = flow([piece(state, voice, seat, width), summary], width, 8, center=True)

    rule = state.rules.characters[player.character].reading()
    power = say("power: {rule}", rule=rule)
    if player.power_used:
        power = say("power (used): {rule}", rule=rule)
    parts = [
        text(voice.sentence(power), width, 12, SOFT if player.power_used else INK),
        flow((_tile(state, voice, held) for held in player.tiles), width),
        *(_item(state, voice, held, width) for held in player.items),
    ]
    return heading, column(parts, 6)


def _tile(state: State, voice: Voice, held: Held) -> Box:
    tile, room = state.rules.tiles[held.id], _TILE - 10
    dice = [
        die([], SOFT, 22, solid=held.ready)
        if kind == ANY
        else die([kind], color(state, kind), 22, solid=held.ready)
        for kind in tile.dice
    ]
    name = voice(tile.label()) if tile._given_name else ""
    move = text(voice(say("move {n}", n=tile.move)), room, 11, bold=True)
    uses = voice(say("any die") if tile.dice == (ANY,) else tile.dice) if tile.dice else ""
    modifier = voice(_modifier_words(tile)) if tile.modifier else ""
    parts = [
        flow([row(dice, 2), move], room, center=True),
        *(text(words, room, 11) for words in (name, uses, modifier)),
        text("" if held.ready else voice(say("exhausted")), room, 11, SOFT, bold=True),
    ]
    fill = CARD if held.ready else FADED
    face = column(parts, 2)
    box = framed(face, _TILE, 63, pad=5, fill=fill, stroke=SOFT, radius=5, dashed=not held.ready)
    return titled(box, held.id)


def _item(state: State, voice: Voice, held: Held, width: int) -> Box:
    item = state.rules.items[held.id]
    name = item.label() if held.ready else say("{name} (exhausted)", name=item.label())
    words = voice(say("{name}: {rule}", name=name, rule=item.reading()))
    return labelled("item", words, width, PURPLE if held.ready else SOFT, 12)
