"""The pages of the tools for players, and the frame in which any page can hold a tool."""

from collections.abc import Iterator
from typing import NamedTuple

import runtime
from markup import Page
from markupsafe import Markup

from bttf_rules._presenting.markup import tag
from bttf_rules._text.phrases import N_


class ToolPage(NamedTuple):
    title: str
    purpose: str


TOOLS = {
    "try": ToolPage(
        N_("Try a house rule"), N_("See if a rule of your own works, and how it moves your odds.")
    ),
    "play": ToolPage(N_("Play"), N_("Play either game, with bots in any seats.")),
    "box": ToolPage(
        N_("Enter your box"), N_("Put the real cards and numbers in place of our made-up ones.")
    ),
    "settle": ToolPage(
        N_("Settle it at the table"), N_("Set up a few pieces, and see what the rules say.")
    ),
}


def frame(page: Page, tool: str, start: str = "") -> Markup:
    """A tool, which is asked `open START`. Inside `details`, it loads only once that is opened."""
    if not runtime.is_installed():
        missing = page.say(
            "This copy of the site was built without Node.js and npm, which fetch what its tools "
            "run on. Install them, and build the site again."
        )
        return tag("p", missing, class_="callout warning")
    loading = page.say("Getting ready. The first time, this downloads about 9 MB.")
    unsaved = page.say(
        "This browser's storage is full or switched off, so your latest changes are only on this "
        "page. Download your work before you leave it."
    )
    again = tag("button", page.say("Try again"), type="button", data_retry=True)
    details = tag("details", tag("summary", page.say("Technical details")), tag("pre"))
    return tag(
        "form",
        tag(
            "noscript", tag("p", page.say("This tool needs JavaScript."), class_="callout warning")
        ),
        tag("label", loading, tag("progress"), class_="tool-loading"),
        tag(
            "div",
            tag("p"),
            tag("div", again, details),
            class_="tool-alert callout bad",
            role="alert",
            hidden=True,
        ),
        tag("p", unsaved, class_="tool-unsaved callout warning", role="alert", hidden=True),
        tag("div", class_="tool-body", tabindex=-1),
        tag("p", class_="tool-status", role="status"),
        class_=f"tool tool-{tool}",
        novalidate=True,
        data_tool=tool,
        data_start=start,
        data_unloaded=page.say("The tool could not be loaded. Check your connection."),
        data_unserved=page.say("The tools work only when this site is opened from a web server."),
        data_crashed=page.say("Something went wrong in this tool. What you had saved is safe."),
        data_huge=page.say("That file is too large, at over 8 MB. Nothing was changed."),
        data_copied=page.say("Copied."),
        data_uncopied=page.say("It is selected, and ready for you to copy."),
    )


def tool_links(page: Page) -> Markup:
    """The way into each tool, for a front page."""
    cards = (
        tag(
            "div",
            tag("b", page.link(page.translated(title), f"tools/{tool}")),
            tag("p", page.translated(purpose)),
        )
        for tool, (title, purpose) in TOOLS.items()
    )
    return tag("div", *cards, class_="games tool-links")


def tool_pages(lang: str) -> Iterator[Page]:
    for tool, (title, purpose) in TOOLS.items():
        page = Page(f"tools/{tool}", lang)
        page.heading(1, page.translated(title))
        page.paragraph(page.translated(purpose))
        page.add(frame(page, tool), searched=False)
        yield page
