"""The Trouble Card, the Opportunity Cards and the DeLorean Parts."""

from ..._drawing.boxes import Box, column
from ..._drawing.lettering import text
from ..._drawing.palette import GREEN, RED, TEAL
from ..._drawing.panels import shelf
from ..._drawing.voice import Voice
from ..._drawing.widgets import card, inside, labelled, panel
from ..._engine.tasks import in_order
from ..._text.phrases import say
from .. import State
from ..components import OpportunityCard, TroubleCard
from .dice import cost


def cards(state: State, voice: Voice, width: int) -> list[Box]:
    rules, room = state.rules, inside(width)
    trouble = [_trouble(state, voice, rules.troubles[c], room) for c in state.troubles]
    opportunities = [
        _opportunity(state, voice, rules.opportunities[c], room) for c in state.opportunities
    ]
    return [
        shelf(voice, say("Trouble"), trouble, width),
        shelf(voice, say("Opportunities"), opportunities, width),
    ]


def _trouble(state: State, voice: Voice, trouble: TroubleCard, width: int) -> Box:
    where = say("Level {n}, at {location}", n=trouble.level, location=trouble.location)
    face = [
        text(voice.sentence(trouble.reading()), inside(width), 12, bold=True),
        *_terms(state, voice, trouble, inside(width)),
    ]
    return card(voice(trouble.label()), face, width, RED, "trouble", voice(where))


def _opportunity(state: State, voice: Voice, one: OpportunityCard, width: int) -> Box:
    where = say("At {location}", location=one.location)
    if one.requires:
        where = say("At {location}, with {who}", location=one.location, who=one.requires)
    face = _terms(state, voice, one, inside(width))
    return card(voice(one.label()), face, width, GREEN, "flag", voice(where))


def _terms(state: State, voice: Voice, one: OpportunityCard | TroubleCard, width: int) -> list[Box]:
    reward = voice.sentence(say("reward: {reward}", reward=in_order(one.reward)))
    challenge = state.rules._sites[one.id].challenge
    return [cost(state, voice, challenge, one.id, width), text(reward, width, 12)]


def parts(state: State, voice: Voice, width: int, height: int) -> Box:
    lines, room = [], inside(width)
    for part in state.rules.parts.values():
        if part.id in state.parts:
            gained = voice(say("{name}: gained", name=part.label()))
            lines.append(labelled("done", gained, room, GREEN, 12, bold=True))
        else:
            lines.append(labelled("wrench", voice(part), room, TEAL, 12))
    return panel(voice(say("DeLorean Parts")), [column(lines, 2)], width, height)
