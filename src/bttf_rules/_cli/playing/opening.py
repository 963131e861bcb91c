"""From the command's options and the files on disk to a game that is ready to play."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..._core.errors import ArgumentError, SaveError
from ..._core.game import package_of
from ..._core.state import State
from ..._core.text import N_, Name, Phrase, say
from ..._core.writing import check_writable
from ..._rules_files import read_document
from ..._saving.calls import load
from ..inputs import Inputs
from .voice import Voice


def refusal(voice: Voice, phrase: Phrase) -> ArgumentError:
    return ArgumentError(voice.text(phrase))


def existing(voice: Voice, path: Path, kind: type) -> Any:
    """What a file that is about to be written holds. Anything of another kind is left alone."""
    try:
        check_writable(path)
        return load(path, kind) if path.exists() else None
    except OSError as error:
        template, reason = N_("{path} cannot be written: {reason}"), error.strerror or ""
    except SaveError as error:
        template = N_("{path} is left as it is ({reason}); name another file")
        reason = error.problems[0].message
    raise refusal(voice, say(template, path=Name(str(path)), reason=Name(reason)))


def wants_to_resume(voice: Voice, path: Path, saved: State, game: str) -> bool | None:
    """Whether to go on with an unfinished game or to replace it; `None` for neither."""
    name = Name(str(path))
    if saved.rules.game == game and voice.confirm(
        say("{path} holds an unfinished game. Go on with it?", path=name)
    ):
        return True
    if voice.confirm(say("Overwrite the unfinished game in {path}?", path=name)):
        return False
    voice.tell(say("Nothing is changed. To keep both games, use --save with another file."))
    return None


def new_state(
    game: str,
    *,
    players: str,
    difficulty: str | None,
    seed: int | None,
    files: Sequence[str],
    cards: str | None,
    table: bool,
) -> Any:
    if cards and os.path.exists(cards) and game in read_document(cards)[1]:
        files = [*(f for f in files if os.path.realpath(f) != os.path.realpath(cards)), cards]
    with Inputs() as inputs:
        rules = inputs.rules(game, inputs.sections(files, [game]))
        levels = inputs.difficulties([difficulty] if difficulty else [], [game])
    by_count = players.strip().isdecimal() and len(players) < 9
    return package_of(game).new_game(
        int(players) if by_count else players.replace(",", " ").split(),
        rules=rules,
        seed=None if table else secrets.randbelow(10**9) if seed is None else seed,
        **({"difficulty": levels[0]} if levels else {}),
    )


def seated_bots(typed: Sequence[str], state: State) -> dict[str, str]:
    """The bot in each seat, from values such as "doc", "2=search" and "all"."""
    ids, bots = [player.id for player in state.players], dict[str, str]()
    seats = {id: [id] for id in ids} | {str(n): [id] for n, id in enumerate(ids, 1)}
    seats |= {"all": ids, "none": []}
    with Inputs() as inputs:
        for one in ",".join(typed).split(",") if typed else ():
            who, _, bot = one.partition("=")
            chosen = seats.get(inputs.word("--bot", who, seats), [])
            bots |= dict.fromkeys(chosen, inputs.bot(bot or "default"))
    return bots
