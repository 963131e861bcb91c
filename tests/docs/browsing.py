"""Using the built site in a real browser, as a person would."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.ui import Select, WebDriverWait

SITE = Path(__file__).parents[2] / "docs/_build/html"
PHONE, DESKTOP = (360, 740), (1280, 900)
PATIENCE = 180
# In the page, since asking from outside would take a core from the tool.
_WHEN_IDLE = """
    const look = () => document.querySelector("form.tool[aria-busy=true]")
        ? setTimeout(look, 20)
        : arguments[0](document.querySelector(".tool-alert pre")?.textContent);
    look();
"""


@contextmanager
def serving(folder=SITE, *, offline=False):
    """A server on this machine, with its `url` and the paths that it was `asked` for.

    Unless `offline`, the service worker is an empty script, or every test would store the site.
    """

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            del self.headers["If-Modified-Since"]  # A test may rewrite a file within the second.
            if offline or not self.path.endswith("/offline-worker.js"):
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            return self.end_headers()

        def log_request(self, *_):
            server.asked.append(self.path)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}/", []
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def until(browser, condition):
    wait = WebDriverWait(browser, PATIENCE, 0.1, [StaleElementReferenceException])
    return wait.until(lambda _: condition())


def find(browser, selector):
    return until(browser, lambda: browser.find_element("css selector", selector))


class Person:
    """Each deed waits until the tool has answered it. A long job may go on."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server

    def resize(self, size, scheme="light"):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1}
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        run = self.browser.execute_cdp_cmd
        run("Emulation.setDeviceMetricsOverride", metrics | {"mobile": size == PHONE})
        run("Emulation.setEmulatedMedia", {"features": features})
        self.width = size[0]

    def open(self, path):
        self.browser.get("about:blank")
        self.browser.get(self.server.url + path)
        self.wait()

    def reload(self):
        self.browser.refresh()
        self.wait()

    def wait(self):
        details = self.browser.execute_async_script(_WHEN_IDLE)
        assert "Traceback" not in (details or ""), details

    def until(self, condition):
        return until(self.browser, condition)

    def find(self, selector):
        return find(self.browser, selector)

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def text(self, selector="article"):
        """What is shown. The driver's own way to read it takes a second on a board."""
        code = "return arguments[0].checkVisibility() ? arguments[0].innerText.trim() : ''"
        return self.until(lambda: [self.script(code, self.find(selector))])[0]

    def script(self, code, *arguments):
        return self.browser.execute_script(code, *arguments)

    def press(self, action):
        """By keyboard, which no guard against double taps holds up."""
        self.find(f'.tool button[value="{action}"]').send_keys("\n")
        self.wait()

    def tap(self, selector):
        element = self.find(selector)
        self.script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        self.wait()

    def fill(self, name, value):
        field = self.find(f'.tool [name="{name}"]')
        if field.tag_name == "select":
            Select(field).select_by_value(value)
            # A real choice sends this event too, but the driver's does not.
            self.script("arguments[0].dispatchEvent(new Event('input', {bubbles: true}))", field)
        else:
            field.send_keys("\ue009a\ue000\ue003", value)  # Select all, and delete.
        self.wait()

    def upload(self, action, path):
        self.find(f'.tool [type=file][name="{action}"]').send_keys(str(path))
        self.wait()

    @property
    def fits(self):
        """Whether nothing needs scrolling sideways: neither the page nor the theme's column."""
        parts = "[...document.querySelectorAll('html, .content')]"
        return max(self.script(f"return {parts}.map((part) => part.scrollWidth)")) <= self.width
