"""A player's piece, power, tiles and Items."""

from ..._drawing.boxes import Box, column, flow, framed
from ..._drawing.lettering import text, titled
from ..._drawing.palette import CARD, FADED, INK, PURPLE, SEATS, SOFT
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, die, labelled
from ..._text.phrases import count, say
from .. import Held, State
from ..components import ANY, Tile, _modifier_words
from .dice import color

_TILE = 108


def piece(state: State, voice: Voice, seat: int, width: int, size: int = 12) -> Box:
    name = voice(state.rules.characters[state.players[seat].character].label())
    return chip("person", name, width, SEATS[seat % len(SEATS)], size)


def mat(state: State, voice: Voice, seat: int, width: int) -> tuple[list[Box], Box]:
    tiles = [_tile(state, voice, held) for held in state.players[seat].tiles]
    return _mat(state, voice, seat, width, flow(tiles, width))


def narrow_mat(state: State, voice: Voice, seat: int, width: int) -> tuple[list[Box], Box]:
    """Tiles are one line each, with the exhausted ones last."""
    held = state.players[seat].tiles
    tiles = [_slim_tile(state, voice, one, width) for one in held if one.ready]
    if spent := [_slim_tile(state, voice, one, width) for one in held if not one.ready]:
        label = text(voice(say("Exhausted:")), width, 11, SOFT, bold=True)
        tiles.append(flow([label, *spent], width, 3, center=True))
    return _mat(state, voice, seat, width, flow(tiles, width, 3))


def _mat(state: State, voice: Voice, seat: int, width: int, tiles: Box) -> tuple[list[Box], Box]:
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

    rule = state.rules.characters[player.character].reading()
    power = say("power: {rule}", rule=rule)
    if player.power_used:
        power = say("power (used): {rule}", rule=rule)
    parts = [
        text(voice.sentence(power), width, 12, SOFT if player.power_used else INK),
        tiles,
        *(_item(state, voice, held, width) for held in player.items),
    ]
    return [piece(state, voice, seat, width), summary], column(parts, 4)


def _tile(state: State, voice: Voice, held: Held) -> Box:
    tile, room = state.rules.tiles[held.id], _TILE - 10
    uses = voice(say("any die") if tile.dice == (ANY,) else tile.dice) if tile.dice else ""
    name, modifier = _wording(tile, voice)
    parts = [
        flow(_powers(state, voice, held, room, 22), room, center=True),
        *(text(words, room, 11) for words in (name, uses, modifier)),
        text("" if held.ready else voice(say("exhausted")), room, 11, SOFT, bold=True),
    ]
    return _edged(column(parts, 2), held, _TILE, 63, pad=5)


def _slim_tile(state: State, voice: Voice, held: Held, width: int) -> Box:
    """Its dice go unnamed, since the narrow picture has a key to them."""
    tile, room = state.rules.tiles[held.id], width - 6
    name, modifier = _wording(tile, voice)
    uses = voice(say("any die")) if ANY in tile.dice else ""
    words = (text(words, room, 11) for words in (name, uses, modifier))
    face = flow([*_powers(state, voice, held, room, 16), *words], room, center=True)
    return _edged(face.centered(face.width, max(16, face.height)), held, 0, 0, pad=3)


def _powers(state: State, voice: Voice, held: Held, width: int, size: int) -> list[Box]:
    """The dice and the steps that a tile gives."""
    tile = state.rules.tiles[held.id]
    dice = [
        die([], SOFT, size, solid=held.ready)
        if kind == ANY
        else die([kind], color(state, kind), size, solid=held.ready)
        for kind in tile.dice
    ]
    return [flow(dice, width, 2), text(voice(say("move {n}", n=tile.move)), width, 11, bold=True)]


def _wording(tile: Tile, voice: Voice) -> tuple[str, str]:
    name = voice(tile.label()) if tile._given_name else ""
    return name, voice(_modifier_words(tile)) if tile.modifier else ""


def _edged(face: Box, held: Held, width: int, height: int, pad: int) -> Box:
    fill, dashed = CARD if held.ready else FADED, not held.ready
    box = framed(face, width, height, pad=pad, fill=fill, stroke=SOFT, radius=5, dashed=dashed)
    return titled(box, held.id)


def _item(state: State, voice: Voice, held: Held, width: int) -> Box:
    item = state.rules.items[held.id]
    name = item.label() if held.ready else say("{name} (exhausted)", name=item.label())
    words = voice(say("{name}: {rule}", name=name, rule=item.reading()))
    return labelled("item", words, width, PURPLE if held.ready else SOFT, 12)
