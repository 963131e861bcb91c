"""What a check is doing, and the way to stop it."""

from ..._presenting.markup import tag
from ..visit import Visit


def show_progress(visit: Visit, doing: str, share: float | None = None) -> None:
    bar = tag("progress", value=None if share is None else f"{share:.3f}")
    stop = tag("button", visit.say("Stop"), type="button", id="stop", data_stop=True)
    running = tag("input", type="hidden", name="running", value="yes")
    line = tag("div", tag("label", doing, bar), stop, running, class_="running")
    visit.show(line, region="progress")


def show_stopped(visit: Visit) -> None:
    words = visit.say("Stopped. What was found so far is kept.")
    visit.show(tag("p", words, class_="hint"), region="progress")
    visit.announce(words)
