"""The legal actions as a short numbered list."""

from collections.abc import Sequence
from textwrap import wrap

from rich.cells import cell_len

from ..._engine.actions import Action, Drawn, verb_of
from ..._engine.state import State
from ..._hosting.host import Host
from ..._terminal.printing import WIDTH, show
from ..._terminal.text import escaped
from ..._terminal.voice import Mistake, Voice
from ..._text.phrases import N_, Name, count, say

_PAGE = 12
Group = list[Action[State]]
"""One action, or a group that opens as a list of its own."""


class Menu:
    def __init__(self, host: Host[State], voice: Voice, actions: Sequence[Action[State]]) -> None:
        self._host, self._voice, self._shown = host, voice, 0
        groups: dict[object, Group] = {}
        for action in actions:
            groups.setdefault((type(action), host.goal(action)), []).append(action)
        parts = [[[action] for action in group] for group in groups.values()]
        last_to_fold = next(iter(host.groups))
        for part in sorted(parts, key=lambda p: (verb_of(type(p[0][0])) == last_to_fold, -len(p))):
            crowded = sum(map(len, parts)) > _PAGE or host.goal(part[0][0])
            if crowded and len(parts) > 1 and len(part) > 2:
                part[:] = [[action for (action,) in part]]
        self.entries = [entry for part in parts for entry in part]

    def entry(self, number: str) -> Group:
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
            text, *overflow = wrap(escaped(self._label(entry)), WIDTH - 5) or [""]
            gap = max(2, 44 - cell_len(text))
            notation = " " * gap + str(entry[0])
            fits = len(entry) == 1 and not overflow and 5 + cell_len(text + notation) <= WIDTH
            show((f"{n:>3}  ", "bold cyan"), text, (notation * fits, "dim"))
            for line in overflow:
                show(line, indent=5)
        if rest := len(self.entries) - self._shown:
            template = N_("and {n} more: type more, or an action such as {example}")
            example = Name(str(self.entries[-1][0]))
            self._voice.tell(say(template, n=rest, example=example), "dim", 5)

    def _label(self, entry: Group) -> str:
        first, voice = entry[0], self._voice
        if isinstance(first, Drawn) and len(entry) == 1:
            return voice.text(say("{card}", card=first.card))
        if len(entry) == 1:
            return voice.describe(first).removesuffix(".")
        title = self._host.title(first) or Name(verb_of(type(first)))
        ways = count(len(entry), "{n} way", "{n} ways")
        return voice.text(say("{title}... ({ways})", title=title, ways=ways))
