"""The screen for one draft: what it says, what was found about it, its editor, and its ways out."""

from collections.abc import Iterator

from markupsafe import Markup

from ..._games import game_named
from ..._presenting.labels import value_label
from ..._presenting.markup import tag
from ..controls import button, menu, notice, row, text_field
from ..links import link, packed
from ..rulesets import box_key
from .drafts import Draft, digest, games_in
from .editor import Editor, abilities, reading

_LONGEST_LINK = 4000
"""Some messaging programs cut a longer one short."""


def asked_for(draft: Draft) -> tuple[int | None, str | None]:
    """The number of players and the difficulty that the odds are wanted for, if any."""
    counts = (draft.rules or draft.base).player_counts
    players, level = draft.visit.field("players"), draft.visit.field("difficulty")
    found = next((n for n in counts if str(n) == players), None)
    return found, level if level in draft.game.difficulties else None


def question(draft: Draft) -> str:
    """It differs whenever a check's answer would."""
    return digest(f"{draft.essence} {asked_for(draft)}")


def show_draft(draft: Draft, checked: str = "", undone: str = "") -> None:
    """`checked` is the `question` that the results answer. `undone` is the text to go back to."""
    say, is_stale = draft.visit.say, checked not in ("", question(draft))
    state = {"draft": draft.id, "drawn": draft.mark, "checked": checked, "undone": undone}
    stale = say("These results are out of date: you have changed something since. Check it again.")
    undo = button(
        say("Undo"), "undo", data_once=True, id="undo", aria_disabled=str(not undone).lower()
    )
    draft.visit.show(
        *(tag("input", type="hidden", name=name, value=value) for name, value in state.items()),
        *_summary(draft),
        tag(
            "section",
            notice(stale, tone="warning") if is_stale else None,
            tag("div", id=f"progress-{draft.id}", data_region="progress", data_keep=True),
            tag("div", id=f"results-{draft.id}", data_region="results", data_keep=True),
            id="findings",
            class_="stale" if is_stale else None,
            tabindex=-1,
            aria_label=say("Results"),
        ),
        tag("h2", say("Change it")),
        Editor(draft).draw(*_options(draft), row(_check(draft, "check-below"), undo)),
        *_sharing(draft),
    )


def _check(draft: Draft, id_: str) -> Markup:
    label = draft.visit.say("Check it")
    return button(label, "check", "primary", id=id_, disabled=not draft.rules, data_once=True)


def _link(draft: Draft, tool: str) -> str:
    return draft.visit.url(f"tools/{tool}", link(game=draft.game.name, rule=packed(draft.text)))


def _summary(draft: Draft) -> Iterator[Markup]:
    visit, say, game = draft.visit, draft.visit.say, draft.game
    yield row(button(f"\u2190 {say('Other rules')}", "start", "quiet", id="start", data_once=True))
    yield tag("h2", draft.title, id="title", tabindex=-1)
    if len(games := games_in(draft.text)) > 1:
        titles = ((name, game_named(name).title) for name in games)
        yield menu(say("Which game?"), "game", titles, game.name)
    else:
        yield tag("input", type="hidden", name="game", value=game.name)
    where: list[object] = [game.title]
    if box_key(game.name) in visit.stored:
        box = visit.url("tools/box", link(game=game.name))
        where += [", ", tag("a", say("with your box"), href=box)]
    yield tag("p", *where, class_="hint")
    yield tag("div", *_readings(draft), id="readings")
    play = tag("a", say("Play it"), href=_link(draft, "play"), class_="button", id="play")
    yield row(_check(draft, "check"), play if draft.rules else None, button(say("Share"), "share"))


def _readings(draft: Draft) -> Iterator[Markup]:
    say, keys = draft.visit.say, abilities(draft)
    if not draft.rules:
        mend = button(say("Show me"), "mistake", "quiet")
        yield notice(say("There is a mistake to mend."), mend, tone="warning")
    for key in keys:
        if words := reading(draft, key):
            name = f"{draft.entries[key].get('name', key[1])}: "
            yield tag("p", tag("b", name) if len(keys) > 1 and key[0] == "rule" else None, words)


def _options(draft: Draft) -> Iterator[Markup]:
    say, rules, lang = draft.visit.say, draft.rules or draft.base, draft.visit.lang
    players, level = asked_for(draft)
    counts = [(n, value_label(rules, "players", n, lang)) for n in sorted(rules.player_counts)]
    counts_or_all = [("", say("Any number")), *counts]
    fields = [menu(say("Players, for the odds"), "players", counts_or_all, players or "")]
    if levels := draft.game.difficulties:
        named = [(one, value_label(rules, "difficulty", one, lang)) for one in levels]
        usual = [("", say("The usual"))]
        fields.append(menu(say("Difficulty"), "difficulty", [*usual, *named], level or ""))
    yield row(*fields)


def _sharing(draft: Draft) -> Iterator[Markup]:
    say, address = draft.visit.say, _link(draft, "try")
    hint = say(
        "The link holds the rule itself, so nothing is sent anywhere. Your box is not in it."
    )
    if len(address) > _LONGEST_LINK:
        hint = say(
            "This link is so long that it may be cut short on its way. Send the file instead."
        )
    yield tag("h2", say("Share"))
    yield text_field(say("A link to this rule"), "link", address, hint, readonly=True)
    copy = tag("button", say("Copy the link"), type="button", data_copy="field-link", id="copy")
    yield row(copy, button(say("Download the file"), "download"))
