"""What lies around the board: OUTATIME, Specials, tokens, Items and the players' mats."""

from ..._core.text import say
from ...dice_through_time import Difficulty, Face, Payment, State
from ...dice_through_time._vocabulary import ANY_FACE
from ..boxes import Box, column, flow, framed, row
from ..glyphs import glyph
from ..lettering import text
from ..palette import GOLD, GREEN, INK, PURPLE, RED, SOFT, TEAL, named, tint
from ..voice import Voice
from ..widgets import PAD, card, chip, die, inside, labelled, note, panel, space
from .years import piece, token

LEVELS = {
    Difficulty.BEGINNER: say("beginner difficulty"),
    Difficulty.STANDARD: say("standard difficulty"),
    Difficulty.HARD: say("hard difficulty"),
    Difficulty.INSANE: say("insane difficulty"),
}


def outatime(state: State, voice: Voice, width: int) -> Box:
    end, room = state.settings.game_over, inside(width)
    each = max(32, (room + 2) // (end + 1) - 2)
    spaces = [
        space(n, [], each, 36, here=n == state.outatime, fill=tint(RED, 0.25 * n / end))
        for n in range(end)
    ]
    spaces.append(space(end, [glyph("trouble", RED, 13)], each, 36, here=state.outatime >= end))
    title = voice(say("OUTATIME: {n}, with Game Over at {end}", n=state.outatime, end=end))
    supply = state.settings.paradox_tokens
    paradoxes = say("{n} of {supply} Paradox tokens placed", n=len(state.paradoxes), supply=supply)
    return panel(f"{title} · {voice(paradoxes)}", [flow(spaces, room, 2)], width)


def supplies(state: State, voice: Voice, width: int) -> list[Box]:
    room = inside(width)
    none = [note(voice(say("None")), room)]
    lasting = zip(state.specials, state.expiries, strict=True)
    specials = [_special(state, voice, special, last, room) for special, last in lasting]
    if state.set_aside:
        specials.append(note(voice(say("Set aside: {card}", card=state.set_aside)), room))
    tokens = [flow((token(face, voice, TEAL, 30) for face in state.einstein), room)]
    tokens = tokens if state.einstein else [*none]
    if state.einstein_spent:
        tokens.append(note(voice(say("Spent: {faces}", faces=state.einstein_spent)), room))
    returned = [labelled("done", voice(item, "item"), room, GREEN, 12) for item in state.returned]
    dealt = len(returned) + state.items_to_return
    score = say("Items returned: {n} of {dealt}", n=len(returned), dealt=dealt)
    return [
        _payment(state, voice, width),
        panel(voice(score), [column(returned, 2)], width),
        panel(voice(say("Special Events")), specials or none, width),
        panel(voice(say("Einstein tokens")), tokens, width),
    ]


def _payment(state: State, voice: Voice, width: int) -> Box:
    if not isinstance(state.pending, Payment):
        return Box(0, 0)
    icons = [
        die([], INK, 30, solid=False) if icon == ANY_FACE else token(icon, voice, INK, 30)
        for icon in state.pending.icons
    ]
    title = text(voice(say("Still to pay")), inside(width), bold=True)
    face = column([title, flow(icons, inside(width))])
    return framed(face, width, pad=PAD, fill=tint(GOLD, 0.2), stroke=INK, weight=2)


def _special(state: State, voice: Voice, id: str, last: int, width: int) -> Box:
    special = state.rules.specials[id]
    parts = [
        text(voice.sentence(special.reading()), inside(width), 12),
        note(voice(say("Until the end of round {n}", n=last)), inside(width)),
    ]
    return card(voice(special.label()), parts, width, PURPLE)


def key(voice: Voice, width: int) -> Box:
    each = inside(width) // 2
    entries = [labelled(face, voice(face), each, INK, 12)._replace(width=each) for face in Face]
    lines = [row(entries[n : n + 2], 0) for n in range(0, len(entries), 2)]
    return panel(voice(say("Die faces")), lines, width)


def mat(state: State, voice: Voice, seat: int, width: int) -> tuple[Box, Box]:
    """The heading and the contents of a player's mat."""
    player = state.players[seat]
    heading = [piece(state, voice, seat, width)]
    heading.append(note(voice(say("at {space}", space=player.space)), width))
    if seat == state.first_player:
        heading.append(chip("flag", voice(say("First Player")), width, SOFT, solid=False))
    dice = [
        column([die([face], named(player.color), 36), text(voice(face), 80, 11)], 2, center=True)
        for face in player.dice
    ]
    rolled = flow((one.centered(80, one.height) for one in dice), width)
    if not dice:
        rolled = note(voice(say("No dice to spend")), width)._replace(height=52)
    items = [labelled("item", voice(state.rules.items[i]), width, PURPLE, 12) for i in player.items]
    return flow(heading, width, 8, center=True), column([rolled, *items])
