"""What every component has: an id, a name, and a record of where its values come from."""

from attrs import field, frozen

from .._text.errors import look_up
from .._text.phrases import N_, Described, Name, Phrase, Worded, fault, say, suggest
from .fields import KEY, Id, file_keys
from .frozen_map import FrozenMap
from .terms import Term


class Source(Term):
    """Where a value comes from."""

    RULEBOOK = "rulebook", N_("from the rulebook")
    """Stated in the rulebook, or forced by its examples."""
    REPORTED = "reported", N_("reported by a review")
    """Stated by a public review or summary."""
    RULING = "ruling", N_("a ruling of this project")
    """This project's reading, where the rulebook is unclear or contradicts itself."""
    STAND_IN = "stand-in", N_("a made-up stand-in")
    """Made up by this project so that the game can be played. Not the published game's."""
    OWNER = "owner", N_("entered by the owner")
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

    def problems(self) -> list[Worded]:
        keys = file_keys(type(self))
        return [
            fault(
                "`sources` names the unknown key {key}{hint}",
                key=repr(key),
                hint=suggest(key, keys),
            )
            for key in self.sources
            if key not in keys
        ]


@frozen(kw_only=True)
class Component(Sourced, Described):
    """A card, tile, location or other thing in the box."""

    id: str = field(default="", metadata={KEY: None})
    _given_name: str = field(default="", alias="name")

    @property
    def name(self) -> str:
        """Its name in the rules file. Without one, what a tile or card shows, or else its id."""
        return self._given_name or self.id

    def label(self) -> Name | Phrase:
        return Name(self.name)

    def phrase(self) -> Phrase:
        return say("{name}", name=self.label())
