"""Fields for any value of a rules file, made from its type. A new effect appears by itself.

    menus = Menus(visit, game, rules)
    shape = menus.shapes.field(TroubleCard, "reward")   # or .of(a type), or .record(a class)
    spot = Spot("reward", (game.name, "trouble", id_, "reward"))
    data = menus.read(shape, spot, data)                # what was typed, chosen or pressed
    menus.errors = [(problem.place, words), ...]        # each is drawn at its nearest field
    visit.show(menus.draw(shape, spot, data, label))
    menus.refocus()

`data` is plain TOML data, or `None` if it is not given. Only what the person changed is changed,
and what the menus cannot show is kept. Their buttons' verb is `menu`.
"""

from ..._engine.ruleset import Ruleset
from ..._game import AnyGame
from ..visit import Visit
from .deriving import Shapes
from .form import Form, Shape, Spot

__all__ = ["Menus", "Shape", "Spot"]


class Menus(Form):
    def __init__(self, visit: Visit, game: AnyGame, rules: Ruleset) -> None:
        """`rules` supply the locations, cards and counters that can be chosen."""
        super().__init__(visit)
        self.shapes = Shapes(game, rules, visit.lang)

    def refocus(self) -> None:
        """After the drawing is shown, move on from a button that added or removed something."""
        if self.focus:
            self.visit.focus(self.focus)
