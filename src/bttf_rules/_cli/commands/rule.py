"""`bttf-rules rule`."""

from typing import Annotated

from attrs import asdict
from typer import Argument, Exit, Option

from ..._terminal.printing import note, show_json
from ..._terminal.voice import Speaker, language
from ..._text.phrases import Name, say
from .. import options
from ..inputs import Inputs
from ..playing.clause_text import find, show_clauses


def rule(
    words: Annotated[list[str], Argument(metavar="WORDS", help="Plain words, or a clause's id.")],
    game: Annotated[str | None, Option(metavar="GAME", help=options.ONLY_GAME)] = None,
    limit: Annotated[int, Option(metavar="N", help="The most clauses to show.")] = 3,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Look up a rule by plain words or by id.

    Exits with 1 if nothing is found.
    """
    voice, query = Speaker(language(lang)), " ".join(words)
    with Inputs() as inputs:
        game = None if game is None else inputs.game("--game", game)
        inputs.at_least("--limit", limit, 1)
        if not query.strip():
            inputs.refuse("WORDS", voice.text(say("give at least one word")))
    found = find(query, game, voice.lang)
    if as_json:
        shown = [asdict(clause) for clause in found[:limit]]
        show_json({"query": query, "matches": len(found), "clauses": shown})
    elif found:
        show_clauses(voice, found, limit)
    else:
        note(voice.text(say("No clause matches “{words}”. Try fewer words.", words=Name(query))))
    if not found:
        raise Exit(1)
