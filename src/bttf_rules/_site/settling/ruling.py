"""A ruling: one sentence, then its steps, then what it rests on."""

from collections.abc import Iterator

from markupsafe import Markup

from ..._drawing.voice import Voice
from ..._presenting.markup import BASES, badge, listed, tag
from ..._settling.rulings import Ruling, Step
from ..._text.clauses import Basis, Clause
from ..._text.search import clause
from ..controls import notice
from ..links import link
from ..rulesets import box_key
from ..visit import Visit


def headline(visit: Visit, ruling: Ruling) -> str:
    return Voice(ruling.state, visit.lang).sentence(ruling.words)


def explained(visit: Visit, ruling: Ruling, game: str) -> Iterator[Markup]:
    voice = Voice(ruling.state, visit.lang)
    yield tag("p", headline(visit, ruling), class_=f"verdict callout {ruling.tone}")
    steps = [_step(visit, voice, step) for step in ruling.steps]
    cited = dict.fromkeys(id_ for step in ruling.steps for id_ in step.clauses)
    doubts = [tag("p", voice(doubt)) for doubt in ruling.doubts]
    doubts += filter(None, (_reading(visit, clause(id_)) for id_ in cited))
    box = visit.url("tools/box", link(game=game))
    whose: object = None
    if visit.stored.get(box_key(game)):
        whose = tag("a", visit.say("This uses the box that you entered."), href=box)
    elif ruling.doubts:
        whose = tag("a", visit.say("Enter your box"), href=box)
    yield tag(
        "div",
        tag("ol", *steps, class_="steps") if steps else None,
        notice(*doubts, tone="warning") if doubts else None,
        whose and tag("p", whose, class_="see"),
        class_="reasons",
    )


def _step(visit: Visit, voice: Voice, step: Step) -> Markup:
    links = listed(map(visit.clause, dict.fromkeys(step.clauses)), " · ")
    return tag("li", voice.sentence(step.words), " ", tag("span", links, class_="result"))


def _reading(visit: Visit, cited: Clause) -> Markup | None:
    """A warning that another table could fairly play this otherwise."""
    is_open = cited.basis is Basis.INFERRED and cited.option
    if not is_open and cited.basis not in (Basis.RULING, Basis.DEPARTURE):
        return None
    shape, word = BASES[cited.basis]
    mark = badge(shape, visit.translated(word), cited.basis)
    said = visit.say("This rests on our reading of the rulebook:")
    return tag("p", mark, " ", said, " ", visit.clause(cited.id))
