"""The tool for trying a house rule: write it, read it back, check it and share it."""

from contextlib import suppress

from attrs import evolve

from ..._formats.files import plain
from ..._games import GAMES
from ..._text.catalogue import LANGUAGES
from ..._text.phrases import slug
from ..links import BrokenLink, unpacked, values_in
from ..rulesets import text_of
from ..visit import Visit
from .drafts import KEPT, OPEN, Draft, kept, new_id
from .editor import Editor
from .page import asked_for, question, show_draft
from .progress import show_progress, show_stopped
from .recipes import recipes
from .rule_menus import BEGINNINGS
from .start import show_start


def trying(visit: Visit) -> None:
    game, argument = visit.field("game"), visit.argument
    match visit.verb:
        case "open":
            _open(visit)
        case "stopped":
            show_stopped(visit)
        case "recipe" if argument in recipes():
            _begin(Draft(visit, new_id(), recipes()[argument].opened(visit.lang)), checks=True)
        case "new" if argument in BEGINNINGS:
            _begin(Editor(Draft(visit, new_id(), "", game)).with_another(argument))
        case "draft" if argument in kept(visit):
            _begin(Draft(visit, argument, kept(visit)[argument], game))
        case "file":
            _open_file(visit)
        case _ if visit.verb != "start" and visit.field("draft"):
            # A field may hold half of an emoji, which is no text that a file could hold.
            text = visit.field("toml").encode(errors="replace").decode()
            _work_on(Draft(visit, visit.field("draft"), text, game))
        case _ if visit.verb != "wake":
            _leave(visit)


def _open(visit: Visit) -> None:
    """A link's rule is stored only once it is changed, and then beside the other drafts."""
    values, broken = values_in(visit.request.link), ""
    game = values.get("game", "")
    if "rule" in values:
        with suppress(BrokenLink):
            return _check(Draft(visit, new_id(), plain(unpacked(values["rule"])), game))
    if "rule" in values or (values and game not in GAMES):
        broken = visit.say(
            "This link is damaged or was cut short, so its rule cannot be opened. "
            "Ask for it again. Your own rules are as you left them."
        )
    if (id_ := visit.stored.get(OPEN, "")) in kept(visit) and not values:
        show_draft(Draft(visit, id_, kept(visit)[id_]))
        visit.show(region="progress")
        visit.show(region="results")
    else:
        show_start(visit, game)
    if broken:
        visit.alert(broken)


def _open_file(visit: Visit) -> None:
    upload = visit.request.upload
    text = plain(text_of(upload)) if upload else ""
    if not upload or not text.strip() or "\0" in text or upload.name.lower().endswith(".py"):
        visit.alert(
            visit.say("That is not a rules file, which is text in TOML. Nothing was changed.")
        )
    else:
        _begin(Draft(visit, new_id(), text, visit.field("game")), checks=True)


def _begin(draft: Draft, checks: bool = False) -> None:
    draft.keep()
    if checks and draft.rules:
        return _check(draft, focus="#title")
    show_draft(draft)
    draft.visit.focus("#title")


def _leave(visit: Visit) -> None:
    """To the first screen. A recipe that was not changed is not worth a place among the drafts."""
    visit.stop_job()
    visit.store(OPEN, None)
    visit.set_link("")
    if visit.verb == "forget":
        visit.store(KEPT + visit.argument, None)
    if (text := visit.field("toml")) and _is_recipe(text):
        visit.store(KEPT + visit.field("draft"), None)
    show_start(visit, visit.field("game"))
    if visit.verb != "edit":
        visit.focus("#sure" if visit.verb == "delete" else "[name=game]:checked")


def _is_recipe(text: str) -> bool:
    alike = (one for one in recipes().values() if one.toml.split("]")[0] == text.split("]")[0])
    return any(text == one.opened(lang) for one in alike for lang in LANGUAGES)


def _work_on(shown: Draft) -> None:
    visit, editor = shown.visit, Editor(shown)
    match visit.verb:
        case "wake":
            return
        case "share":
            return visit.focus("#copy")
        case "mistake":
            return visit.focus("[aria-invalid], .error[tabindex]")
    draft, undone = shown, visit.field("undone")
    # Once the text has been typed in, the menus are older than it is.
    is_typed = shown.mark != visit.field("drawn")
    if visit.verb == "undo" and undone:
        draft = evolve(shown, text=undone)
    elif visit.verb == "another" and editor.can_add:
        draft = editor.with_another("on")
    elif not is_typed:
        draft = editor.changed()
    if is_typed or draft.text != shown.text:
        undone = "" if is_typed or visit.verb == "undo" else shown.text
        draft.keep()
    is_checking = bool(visit.field("running"))
    is_same = question(draft) == visit.field("checked")
    if visit.verb == "check" and is_checking and is_same:
        visit.focus("#findings")
    elif visit.verb == "check":
        return _check(draft, undone, "#findings")
    if visit.verb == "download":
        visit.download(f"{slug(draft.title) or 'rule'}.toml", draft.file)
    if is_checking and not is_same:
        visit.stop_job()
        visit.show(region="progress")
    show_draft(draft, visit.field("checked"), undone)
    editor.menus.refocus()


def _check(draft: Draft, undone: str = "", focus: str = "") -> None:
    visit = draft.visit
    if not draft.rules:
        return show_draft(
            draft, visit.field("checked") * (draft.id == visit.field("draft")), undone
        )
    visit.stop_job()
    show_draft(draft, question(draft), undone)
    visit.show(region="results")
    show_progress(visit, visit.say("Taking a first look…"))
    if focus:
        visit.focus(focus)
    visit.take_long()
    # The lab takes seconds to import.
    from .checking import check

    try:
        check(visit, draft.rules, *asked_for(draft))
    finally:
        visit.show(region="progress")
