"""The theme's own words. It has no translations, and does not mark all of its words for any."""

import re

from markup import Page

from bttf_rules._text.phrases import N_

_LABELS = {
    "Skip to content": N_("Skip to the content"),
    "Back to top": N_("Back to the top"),
    "Next": N_("Next page"),
    "Previous": N_("Previous page"),
    "Home": N_("Front page"),
    "On this page": N_("On this page"),
    "Link to this heading": N_("Link to this heading"),
    "Contents": N_("Table of contents"),
    "Menu": N_("Menu"),
    "Expand": N_("Expand"),
    "Light mode": N_("Light mode"),
    "Dark mode": N_("Dark mode"),
    "Auto light/dark, in light mode": N_("Automatic mode, now light"),
    "Auto light/dark, in dark mode": N_("Automatic mode, now dark"),
    "Toggle site navigation sidebar": N_("Show or hide the menu"),
    "Toggle table of contents sidebar": N_("Show or hide the table of contents"),
    "Toggle Light / Dark / Auto color theme": N_("Switch between light, dark and automatic mode"),
}
_LABEL = re.compile(rf'(?<=[>"])\s*({"|".join(map(re.escape, _LABELS))})\s*(?=[<"])')
_CREDIT = re.compile(r"Made with (<a [^>]*>Sphinx</a>) and (<a [^>]*>[^<]*</a>)'s\s*(<a .*?</a>)")
_SECTION = re.compile(r'(?<=aria-label=")Toggle navigation of ([^"]*)')


def in_language(page: Page, html: str) -> str:
    """A page's body, with the theme's words in the page's language."""
    if page.lang == "en":
        return html

    def credit(match: re.Match[str]) -> str:
        template = N_("Made with {tool} and {author}'s {theme}")
        return page.say(template, tool=match[1], author=match[2], theme=match[3])

    html = _LABEL.sub(lambda match: page.translated(_LABELS[match[1]]), html)
    html = _SECTION.sub(
        lambda match: page.say("Show or hide the pages of {part}", part=match[1]), html
    )
    return _CREDIT.sub(credit, html)
