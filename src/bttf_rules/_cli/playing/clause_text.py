"""Clauses, for the terminal."""

from collections.abc import Sequence

from ..._terminal.printing import show
from ..._terminal.voice import Speaker
from ..._text.clauses import Basis, Clause
from ..._text.phrases import Name, count, say
from ..._text.search import clauses

_BASES = {
    Basis.PRINTED: say("Printed in the rulebook."),
    Basis.INFERRED: say("Inferred from the rulebook."),
    Basis.RULING: say("Our ruling: the rulebook does not settle it."),
    Basis.DEPARTURE: say("Our departure: the rulebook's words say otherwise."),
}


def find(words: str, game: str | None, lang: str) -> list[Clause]:
    """The clauses for some words or an id, best first. A whole id gives that clause alone."""
    found = list(clauses(words, lang, game=game))
    return [c for c in found if c.id == words.strip().lower()] or found


def show_clauses(voice: Speaker, found: Sequence[Clause], most: int) -> None:
    for number, clause in enumerate(found[:most]):
        if number:
            show()
        show((clause.title, "bold"), "  ", (clause.id, "cyan"))
        show(" ".join(clause.text.split()), indent=2)
        voice.tell(_BASES[clause.basis], "dim", 2)
        if clause.basis in (Basis.RULING, Basis.DEPARTURE) and clause.reason:
            voice.tell(say("Why: {reason}", reason=Name(" ".join(clause.reason.split()))), "dim", 2)
        if clause.rulebook:
            headings = Name("; ".join(clause.rulebook))
            voice.tell(say("In the rulebook, see: {headings}", headings=headings), "dim", 2)
        if clause.see_also:
            voice.tell(say("See also: {ids}", ids=Name(", ".join(clause.see_also))), "dim", 2)
        if clause.cited_by:
            voice.tell(say("Cited by: {ids}", ids=Name(", ".join(clause.cited_by))), "dim", 2)
    if rest := found[most:]:
        show()
        more = count(len(rest), "{n} more clause matches", "{n} more clauses match")
        ids = Name(", ".join(clause.id for clause in rest[:3]))
        voice.tell(say("{more}; the next best: {ids}", more=more, ids=ids), "dim")
