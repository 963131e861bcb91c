"""What the tool keeps in the browser. All but a half-filled form is a rules file's text."""

import json
from contextlib import suppress
from zlib import crc32

from ..._formats.files import comments_in
from ..._formats.strict import Entry, Invalid
from ..._games import GAMES
from ..documents import document_of, rewritten
from ..rulesets import box_key
from ..visit import Visit

EARLIER_BOXES = 3
_FORMAT = 1


class Unreadable(Exception):
    """A half-filled form was damaged, or was left by a later release."""


class Shelf:
    """One game's box, the boxes that it replaced, and what is not yet fit to go in it."""

    def __init__(self, visit: Visit, game: str) -> None:
        self._visit, self.game = visit, game

    @property
    def text(self) -> str:
        return self._visit.stored.get(box_key(self.game), "")

    @property
    def stamp(self) -> str:
        """It changes with any box, so a button can tell that another tab has been at work."""
        return _stamp("\0".join(Shelf(self._visit, game).text for game in GAMES))

    def keep(self, text: str) -> None:
        """A file with both games is kept under both, and stays one file while both have it."""
        visit, old = self._visit, self.text
        visit.store(box_key(self.game), self._unless_blank(text))
        for other in (Shelf(visit, game) for game in GAMES):
            if other.game != self.game and old and other.text == old:
                visit.store(box_key(other.game), other._following(text, self.game))
            visit.store(f"box-undo/{other.game}", visit.request.stored.get(box_key(other.game)))

    def _following(self, text: str, changed: str) -> str | None:
        with suppress(Invalid):
            if self.game in document_of(text):
                return text
            document = document_of(self.text)
            document.pop(changed, None)
            return self._unless_blank(rewritten(self.text, document))
        return self.text

    def _unless_blank(self, text: str) -> str | None:
        """The other tools say that they play on the owner's box whenever one is kept."""
        with suppress(Invalid):
            document = document_of(text)
            if document.keys() <= {"format", self.game} and not comments_in(text):
                return text if document.get(self.game) else None
        return text

    @property
    def before(self) -> str:
        """The box as it was before the latest change."""
        return self._visit.stored.get(f"box-undo/{self.game}", "")

    def undo(self) -> None:
        for game in GAMES:
            self._visit.store(box_key(game), Shelf(self._visit, game).before or None)

    def replace(self, text: str) -> None:
        if text != self.text:
            self.set_aside(self.text)
        self.keep(text)

    def set_aside(self, text: str) -> None:
        kept = dict.fromkeys(filter(None, (text, *self._earlier())))
        for n, old in zip(range(EARLIER_BOXES), kept, strict=False):
            self._visit.store(f"box-earlier/{self.game}/{n}", old)

    def _earlier(self) -> list[str]:
        keys = (f"box-earlier/{self.game}/{n}" for n in range(EARLIER_BOXES))
        return [self._visit.stored.get(key, "") for key in keys]

    @property
    def earlier(self) -> dict[str, str]:
        """The boxes that were set aside, the latest first, each under a stamp of its own."""
        texts = (text for text in self._earlier() if text and text != self.text)
        return {_stamp(text): text for text in texts}

    @property
    def unfinished_text(self) -> str | None:
        """A whole file that is being typed, or that was opened and has mistakes."""
        return self._visit.stored.get(f"box-text/{self.game}")

    def keep_unfinished_text(self, text: str | None) -> None:
        self._visit.store(f"box-text/{self.game}", text)

    @property
    def drafts(self) -> dict[str, str]:
        """The half-filled forms as they are stored, by address."""
        prefix, stored = f"box-draft/{self.game}/", sorted(self._visit.stored.items())
        return {key.removeprefix(prefix): text for key, text in stored if key.startswith(prefix)}

    def draft(self, address: str) -> Entry | None:
        """Raises `Unreadable`."""
        if (text := self.drafts.get(address)) is None:
            return None
        with suppress(ValueError, RecursionError):
            match json.loads(text):
                case {"format": version, "values": dict(values)} if version == _FORMAT:
                    return values
        raise Unreadable

    def keep_draft(self, address: str, values: Entry | None) -> None:
        text = None if values is None else json.dumps({"format": _FORMAT, "values": values})
        self._visit.store(f"box-draft/{self.game}/{address}", text)


def _stamp(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):x}"
