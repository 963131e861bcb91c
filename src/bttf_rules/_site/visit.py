"""One thing that a person did in a tool, and all that the tool can do in answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from attrs import field, frozen
from markupsafe import Markup, escape

from .._presenting.markup import homes, tag
from .._text.phrases import Name, render, say
from .._text.search import clause

Message = dict[str, object]


class Upload(NamedTuple):
    name: str
    data: bytes
    """The client refuses a file of over 8 MB."""


@frozen(kw_only=True)
class Request:
    tool: str
    action: str
    """`open`, `edit NAME` after typing, `stopped`, a button's action, or a file field's name."""
    lang: str = "en"
    root: str = ""
    """The address of the site in this language, ending in a slash."""
    link: str = ""
    """The page's address after its `#`."""
    fields: Mapping[str, Sequence[str]] = field(factory=dict)
    stored: Mapping[str, str] = field(factory=dict)
    """What the tools have kept in this browser, in any tab."""
    upload: Upload | None = None


class Visit:
    def __init__(self, request: Request, send: Callable[[Message], None]) -> None:
        self.request, self.lang, self._send = request, request.lang, send
        self.verb, _, self.argument = request.action.partition(" ")
        """The action's first word, and the rest."""
        self.stored = dict(request.stored)

    def field(self, name: str, default: str = "") -> str:
        return next(iter(self.request.fields.get(name, ())), default)

    def fields(self, name: str) -> Sequence[str]:
        """The values of all the fields or ticked boxes with this name."""
        return self.request.fields.get(name, ())

    def say(self, template: str, /, **values: object) -> str:
        return render(say(template, **values), self.lang)

    def translated(self, text: str) -> str:
        return render(Name(text), self.lang)

    def url(self, page: str, link: str = "") -> str:
        return f"{self.request.root}{page}.html" + (f"#{link}" if link else "")

    def clause(self, id_: str) -> Markup:
        """A link to a clause, under its title."""
        return tag("a", clause(id_, self.lang).title, href=self.url(homes()[id_], id_))

    def show(self, *parts: object, region: str = "") -> None:
        """Redraw the tool, or only the inside of its element with this `data-region`.

        Focus and typing survive. An element with `data-keep` and an id changes only as a region.
        """
        self._send({"show": Markup().join(map(escape, parts)), "region": region})

    def alert(self, text: str, way_out: tuple[str, str] | None = None) -> None:
        """Say above the tool what went wrong, with a link's words and address if one helps.

        The next action clears it.
        """
        self._send({"alert": text, "wayOut": way_out})

    def announce(self, text: str) -> None:
        """Tell a screen reader."""
        self._send({"announce": text})

    def focus(self, selector: str) -> None:
        self._send({"focus": selector})

    def store(self, key: str, text: str | None) -> None:
        """Keep a text in the browser, or forget it. The client deals with full storage."""
        if text != self.stored.get(key):
            self.stored.pop(key, None)
            self.stored |= {} if text is None else {key: text}
            self._send({"store": key, "text": text})

    def set_link(self, link: str) -> None:
        """Replace what follows the `#` of the page's address."""
        self._send({"link": link})

    def download(self, name: str, text: str) -> None:
        self._send({"download": name, "text": text})

    def then(self, action: str, seconds: float = 0) -> None:
        """Be asked again after a pause, unless the person does something first."""
        self._send({"then": action, "seconds": seconds})

    def take_long(self) -> None:
        """Keep this worker for a long job, and stop any earlier job. Another serves the page.

        A button with `data-stop` ends the job, and the tool is then asked `stopped`.
        """
        self._send({"long": True})

    def stop_job(self) -> None:
        self._send({"stop": True})
