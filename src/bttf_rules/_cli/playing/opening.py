"""From the command's options and the files on disk to a game that is ready to play."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..._core.errors import ArgumentError, SaveError
from ..._core.game import package_of
from ..._core.state import State
from ..._core.text import N_, Name, Phrase, say, slug
from ..._core.writing import check_writable
from ..._rules_files import read_document
from ..._saving.calls import load
from ...lab._bots import BOTS
from ..inputs import Inputs
from ..terminal import show
from .session import Session, notes_path, resumed
from .voice import Voice


def _refusal(voice: Voice, phrase: Phrase) -> ArgumentError:
    return ArgumentError(voice.text(phrase))


def check_apart(voice: Voice, save: Path, record: str | None, cards: str | None) -> None:
    """Refuse to write two things to one file."""
    # A folder such as "/" has no name to give its notes; `existing` refuses it.
    notes = notes_path(save) if save.name else None
    written = [os.path.realpath(file) for file in (save, notes, record, cards) if file]
    if len(set(written)) < len(written):
        raise _refusal(voice, say("--save, --record and --cards each need their own file"))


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
    raise _refusal(voice, say(template, path=Name(str(path)), reason=Name(reason)))


def wants_to_resume(voice: Voice, path: Path, saved: State, game: str) -> bool | None:
    """Whether to go on with an unfinished game or to replace it; `None` for neither."""
    name = Name(str(path))
    try:
        if saved.rules.game == game and voice.confirm(
            say("{path} holds an unfinished game. Go on with it?", path=name)
        ):
            return True
        if voice.confirm(say("Overwrite the unfinished game in {path}?", path=name)):
            return False
    except EOFError:
        show()
        template = N_("{path} holds an unfinished game; use --resume, --new or --save")
        raise _refusal(voice, say(template, path=name)) from None
    voice.tell(say("Nothing is changed. To keep both games, use --save with another file."))
    return None


def saved_session(
    voice: Voice, path: Path, saved: State | None, game: str, *, table: bool
) -> Session:
    if saved is None or saved.rules.game != game:
        raise _refusal(voice, say("{path} holds no such game", path=Name(str(path))))
    session = resumed(saved, path)
    if table and not session.at_table:
        raise _refusal(voice, say("the saved game has its own dice; leave out --table"))
    return session


def with_cards(game: str, files: Sequence[str], cards: str | None, *, table: bool) -> Sequence[str]:
    """The rules files, and last the owner's cards if some are for this game."""
    # Cards are entered only at a table, so only there may their file be still to come.
    if not cards or (table and not os.path.exists(cards)) or game not in read_document(cards)[1]:
        return files
    return [*(file for file in files if os.path.realpath(file) != os.path.realpath(cards)), cards]


def new_state(
    game: str,
    players: str | None,
    difficulty: str | None,
    files: Sequence[str],
    *,
    seed: int | None,
    table: bool,
) -> Any:
    with Inputs() as inputs:
        rules = inputs.rules(game, inputs.sections(files, [game]))
        levels = inputs.difficulties([] if difficulty is None else [difficulty], [game])
    if seed is None and not table:
        seed = secrets.randbelow(10**9)
    level = {"difficulty": levels[0]} if levels else {}
    return package_of(game).new_game(_seats(players), rules=rules, seed=seed, **level)


def _seats(typed: str | None) -> int | list[str]:
    if typed is None:
        return 2
    is_count = typed.strip().isdecimal() and len(typed) < 9
    return int(typed) if is_count else typed.replace(",", " ").split()


def seated_bots(typed: Sequence[str], state: State) -> dict[str, str]:
    """The bot in each seat, from values such as "doc", "2=search" and "all"."""
    ids = [player.id for player in state.players]
    bots: dict[str, str] = {}
    seats = {id: [id] for id in ids} | {str(n): [id] for n, id in enumerate(ids, 1)}
    seats |= {"all": ids, "none": []}
    with Inputs() as inputs:
        for one in ",".join(typed).split(","):
            who, _, bot = one.partition("=")
            if (name := slug(one)) in BOTS and name not in seats:
                hint = f"--bot all={name} for every seat, or --bot {ids[-1]}={name} for one"
                inputs.refuse("--bot", f"{name!r} needs a seat; type {hint}")
                continue
            chosen = seats.get(inputs.word("--bot", who, seats), [])
            bots |= dict.fromkeys(chosen, inputs.bot(bot or "default"))
    return bots
