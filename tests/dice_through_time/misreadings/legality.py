"""Edits that take actions away or add some, in `legal_actions` and `why_not` alike."""

from tests.misreadings.entries import prepend, replace


def forbid(clause, condition):
    """Refuse each `action` that is otherwise legal, if `condition` is true of it and `table`."""
    return (
        replace(
            "Waits.refusal",
            "self._shirking(table, action) if table._in_force.obligations else None",
            f"OLD or (refuse({clause!r}, 'it is misread') if {condition} else None)",
        ),
        replace(
            "Machine.legal", "tuple(found)", "(*(a for a in OLD if not self.refusal(state, a)),)"
        ),
    )


def permit(actions, perform=None, **helpers):
    """Allow the `actions` of a `table` too. `perform` carries out such an `action` on `draft`."""
    extra = f"(lambda table: {actions})"
    edits = [
        prepend("Waits.refusal", f"if action in {extra}(table): return None", **helpers),
        replace(
            "Machine.legal",
            "tuple(found)",
            f"(*dict.fromkeys([*OLD, *{extra}(state)]),)",
            **helpers,
        ),
    ]
    if perform:
        edits.append(prepend("Waits.answer", f"if action in {extra}(draft): {perform}", **helpers))
    return edits
