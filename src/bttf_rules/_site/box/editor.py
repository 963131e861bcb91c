"""One thing's form. What is typed is kept apart, and goes in the box only once it loads."""

from attrs import Factory, define, evolve
from markupsafe import Markup

from ..._engine.ruleset import Ruleset
from ..._formats.loading import place
from ..._formats.strict import Entry
from ..._presenting.markup import tag
from ..._text.errors import Problem, RulesError
from ..._text.phrases import render
from ..controls import button, notice, row, tick
from . import lists
from .changes import Change, is_called
from .contents import NEW, Thing
from .fields import Fields
from .keeping import Unreadable
from .mistakes import Mistake, in_forms, paragraphs
from .page import Page


@define
class _Trial:
    """What would come of saving a form."""

    change: Change | None = None
    rules: Ruleset | None = None
    errors: list[Mistake] = Factory(list)
    missing: list[str] = Factory(list)


def edit(page: Page, thing: Thing) -> None:
    visit, fields = page.visit, Fields(page.reader, thing)
    if visit.verb == "discard":
        page.shelf.keep_draft(thing.address, None)
        return lists.show(page, thing.part, at=thing.address)
    try:
        draft = page.shelf.draft(thing.address)
    except Unreadable:
        return _unreadable(page, thing)
    values = fields.first() if draft is None else fields.resumed(draft)
    if visit.verb != "open":
        values = fields.read(values)
        if thing.entry is None:
            values.pop("replaces", None)
            values |= {"replaces": False} if visit.fields("extra") else {}
        page.shelf.keep_draft(thing.address, None if values == fields.first() else values)
    trial = _try(page, thing, fields, values)
    if visit.verb == "save" and trial.change:
        try:
            page.commit(trial.change)
        except RulesError as error:  # The file may have grown too large.
            trial = _Trial(errors=in_forms(page.reader, error.problems))
        else:
            return _saved(page, thing, fields.path, values)
    _show(page, thing, fields, values, trial)
    fields.menus.refocus()
    if visit.verb == "save":
        visit.focus("[aria-invalid], #box-reading")


def _saved(page: Page, thing: Thing, path: tuple[str, ...], values: Entry) -> None:
    page.shelf.keep_draft(thing.address, None)
    saved = page.box.things[".".join(path) if thing.is_whole else thing.address]
    done = page.done(page.say("Saved: {what}", what=page.reader.title(saved)))
    another = page.box.find(f"{thing.part.table}.{NEW}")
    if page.visit.argument != "another" or not another or another.address in page.shelf.drafts:
        return lists.show(page, thing.part, done, saved.address)
    fields, pile = Fields(page.reader, another), (thing.part.pile or [""])[0]
    # Cards are entered a pile at a time.
    first = fields.first() | {key: value for key, value in values.items() if key == pile}
    _show(page, another, fields, first, _try(page, another, fields, first, is_fresh=True), done)
    page.visit.focus("#box-told")


def _try(page: Page, thing: Thing, fields: Fields, values: Entry, is_fresh: bool = False) -> _Trial:
    meant = fields.meant(values)
    slips = [*fields.slips(meant)]
    if missing := fields.missing(meant):
        is_due = page.visit.verb == "save" and not is_fresh
        slips += [(ask, page.say("This is needed.")) for ask in missing if is_due]
    if slips or missing:
        errors = [(place(fields.spot(ask).path), words) for ask, words in slips]
        return _Trial(errors=errors, missing=[*map(fields.label, missing)])
    change = Change(page.box)
    fields.path = change.enter(thing, meant)
    try:
        rules = change.rules()
    except RulesError as error:
        return _Trial(errors=in_forms(page.reader, error.problems))
    futile = tuple(
        Problem("", place((rules.game, *path)), why)
        for path, why in page.game.schema.futile(rules)
        if path[:2] == fields.path
    )
    return _Trial(errors=in_forms(page.reader, futile)) if futile else _Trial(change, rules)


def _show(
    page: Page, thing: Thing, fields: Fields, values: Entry, trial: _Trial, done: object = ""
) -> None:
    say, reader = page.say, page.reader
    fields.menus.errors = list(trial.errors)
    form = fields.draw(values)
    if thing.entry is None and thing.part.table in page.game.schema.decks:
        words = say("It is an extra one, so no stand-in makes room for it")
        form += tick(words, "extra", "yes", values.get("replaces") is False)
    advice = say("Make this match your box, and save it.") if thing.entry else ""
    buttons = [button(say("Save"), "save", "primary", data_once=True)]
    if thing.part.adding:
        buttons.append(button(say("Save and add another"), "save another", data_once=True))
    buttons.append(button(say("Cancel"), "discard", "quiet", data_once=True))
    page.show(
        thing.address,
        reader.title(thing),
        done,
        tag("p", reader.marks(thing), " ", advice),
        form,
        tag("div", _verdict(page, thing, fields, trial), id="box-reading", tabindex=-1),
        row(*buttons),
        trail=(page.to(reader.heading(thing.part), thing.part.table),),
    )


def _verdict(page: Page, thing: Thing, fields: Fields, trial: _Trial) -> Markup:
    """The library's reading of the form, or what keeps it out of the box."""
    say, reader = page.say, page.reader
    if trial.missing:
        labels = render(tuple(map(reader.quoted, trial.missing)), page.visit.lang)
        return notice(tag("p", say("Still to fill in: {fields}.", fields=labels)))
    if trial.rules is None:
        words = tag("p", tag("b", say("It has a mistake, so it cannot go in your box yet.")))
        return notice(words, paragraphs(reader, fields.menus.errors, thing), tone="warning")
    entry = dict(trial.rules._tables())[fields.path]
    if not (text := reader.card(evolve(thing, entry=entry), trial.rules)):
        return Markup()
    kept = {path for path, _ in trial.rules._tables()}
    gone = (one for one in page.box.things.values() if one.path not in kept and one != thing)
    notes = [say("It takes the place of: {what}", what=reader.title(one)) for one in gone]
    others = (one for one in page.box.listed(thing.part) if one.path != fields.path)
    if any(is_called(one.entry, getattr(entry, "_given_name", "")) for one in others):
        notes.append(say("Your box already has another with this name."))
    return notice(
        tag("p", tag("b", say("It reads:")), " ", text),
        *(tag("p", note, class_="hint") for note in notes),
        tone="good",
    )


def _unreadable(page: Page, thing: Thing) -> None:
    say = page.say
    if page.visit.verb == "rescue":
        page.visit.download("unfinished-entry.json", page.shelf.drafts[thing.address])
    words = say("What was typed here earlier cannot be read. Your box is not affected.")
    buttons = (button(say("Download it"), "rescue"), button(say("Discard it"), "discard", "danger"))
    page.show(thing.address, page.reader.title(thing), notice(words, row(*buttons), tone="warning"))
