"""The command line. This module imports no extra, so that it can name a missing one."""

import sys
import traceback
from collections.abc import Sequence

from .._terminal.text import escaped
from .._text.errors import Error, FileError
from .._text.extras import needs
from .streams import safe_output

NOT_DONE, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command, and exit with its code."""
    with safe_output():
        try:
            with needs("cli"):
                from .app import app
            app(arguments, prog_name="bttf-rules")
        except Error as error:
            for mistake in error.problems if isinstance(error, FileError) else [error]:
                print(f"error: {escaped(mistake)}", file=sys.stderr)
            sys.exit(NOT_DONE)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        except Exception:
            # Python's own exit code would be 1, which here is a verdict.
            traceback.print_exc()
            sys.exit(NOT_DONE)
