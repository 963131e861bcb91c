"""A draft's menus and its text, either of which changes the other."""

from collections.abc import Iterator

from attrs import evolve
from markupsafe import Markup

from ..._engine.abilities import Ability
from ..._engine.fields import file_keys
from ..._engine.refusal import namer
from ..._formats.entries import kind_of
from ..._formats.strict import Entry
from ..._presenting.labels import table_label
from ..._presenting.markup import badge, tag
from ..._text.phrases import bind, sentence, slug
from ..controls import button, notice, row, text_area
from ..documents import document_of, rewritten
from ..menus import Menus, Spot
from .drafts import Draft, Key, read
from .mistakes import in_menus, in_text
from .rule_menus import RuleMenus

_LONGEST_PINNED = 240
"""A longer reading would cover too much of a phone's screen to stay in sight."""
_MOST_SHOWN = 8
"""A whole box has hundreds of entries, and its own tool."""


def abilities(draft: Draft) -> dict[Key, type]:
    """The first few rules and cards, with their classes."""
    tables = file_keys(draft.game.schema.ruleset)
    kinds = {
        key: kind_of(draft.game.schema, key[0])[0] for key in draft.entries if key[0] in tables
    }
    keys = sorted((k for k in kinds if issubclass(kinds[k], Ability)), key=lambda k: k[0] != "rule")
    return {key: kinds[key] for key in keys[:_MOST_SHOWN]}


def reading(draft: Draft, key: Key) -> str:
    """What the library takes a rule or a card to mean, if it loads."""
    if not draft.rules or not (ability := draft.rules._abilities.get(key[1])):
        return ""
    words = ability.reading() if key[0] == "rule" else ability.phrase()
    return sentence(bind(words, namer(draft.rules, None)), draft.visit.lang)


class Editor:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._say = draft, draft.visit.say
        self.menus = Menus(draft.visit, draft.game, draft.rules or draft.base)

    def _rules(self) -> Iterator[tuple[Key, Spot, RuleMenus]]:
        for n, (key, kind) in enumerate(abilities(self._draft).items()):
            spot = Spot(f"r{n}", (self._draft.game.name, *key))
            yield key, spot, RuleMenus(self.menus, kind, spot)

    def changed(self) -> Draft:
        """The draft, with whatever was changed in its menus."""
        draft = self._draft
        if (document := read(draft.text)) is None:
            return draft
        for (table, id_), spot, rule in self._rules():
            entries = document[draft.game.name][table]
            entries[id_] = rule.read(entries[id_])
            if self.menus.is_pressed(spot.beside("remove")):
                del entries[id_]
        return self._holding(document)

    def with_another(self, beginning: str) -> Draft:
        """The draft with one more house rule."""
        draft, document = self._draft, document_of(self._draft.text)
        rules = document.setdefault(draft.game.name, {}).setdefault("rule", {})
        first = self._say("My rule")
        names = [
            first,
            *(f"{first} {n + 2}" for n in range(len(rules) + len(draft.base._abilities))),
        ]
        name = next(one for one in names if slug(one) not in (*rules, *draft.base._abilities))
        spot = Spot(f"r{len(rules)}", ())
        rule = RuleMenus(self.menus, self.menus.shapes.rule, spot)
        rules[slug(name)] = rule.added({"name": name}, beginning)
        self.menus.focus_on(spot)
        return self._holding(document)

    def _holding(self, document: Entry) -> Draft:
        text = self._draft.text
        is_same = repr(document) == repr(document_of(text))  # To Python, 1 is the same as true.
        return self._draft if is_same else evolve(self._draft, text=rewritten(text, document))

    def draw(self, *below_menus: object) -> Markup:
        draft, say = self._draft, self._say
        self.menus.errors = in_menus(draft)
        cards = [self._card(*one) for one in self._rules()]
        if read(draft.text) is None:
            cards = [notice(say("The menus will be back once the text can be read."))]
        elif len(cards) < len(draft.entries):
            more = say("The file holds more than the menus show. All of it is kept, and played.")
            cards.append(notice(more))
        if self.can_add:
            cards.append(
                row(button(f"+ {say('Add another rule')}", "another", "quiet", data_once=True))
            )
        text = text_area(
            say("The same as text"),
            "toml",
            draft.text,
            hint=say("This is the rules file, in TOML. Change it here or in the menus."),
            error=in_text(draft),
            rows=min(max(draft.text.count("\n") + 5, 10), 30),
        )
        menus = tag("div", *cards, *below_menus, id="menus")
        return tag("div", menus, tag("div", text, id="text"), class_="editor")

    @property
    def can_add(self) -> bool:
        document = read(self._draft.text)
        section = None if document is None else document.get(self._draft.game.name, {})
        has_room = len(abilities(self._draft)) < _MOST_SHOWN
        return has_room and isinstance(section, dict) and isinstance(section.get("rule", {}), dict)

    def _card(self, key: Key, spot: Spot, rule: RuleMenus) -> Markup:
        draft, say, entry = self._draft, self._say, self._draft.entries[key]
        head: list[object] = []
        if key[0] != "rule":
            head.append(tag("b", table_label(draft.game.name, key[0], draft.visit.lang)))
        if entry.get("source") == "stand-in":
            head.append(badge("✱", say("Stand-in"), "stand-in"))
        fields = [*rule.draw(entry)]
        if len(draft.entries) > 1:
            fields.append(self.menus.button(spot.beside("remove"), say("Remove this one")))
        words = reading(draft, key)
        kind = "reading long" if len(words) > _LONGEST_PINNED else "reading"
        opening = say("Read as:") if words else say("There is a mistake to mend.")
        said = tag("p", tag("b", opening), " ", words, class_=kind)
        return tag("div", row(*head) if head else None, *fields, said, class_="card", id=spot.name)
