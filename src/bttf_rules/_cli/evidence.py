"""The games behind a verdict, as record files."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from .._api.saves import dumps
from ..lab import Report
from .claims import claim
from .inputs import Inputs


def make_folder(inputs: Inputs, folder: str) -> None:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        inputs.refuse("--records", f"cannot make the folder {folder}: {reason}")


def keep_games(folder: Path, report: Report) -> Iterator[str]:
    """Write each game, under a name that no other file has, and give its path."""
    for games in report.evidence:
        for end, record in (("won", games.won), ("lost", games.lost)):
            if record is None:
                continue
            stem, text = f"{report.game}-{games.players}p-{end}", (dumps(record) + "\n").encode()
            files = (claim(folder / f"{stem}{f'-{n}' * (n > 1)}.json") for n in count(1))
            file = next(file for file in files if file.content in (b"", text))
            file.write(text)
            yield str(file.path)
