"""What every component has: an id, a name, and a record of where its values come from."""

from enum import StrEnum

from attrs import field, frozen

from .._text.errors import look_up
from .._text.phrases import Described, Name, Phrase, say, suggest
from .fields import KEY, Id, file_keys
from .frozen_map import FrozenMap


class Source(StrEnum):
    """Where a value comes from."""

    RULEBOOK = "rulebook"
    """Stated in the rulebook, or forced by its examples."""
    REPORTED = "reported"
    """Stated by a public review or summary."""
    RULING = "ruling"
    """This project's reading, where the rulebook is unclear or contradicts itself."""
    STAND_IN = "stand-in"
    """Made up by this project so that the game can be played. Not the published game's."""
    OWNER = "owner"
    """Entered from a rules file."""


@frozen(kw_only=True)
class Sourced:
    """A table of values that says where they come from."""

    source: Source = Source.OWNER
    sources: FrozenMap[Id, Source] = FrozenMap()
    """The keys whose source is not `source`."""

    def source_of(self, key: str) -> Source:
        """Where the value under a rules file's `key` comes from."""
        look_up("key", key, file_keys(type(self)))
        return self.sources.get(key, self.source)

    @property
    def has_stand_ins(self) -> bool:
        """Whether any of the values is made up."""
        return Source.STAND_IN in (self.source, *self.sources.values())

    def problems(self) -> list[str]:
        keys = file_keys(type(self))
        return [
            f"`sources` names the unknown key {key!r}{suggest(key, keys)}"
            for key in self.sources
            if key not in keys
        ]


@frozen(kw_only=True)
class Component(Sourced, Described):
    """A card, tile, location or other thing in the box."""

    id: str = field(default="", metadata={KEY: None})
    name: str = ""

    def label(self) -> Name | Phrase:
        return Name(self.name or self.id)

    def phrase(self) -> Phrase:
        return say("{name}", name=self.label())
