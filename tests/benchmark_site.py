"""How soon the site gives a verdict, and how much it downloads first. Not part of the test run.

    python docs/build.py && python -m tests.benchmark_site [RECIPE ...]

Each recipe of the cookbook is opened by its link in a new Chromium, with nothing cached, from a
server on this machine that compresses nothing. The times run from asking for the page.
"""

import shutil
import sys
import time
from itertools import islice
from urllib.parse import urlsplit

from selenium import webdriver

from bttf_rules._site.links import link, packed
from bttf_rules._site.trying.recipes import recipes
from tests.docs.browsing import SITE, find, serving
from tests.docs.conftest import FLAGS

USUAL = ("thick-skin", "nobody-calls-me-chicken", "ticking-clock", "rich-pickings")
"""For each game, a file with one rule and a file with two."""
TO_THE_ODDS = USUAL[::2]
"""The others stop at the first verdict, since their full one takes minutes."""
MOMENTS = {
    "reading": "#readings",
    "first verdict": "#verdict",
    "full verdict": "#verdict:not([data-stage=first-look])",
    "first odds": "#odds, [data-stage=done]",
}


def megabytes(paths):
    files = [SITE / urlsplit(path).path.lstrip("/") for path in paths]
    return sum(file.stat().st_size for file in files if file.is_file()) / 1e6


def measure(name):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in [*FLAGS, "no-sandbox"]:
        options.add_argument(f"--{flag}")
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with serving(offline=True) as server, webdriver.Chrome(options, service) as browser:
        began, told = time.perf_counter(), []
        browser.get(f"{server.url}en/tools/try.html#{link(rule=packed(recipes()[name].toml))}")
        for moment, selector in islice(MOMENTS.items(), None if name in TO_THE_ODDS else 2):
            find(browser, selector)
            told.append(f"{moment} {time.perf_counter() - began:.1f} s")
            if moment == "reading":
                told.append(f"{megabytes(server.asked):.2f} MB by then")
        find(browser, ".offline[data-tools=true][data-en=true]")
        told.append(f"{megabytes(server.asked):.2f} MB with the offline reference")
    print(f"{name}: {', '.join(told)}", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or USUAL:
        measure(name)
