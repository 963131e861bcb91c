import os
import shutil

import pytest
from selenium import webdriver

from tests.docs.browsing import PATIENCE, PHONE, SITE, Person, serving

FLAGS = [
    "headless",
    "disable-gpu",
    "disable-dev-shm-usage",
    "disable-background-networking",
    "disable-component-update",
    # Otherwise each visit starts a process, and a spare one besides.
    "disable-site-isolation-trials",
    "disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess",
]


@pytest.fixture(scope="session")
def give_up():
    """Skip a test that lacks its browser or its site, except in CI, which must run it."""
    return pytest.fail if os.environ.get("NEED_BROWSER") else pytest.skip


@pytest.fixture(scope="session")
def browser(give_up):
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        give_up("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in FLAGS + ["no-sandbox"] * is_root:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        browser.set_script_timeout(PATIENCE)
        yield browser


@pytest.fixture
def server(give_up):
    """Each test has its own port, and so starts with empty storage."""
    if not (SITE / "index.html").exists():
        give_up("needs the built site: run `python docs/build.py`")
    with serving() as server:
        yield server


@pytest.fixture
def visit(browser, server):
    return lambda path: browser.get(server.url + path) or browser


@pytest.fixture
def person(browser, server, give_up, tmp_path):
    """Someone with a phone, whose downloads go to `tmp_path`."""
    if not (SITE / "runtime").exists():
        give_up("needs a site that was built with Node.js and npm")
    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", downloads)
    person = Person(browser, server)
    person.resize(PHONE)
    yield person
    browser.get("about:blank")  # A job that is still running would slow the other tests.
    stored = {"origin": person.server.url.rstrip("/"), "storageTypes": "all"}
    browser.execute_cdp_cmd("Storage.clearDataForOrigin", stored)  # The port may come up again.
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
