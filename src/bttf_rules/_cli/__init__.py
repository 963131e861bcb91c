"""The command line. This module imports no extra, so that it can name a missing one."""

import io
import sys
from collections.abc import Sequence

from .._core.errors import Error, FileError
from .._core.extras import needs
from .words import inert

BAD_INPUT, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command, and exit with its code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot encode must not cost the whole report.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with needs("cli"):
            from .app import app
        app(arguments, prog_name="bttf-rules")
    except Error as error:
        for mistake in error.problems if isinstance(error, FileError) else [error]:
            print(f"error: {inert(mistake)}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
