"""Using the player without a browser."""

import json

import bttf_rules as bttf
from bttf_rules._site.links import link, packed
from bttf_rules._site.playing import keeping
from tests.site.client import Client

BIT, DTT = "back-in-time", "dice-through-time"


class Player(Client):
    def __init__(self, link="", **more):
        super().__init__("play", link=link, **more)

    def reload(self):
        """A new page has a new worker, which remembers nothing."""
        keeping._latest.clear()
        super().reload()

    def button(self, words):
        [found] = [
            one
            for one in self.page.select("button[value]")
            if " ".join(one.get_text(" ").split()).startswith(words)
        ]
        return found

    def tap(self, *labels):
        for words in labels:
            self.press(self.button(words)["value"])

    def do(self, *notations):
        """As if by the button, wherever in the menu that is."""
        for notation in notations:
            self.send(f"do {self.mark} {notation}")
            assert not self.alert

    @property
    def mark(self):
        return self.fields["path"][0].split()[0]

    @property
    def options(self):
        return [" ".join(one.get_text().split()) for one in self.page.select(".option b")]

    @property
    def file(self):
        self.downloads.clear()
        self.send("download")
        [text] = self.downloads.values()
        return text

    @property
    def state(self):
        """The position in the game's download, without a seed."""
        saved = bttf.loads(self.file)
        return saved.final if isinstance(saved, bttf.Record) else bttf.with_seed(saved, None)

    @property
    def games(self):
        return [json.loads(text) for key, text in self.stored.items() if key.startswith("play/")]


def started(game, seats=("person", "person"), seed=5, rule="", **more):
    player = Player(link(game=game, rule=packed(rule)) if rule else link(game=game), **more)
    typed = {f"by-{n}": [by] for n, by in enumerate(seats)}
    player.send("start", typed | {"players": [str(len(seats))], "seed": [str(seed)]})
    player.press("tab game")  # Drawing the board at every tap would slow the tests.
    return player


def opened(state, **more):
    player = Player(**more)
    player.upload("game-file", "game.json", bttf.dumps(state).encode())
    player.press("tab game")
    return player


def house_rule(game, *lines):
    return "\n".join(["format = 1", f"[{game}.rule.ours]", *lines])
