"""The legal actions as a short numbered list."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from rich.cells import cell_len

from ... import back_in_time as bit
from ..._engine.actions import Action, Drawn, verb_of
from ..._text.phrases import N_, Name, count, say
from ..terminal import show
from ..words import inert
from .voice import WIDTH, Mistake, Voice

_PAGE = 12
_GROUPS = {
    "move": N_("Move with a tile"),
    "walk": N_("Take a step"),
    "add-dice": N_("Add dice"),
    "reroll": N_("Reroll"),
    "modify": N_("Modify the roll"),
    "discard": N_("Discard a tile"),
    "drive": N_("Drive"),
    "time-travel": N_("Travel through time"),
    "move-biff": N_("Move Biff"),
    "remove-paradoxes": N_("Remove Paradox tokens"),
    "ripple": N_("Ripple a die"),
    "reclaim": N_("Take back a die"),
}
Entry = list[Action[Any]]
"""One action, or a group that opens as a list of its own."""


class Menu:
    def __init__(self, voice: Voice, actions: Sequence[Action[Any]]) -> None:
        self._voice, self._shown = voice, 0
        groups: dict[object, Entry] = {}
        for action in actions:
            goal = (action.challenge, action.target) if isinstance(action, bit.Attempt) else None
            groups.setdefault((type(action), goal), []).append(action)
        parts = [[[action] for action in group] for group in groups.values()]
        # Steps are taken most often, so they are the last to fold away.
        for part in sorted(parts, key=lambda p: (verb_of(type(p[0][0])) == "walk", -len(p))):
            crowded = sum(map(len, parts)) > _PAGE or isinstance(part[0][0], bit.Attempt)
            if crowded and len(parts) > 1 and len(part) > 2:
                part[:] = [[action for (action,) in part]]
        self.entries = [entry for part in parts for entry in part]

    def entry(self, number: str) -> Entry:
        if not self._shown:
            raise Mistake(say("There is no numbered list to choose from."))
        if len(number) > 9 or not 1 <= int(number) <= len(self.entries):
            raise Mistake(say("Choose a number from 1 to {n}.", n=len(self.entries)))
        return self.entries[int(number) - 1]

    def show(self, *, onward: bool = False) -> None:
        first = self._shown if onward and self._shown < len(self.entries) else 0
        left = len(self.entries) - first
        self._shown = first + (left if left <= _PAGE + _PAGE // 2 else _PAGE)
        for n, entry in enumerate(self.entries[first : self._shown], first + 1):
            text, *overflow = wrap(inert(self._label(entry)), WIDTH - 5) or [""]
            gap = max(2, 44 - cell_len(text))
            notation = " " * gap + str(entry[0])
            fits = len(entry) == 1 and not overflow and 5 + cell_len(text + notation) <= WIDTH
            show((f"{n:>3}  ", "bold cyan"), text, (notation * fits, "dim"))
            for line in overflow:
                show(line, indent=5)
        if rest := len(self.entries) - self._shown:
            template = N_("and {n} more: type more, or an action such as {example}")
            self._voice.tell(
                say(template, n=rest, example=Name(str(self.entries[-1][0]))), "dim", 5
            )

    def _label(self, entry: Entry) -> str:
        first, voice = entry[0], self._voice
        if isinstance(first, Drawn) and len(entry) == 1:
            return voice.text(say("{card}", card=first.card))
        if len(entry) == 1:
            return voice.describe(first).removesuffix(".")
        verb = verb_of(type(first))
        title: object = say(_GROUPS[verb]) if verb in _GROUPS else Name(verb)
        if isinstance(first, bit.Attempt):
            title = say("Attempt {what}", what=first.target or first.challenge)
        ways = count(len(entry), "{n} way", "{n} ways")
        return voice.text(say("{title}... ({ways})", title=title, ways=ways))
