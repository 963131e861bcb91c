import os
import shutil

import pytest
from selenium import webdriver

FLAGS = [
    "headless",
    "disable-gpu",
    "disable-dev-shm-usage",
    "disable-background-networking",
    "disable-component-update",
]


@pytest.fixture(scope="session")
def give_up():
    """Skip a test that lacks its browser or its site, except in CI, which must run it."""
    return pytest.fail if os.environ.get("NEED_BROWSER") else pytest.skip


@pytest.fixture(scope="module")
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
        yield browser
