"""The buttons with which a person picks an action."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from ..._engine.actions import Action
from ..._engine.state import State
from ..._games import game_for
from ..._hosting.host import Piece
from ..._presenting.markup import listed, tag
from ..._text.errors import RunawayError
from ..controls import tick
from .options import Option, along, is_at_hand, options_in, picked
from .teller import Teller

_MOST_FORECAST = 6


@lru_cache(maxsize=64)
def _forecast(state: State, action: Action[State] | None) -> tuple[object, ...]:
    """Of an action, or else of the best pick. Odds take a while, and every tick redraws them."""
    host = game_for(state.rules).host()
    try:
        return tuple(filter(None, host.forecast(state, action) if action else [host.advice(state)]))
    except RunawayError:
        return ()


def forecast(tell: Teller, action: Action[State]) -> str:
    lines = [*map(tell.voice.sentence, _forecast(tell.state, action))]
    return " ".join(lines[:_MOST_FORECAST] + ["…"] * (len(lines) > _MOST_FORECAST))


def ticks_name(tell: Teller, path: str) -> str:
    """It names the position too, so that no tick outlives the dice that it was for."""
    return f"pick-{tell.mark}-{path}"


def _title(tell: Teller, option: Option) -> Markup:
    steps = [step for step in option.steps if tell.voice(step.label)]
    names = [
        tell.voice(step.label) if n else tell.voice.heading(step.label)
        for n, step in enumerate(steps)
    ]
    return listed([listed(names, ": "), tell.star(*(step.card for step in steps)) or ""], "")


def _price(tell: Teller, option: Option) -> str:
    """The price of its actions, if they have the same."""
    price, *others = {tell.host.price(tell.state, action) for action in option.actions}
    return tell.voice.sentence(price) if price and not others else ""


def _notes(tell: Teller, option: Option, known_price: str = "") -> Iterator[Markup]:
    if (price := _price(tell, option)) and price != known_price:
        yield tag("small", price, class_="price")
    yield from (tag("small", tell.voice.sentence(step.note)) for step in option.steps if step.note)


def _button(tell: Teller, option: Option, path: str, known_price: str) -> Markup:
    lines = [tag("b", _title(tell, option)), *_notes(tell, option, known_price)]
    if len(option.actions) > 1:
        return tell.option(lines, "menu", path, "opens")
    [action] = option.actions
    if outlook := forecast(tell, action):
        lines.append(tag("small", outlook, class_="forecast"))
    return tell.option(lines, "do", action)


def _picker(tell: Teller, option: Option, path: str) -> Markup:
    visit, name = tell.visit, ticks_name(tell, path)
    ticks = visit.fields(name)
    boxes = (
        tick(tell.piece(piece), name, str(n), str(n) in ticks)
        for n, piece in enumerate(option.pieces)
    )
    if action := picked(tell.host, tell.state, option, ticks):
        lines = [
            tag("b", tell.action(action).removesuffix(".")),
            tag("small", forecast(tell, action)),
        ]
    elif ticks:
        lines = [tag("span", visit.say("Those cannot be picked together."))]
    else:
        lines = [tag("span", visit.say("Tick one or more, then tap here."))]
    advice = [tag("p", tell.voice(one), class_="hint") for one in _forecast(tell.state, None)]
    go = tell.option(lines, "pick", path, "primary" if action else "idle")
    return listed([tag("div", *boxes, class_="pieces"), *advice, go], "")


def _inside(tell: Teller, option: Option, path: str) -> Markup:
    if option.pieces:
        return _picker(tell, option, path)
    price = _price(tell, option)
    buttons = (_button(tell, one, f"{path}.{n}", price) for n, one in enumerate(option.inner))
    return tag("div", *buttons, class_="options")


def _opened(tell: Teller, trail: Sequence[Option], path: str, *before: Markup) -> Markup:
    title = listed(filter(None, (_title(tell, one) for one in trail)), " · ")
    heading = tag("p", tag("b", title), *_notes(tell, trail[-1]), id=f"title-{path}")
    top = tag("div", *before, heading, class_="trail") if title or before else None
    inside = _inside(tell, trail[-1], path)
    return tag("div", top, inside, role="group", aria_labelledby=top and f"title-{path}")


def menu(tell: Teller, path: str) -> tuple[Markup, Sequence[Piece]]:
    """The options that `path` leads to, and the pieces that are shown among them."""
    options = options_in(tell.host, tell.state)
    if trail := along(options, path):
        parts = path.split(".")[: len(trail)]
        is_from_top = len(trail) == 2 and is_at_hand(tell.host, trail[0])
        above = "" if is_from_top else ".".join(parts[:-1])
        back = tell.button(tell.visit.say("Back"), "menu", above, "back")
        return _opened(tell, trail, ".".join(parts), back), trail[-1].pieces
    at_hand = [one for one in options if is_at_hand(tell.host, one)]
    opened = (_opened(tell, [one], str(n)) for n, one in enumerate(at_hand))
    rest = [_button(tell, one, str(n), "") for n, one in enumerate(options) if n >= len(at_hand)]
    shown = listed([*opened, tag("div", *rest, class_="options")], "")
    return shown, [piece for one in at_hand for piece in one.pieces]
