"""The file behind `--rows`."""

import os
import re
from collections.abc import Iterable, Sequence

from .._terminal.printing import note
from .._text.errors import SaveError
from ..lab._rows import Rows, as_csv, as_json
from .claims import Claim, claim
from .inputs import Inputs

_WRITERS = {".csv": as_csv, ".json": as_json}
_EARLIER_ROWS = re.compile(rb'(side,)?game,players,|\[\n\{("side": "\w+", )?"game": ')


def claim_rows(
    inputs: Inputs, path: str | None, others: Iterable[str], force: bool
) -> Claim | None:
    """Refuse, before any work, a file that cannot be written or would replace the user's data."""
    if path is None:
        return None
    try:
        if os.path.splitext(path)[1].lower() not in _WRITERS:
            mistake = f"{path} must end in .csv or .json"
        elif os.path.realpath(path) in map(os.path.realpath, others):
            mistake = f"{path} is named for something else too; choose another name"
        elif not (file := claim(path)).content or force or _EARLIER_ROWS.match(file.content):
            return file
        else:
            mistake = f"{path} holds something else; choose another name, or pass --force"
    except SaveError as error:
        mistake = f"cannot write {path}: {error.problems[0].message.split(': ')[-1]}"
    inputs.refuse("--rows", mistake)
    return None


def write_rows(file: Claim, results: Sequence[Rows]) -> None:
    if not results:
        note(f"No games were played, so {file.path} was not written")
        return
    rows = (row for result in results for row in result._cells())
    file.write(_WRITERS[file.path.suffix.lower()](rows))
    note(f"Wrote {file.path}")
