"""What a misreading remembers for the rest of a turn, where no law can see it.

A law would object to any new entry in a state, whatever the reading then did with it. So the
notes ride on the turn's number, which still equals the plain number.
"""


class _NotedTurn(int):
    notes: tuple


def notes(table):
    return getattr(table.turn, "notes", ())


def note(draft, *things):
    turn = _NotedTurn(draft.turn)
    turn.notes = (*notes(draft), *things)
    draft.turn = turn
