"""The site's tools, which run in the browser's worker. `docs/_static/tools` is their client.

A tool is a function of a `Visit`. It keeps nothing between calls, so any worker can answer any
request, and a stopped worker loses nothing.
"""

import json
from collections.abc import Callable

from .._api.describing import describe
from .._text.errors import ArgumentError, Error
from .._text.phrases import quoted
from .rulesets import BrokenBox
from .visit import Message, Request, Upload, Visit

Tool = Callable[[Visit], None]


def _tool(name: str) -> Tool:
    """Each is imported when it is first opened."""
    match name:
        case "box":
            from .box import box

            return box
        case "play":
            from .playing import play

            return play
        case "try":
            from .trying import trying

            return trying
        case "settle":
            from .settling import settle

            return settle
        case _:
            raise ArgumentError(f"there is no tool {quoted(name)}")


def answer(request: Request, send: Callable[[Message], None]) -> None:
    """Run the tool that a request names. An error that it lets through is shown above it."""
    visit = Visit(request, send)
    try:
        _tool(request.tool)(visit)
    except BrokenBox as error:
        visit.alert(str(error), error.way_out)
    except Error as error:
        visit.alert(describe(error, lang=visit.lang))


def answer_json(request: str, data: bytes, send: Callable[[str], None]) -> None:
    """The worker's way in. `data` is the content of the file that the request names, if any."""
    given = json.loads(request)
    name = given.pop("file", None)
    upload = None if name is None else Upload(name, bytes(data))
    answer(Request(**given, upload=upload), lambda message: send(json.dumps(message)))
