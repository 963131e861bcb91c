"""Why an action is illegal, before it is put into words."""

from .._text.errors import IllegalAction
from .._text.phrases import Namer, Phrase, bind, say
from .ruleset import Ruleset
from .state import Table

_SEATS = ("seat", "owner", "giver", "receiver")


class Refusal:
    """A refusal under `clause`. A value called `cause` is the card or house rule behind it."""

    __slots__ = ("clause", "template", "values")

    def __init__(self, clause: str, template: str, /, **values: object) -> None:
        self.clause, self.template, self.values = clause, template, values

    def error(self, table: Table) -> IllegalAction:
        reason = bind(Phrase(self.template, tuple(self.values.items())), namer(table.rules, table))
        cause = self.values.get("cause")
        return IllegalAction(self.clause, reason, cause if isinstance(cause, str) else None)


refuse = Refusal


def namer(rules: Ruleset, table: Table | None) -> Namer:
    """Names ids from the ruleset, and seats from the table if there is one."""

    def name(key: str, value: object) -> object:
        if key in _SEATS and isinstance(value, int):
            if table is None or not 0 <= value < len(table.players):
                return say("player {n}", n=value + 1)
            value = table.players[value].id
        return rules._name(key, table._located(key, value) if table else value)

    return name
