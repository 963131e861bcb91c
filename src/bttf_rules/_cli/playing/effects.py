"""A card's effects, typed on one line: "move george clockwise 2, biff 1"."""

import re
from typing import Any

from ..._engine.fields import file_keys
from ..._games import game_named
from ..._text.phrases import N_, Name, say, slug
from .names import named
from .voice import Mistake, Voice


def read_effects(voice: Voice, typed: str, *, lasting: bool) -> dict[str, Any]:
    """The keys `do`, and with `lasting` also `ban` and `adjust`, as a rules file has them."""
    effects = game_named(voice.state.rules.game).schema.effects
    known = {next(iter(keys)): list(keys) for keys in map(file_keys, effects)}
    listed, *manual = re.split(r"(?:^|[,;])\s*manual\b:?", typed, maxsplit=1, flags=re.IGNORECASE)
    found: dict[str, Any] = {"do": []}
    for part in re.split("[,;]", listed):
        if not part.strip():
            continue
        first, *words = part.split()
        verb = slug(first)
        if verb in known:
            found["do"].append(_effect(voice, known[verb], words))
        elif lasting and verb == "ban":
            found.setdefault("ban", []).append(slug(" ".join(words)))
        elif lasting and verb == "adjust" and len(words) > 1:
            found.setdefault("adjust", {})[slug(" ".join(words[:-1]))] = _value(voice, words[-1:])
        else:
            verbs = Name(", ".join([*known, *(["ban", "adjust"] * lasting)]))
            template = N_(
                "“{typed}” is not an effect. Use {verbs}; or type manual and the card's own words."
            )
            raise Mistake(say(template, typed=Name(first), verbs=verbs))
    found["do"] += [{"manual": text.strip()} for text in manual]
    return found


def spelled(entry: dict[str, Any]) -> str:
    """The line that `read_effects` reads as this entry's `do`, `ban` and `adjust`."""
    bans, effects = (
        value if isinstance(value := entry.get(key, []), list) else [value] for key in ("ban", "do")
    )
    parts = [f"ban {action}" for action in bans]
    parts += [f"adjust {key} {by}" for key, by in entry.get("adjust", {}).items()]
    for effect in effects:
        parts.append(" ".join(k if v is True else f"{k} {v}" for k, v in effect.items()))
    return ", ".join(parts)


def _effect(voice: Voice, keys: list[str], words: list[str]) -> dict[str, object]:
    """Each key takes the words up to the next key."""
    given: dict[str, list[str]] = {keys[0]: []}
    for word in words:
        if slug(word) in keys and slug(word) not in given:
            given[slug(word)] = []
        else:
            given[list(given)[-1]].append(word)
    return {key: _value(voice, value) for key, value in given.items()}


def _value(voice: Voice, words: list[str]) -> object:
    text = " ".join(words)
    if re.fullmatch(r"[+-]?[0-9]{1,9}", text):
        return int(text)
    if not text:
        return True
    return next(iter(named(voice, text, voice.state.rules._components)), text)
