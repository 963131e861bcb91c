"""The cookbook page: each file of examples/cookbook, with its reading."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import bttf_rules as bttf
from bttf_rules._games import GAMES, game_named
from bttf_rules._presenting.words import TITLES

_FOLDER = Path(__file__).parents[2] / "examples/cookbook"
_CARDS = "Cards"
_INTRODUCTION = """\
House rules and card effects of the kind that players ask for, model-written from the rulebooks.
Each is a file in `examples/cookbook/`, with a test of its behaviour in `tests/cookbook/`. Under
it is its *reading*: what `bttf.describe` makes of its data, without looking at its `text`.

[House rules](house-rules.md) explains the ideas, and [the vocabulary](vocabulary.md) lists every
word. To see what a file does to the game:

```console
$ bttf-rules verify examples/cookbook/thick-skin.toml
```"""
_ABOUT_CARDS = """\
Cards have the same words as house rules. These are stand-ins, and each displaces a bundled card
of its pile, as [your own cards](your-box.md) do."""


class _Recipe(NamedTuple):
    section: str
    title: str
    file: str
    text: str
    readings: list[str]


def cookbook() -> Iterator[str]:
    recipes = [_recipe(path) for path in sorted(_FOLDER.glob("*.toml"))]
    yield from ("# Cookbook", _INTRODUCTION)
    for section in (*(TITLES[game] for game in GAMES), _CARDS):
        yield f"## {section}"
        if section == _CARDS:
            yield _ABOUT_CARDS
        for recipe in (one for one in recipes if one.section == section):
            yield f"### {recipe.title}"
            yield f"```toml\n# {recipe.file}\n{recipe.text}```"
            yield "\n>\n".join(f"> {reading}" for reading in recipe.readings)


def _recipe(path: Path) -> _Recipe:
    text = path.read_text("utf-8")
    data = tomllib.loads(text)
    [name] = (game for game in GAMES if game in data)
    [(table, entries)] = data[name].items()
    game = game_named(name)
    state = game.new_game(2, seed=None, rules=bttf.load_rules(path, base=game.standard))
    readings = [bttf.describe(id_, state) for id_ in entries]
    section = TITLES[name] if table == "rule" else _CARDS
    return _Recipe(section, next(iter(entries.values()))["name"], path.name, text, readings)
