"""Changing what an action or a challenge costs."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, ClassVar

from attrs import frozen

from .._text.phrases import N_, Phrase, Worded, count, fault, say
from .fields import ONE_OR_MANY, Between, Id

ANY, FREE = "any", "free"
DEAREST = 40
Icons = Annotated[tuple[Id, ...], ONE_OR_MANY, Between(0, 10)]


@frozen
class Price:
    """A named answer to the `cost` decision. Its parts apply in the order of its fields."""

    _short: ClassVar[str] = "needs"

    needs: Icons | None = None
    """The whole cost, in place of the printed one. It may be "free"."""
    remove: Icons = ()
    more: Annotated[int, Between(-10, 10)] = 0
    """So many more of the cost's first symbol. Fewer, if negative, are taken off its end."""
    add: Icons = ()

    def problems(self) -> list[Worded]:
        return [fault("give `needs`, `remove`, `more` or `add`")] if self == Price() else []

    def _named(self) -> list[str]:
        return [icon for icon in (*(self.needs or ()), *self.remove, *self.add) if icon != FREE]

    def _applied(self, cost: Iterable[str]) -> tuple[str, ...]:
        icons = list(cost if self.needs is None else self.needs)
        for icon in self.remove:
            if icon in icons:
                icons.remove(icon)
        icons = [icon for icon in icons if icon != FREE]
        icons = icons[: max(0, len(icons) + self.more)] + (icons[:1] or [ANY]) * self.more
        return tuple(icon for icon in (*icons, *self.add) if icon != FREE)[:DEAREST]

    def _words(self, action: str) -> Iterator[Phrase]:
        if self.needs is not None:
            icons = tuple(icon for icon in self.needs if icon != FREE)
            template = N_("{action} needs {icons}") if icons else N_("{action} is free")
            yield say(template, action=action, icons=icons)
        if self.remove:
            yield say("{action} is spared {icons}", action=action, icons=self.remove)
        if self.more:
            symbols = count(abs(self.more), "{n} symbol", "{n} symbols")
            template = (
                N_("{action} needs {n} more") if self.more > 0 else N_("{action} needs {n} less")
            )
            yield say(template, action=action, n=symbols)
        if self.add:
            yield say("{action} also needs {icons}", action=action, icons=self.add)


def repriced(
    prices: Mapping[str, Price], tags: Iterable[str], cost: Iterable[str]
) -> tuple[str, ...]:
    """A cost after the price of each of its action's tags."""
    for tag in tags:
        cost = prices[tag]._applied(cost) if tag in prices else cost
    return tuple(cost)


def price_words(prices: Mapping[str, Price]) -> Iterator[Phrase]:
    return (words for action, price in prices.items() for words in price._words(action))
