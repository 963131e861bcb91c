"""The site's tools without a browser: this does in Python what `tool.js` does."""

from bs4 import BeautifulSoup

from bttf_rules._site import answer
from bttf_rules._site.visit import Request, Upload


def parsed(html):
    return BeautifulSoup(html, "html.parser")


class Client:
    """It presses only buttons that are shown, and fills only fields that are."""

    def __init__(self, tool, lang="en", link="", stored=None, start=""):
        self.tool, self.lang, self.link, self.start = tool, lang, link, start
        self.stored = {} if stored is None else stored
        self.downloads = {}
        self.reload()

    def reload(self):
        self.page = parsed("")
        self.send(f"open {self.start}".strip())

    def press(self, action):
        assert action in self.actions
        self.send(action)

    def fill(self, name, value):
        """For check boxes and radio buttons, `value` lists those to be ticked."""
        fields = self.page.select(f'[name="{name}"]')
        assert fields, name
        if options := fields[0].select("option"):
            assert str(value) in [option["value"] for option in options]
        self.send(f"edit {name}", {name: value if isinstance(value, list) else [str(value)]})

    def upload(self, action, name, data):
        assert self.page.select(f'[type=file][name="{action}"]')
        self.send(action, upload=Upload(name, data))

    def send(self, action, typed=None, upload=None):
        """What the tool asks to be sent next is sent at once."""
        self.alert = ""
        while action:
            fields, messages = self.fields | (typed or {}), []
            where = {"tool": self.tool, "lang": self.lang, "link": self.link}
            held = {"fields": fields, "stored": dict(self.stored), "upload": upload}
            answer(Request(action=action, **where, **held), messages.append)
            self._type(typed or {})
            for message in messages:
                self._hear(message)
            action = next((one["then"] for one in messages if "then" in one), None)
            typed = upload = None

    def _type(self, typed):
        for name, values in typed.items():
            for field in self.page.select(f'[name="{name}"], [name="{name}"] option'):
                if field.name == "textarea":
                    field.string = "\n" + values[0]
                elif field.name == "option" or field.get("type") in ("checkbox", "radio"):
                    mark = "selected" if field.name == "option" else "checked"
                    field.attrs.pop(mark, None)
                    field.attrs |= {mark: ""} if field["value"] in values else {}
                else:
                    field["value"] = values[0]

    def _hear(self, message):
        if "show" in message and message["region"]:
            for region in self.page.select(f'[data-region="{message["region"]}"]'):
                region.clear()
                region.append(parsed(message["show"]))
        elif "show" in message:
            kept, self.page = self.page.select("[data-keep]"), parsed(message["show"])
            for old in kept:
                if new := self.page.find(id=old["id"]):
                    new.replace_with(old)
        elif "store" in message:
            self.stored[message["store"]] = message["text"]
            if message["text"] is None:
                del self.stored[message["store"]]
        elif "download" in message:
            self.downloads[message["download"]] = message["text"]
        self.link, self.alert = message.get("link", self.link), message.get("alert", self.alert)

    @property
    def fields(self):
        fields = {}
        for field in self.page.select("[name]:not([type=file], [disabled])"):
            if field.name == "select":
                value = (field.select_one("[selected]") or field.option or {}).get("value")
            elif field.name == "textarea":
                value = field.text.removeprefix("\n")
            elif field.get("type") in ("checkbox", "radio"):
                value = field["value"] if field.has_attr("checked") else None
            else:
                value = field.get("value", "")
            if value is not None:
                fields.setdefault(field["name"], []).append(value)
        return fields

    @property
    def actions(self):
        shown = self.page.select("button[value]:not([disabled], [aria-disabled=true])")
        return [button["value"] for button in shown]

    def text(self, selector=None):
        parts = self.page.select(selector) if selector else [self.page]
        return " ".join(" ".join(part.get_text(" ") for part in parts).split())
