"""What the tests of the box tool share."""

from pathlib import Path

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._site.rulesets import box_rules
from bttf_rules._site.visit import Request, Visit
from tests.site.client import Client

BIT, DTT = "back-in-time", "dice-through-time"
STANDARD = {BIT: bit.STANDARD, DTT: dtt.STANDARD}
RELEASED = Path(__file__).parents[1] / "saving/released/71c8547"


class Owner(Client):
    def __init__(self, game, at="", lang="en", stored=None):
        super().__init__("box", lang, f"game={game}&at={at}", stored)
        self.game = game

    def go(self, at=""):
        self.link = f"game={self.game}&at={at}"
        self.reload()
        return self

    def enter(self, **fields):
        for name, value in fields.items():
            self.fill(name, value)

    def tap(self, field, *symbols):
        for symbol in symbols:
            self.press(f"menu {field}:add-{symbol}")

    def choose(self, verb):
        """Press the first button of a kind, whatever its argument."""
        self.press(next(action for action in self.actions if action.startswith(verb)))

    def open_file(self, text, name="box.toml"):
        self.go().upload("upload", name, text if isinstance(text, bytes) else text.encode())

    @property
    def file(self):
        return self.stored.get(f"box/{self.game}")

    @property
    def rules(self):
        """What the other tools play with."""
        visit = Visit(Request(tool="play", action="open", stored=self.stored), print)
        return box_rules(visit, self.game)

    def downloaded(self, folder):
        self.go().press("download")
        path = folder / f"my-{self.game}-box.toml"
        path.write_text(self.downloads[path.name], "utf-8")
        return bttf.load_rules(path, base=STANDARD[self.game])
