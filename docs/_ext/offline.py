"""What a browser stores so that the reference works offline. `offline-worker.js` stores it.

It comes in parts. `core` has every script and style of the site, so that those always come from
one build. Each language has a part with its pages and pictures. `tools` is what the tools run on.
"""

import gzip
import json
from collections import defaultdict
from hashlib import sha256
from mimetypes import MimeTypes
from pathlib import Path
from shutil import rmtree

from markup import Page
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from bttf_rules._presenting.markup import tag
from bttf_rules._text.catalogue import LANGUAGES

WORKER = "offline-worker.js"
_FOLDER = "offline"
_FOR_PROGRAMMERS = ("api", "source/", "_sources/", "objects.inv", ".")
"""How the paths begin, within a language, of what is large and of no use at a table."""
_TYPES = MimeTypes()
"""Python's own table, since this machine's may give a script a type that browsers refuse."""


def _part(path: str) -> str | None:
    folder, _, rest = path.partition("/")
    if folder == "runtime":
        return "core" if rest in ("manifest.json", "idiomorph.js") else "tools"
    if folder not in LANGUAGES:
        return "core"
    if rest.startswith(_FOR_PROGRAMMERS) or rest.endswith(".map"):
        return None
    is_page = rest.endswith((".html", ".svg")) and not rest.startswith("_static/")
    return folder if is_page else "core"


def _packed(site: Path, paths: list[str]) -> bytes:
    """Each line once: the pictures and pages share most, too far apart for gzip to see.

    A line of JSON lists the files, each as its path, type and lines' numbers, and then the lines'
    lengths. Their bytes follow.
    """
    numbers: dict[bytes, int] = {}
    files = []
    for path in paths:
        lines = (site / path).read_bytes().splitlines(keepends=True)
        kind = _TYPES.guess_type(path)[0] or "application/octet-stream"
        own = [numbers.setdefault(line, len(numbers)) for line in lines]
        files.append((path, f"{kind}; charset=utf-8", own))
    index = json.dumps([files, [*map(len, numbers)]], separators=(",", ":"))
    return gzip.compress(b"".join((index.encode(), b"\n", *numbers)), 6, mtime=0)


def _absent(lang: str) -> str:
    """The page that stands in for one that is not stored. Its links start at the site's root."""
    page = Page("index", lang)
    words = page.say("This page is not saved on this device, and the site cannot be reached.")
    ways = tag("a", page.say("Go to the front page"), href="index.html")
    return "".join(
        (
            tag("title", "bttf-rules"),
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<link rel="stylesheet" href="{lang}/_static/plain.css">',
            tag("main", tag("p", words), tag("p", ways), lang=lang),
        )
    )


def write(site: Path) -> None:
    """Pack a finished site. A pack is named for its content, so any change changes the worker."""
    rmtree(site / _FOLDER, ignore_errors=True)
    (site / WORKER).unlink(missing_ok=True)
    files = defaultdict[str, list[str]](list)
    for path in sorted(p.relative_to(site).as_posix() for p in site.rglob("*") if p.is_file()):
        if part := _part(path):
            files[part].append(path)
    (site / _FOLDER).mkdir()
    # The tools' files already have their versions in their names.
    parts = {"tools": files.pop("tools", [])}
    for part, paths in files.items():
        data = _packed(site, paths)
        # A host might unpack a file that ends in ".gz" by itself.
        parts[part] = [f"{_FOLDER}/{part}-{sha256(data).hexdigest()[:12]}.packed"]
        (site / parts[part][0]).write_bytes(data)
    build = {"parts": parts, "absent": {lang: _absent(lang) for lang in LANGUAGES}}
    code = Path(__file__).with_name(WORKER).read_text("utf-8")
    (site / WORKER).write_text(code.replace('JSON.parse("BUILD")', json.dumps(build)), "utf-8")


def _add_script(app: Sphinx) -> None:
    page = Page("index", app.config.language)
    notes = {
        "data-saved": page.say("The rules reference is saved on this device, and works offline."),
        "data-unsaved": page.say(
            "The rules reference could not be saved for use offline. This browser's storage may "
            "be full or switched off."
        ),
    }
    app.add_js_file("offline.js", 500, "defer", **notes)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("builder-inited", _add_script)
    return {"parallel_read_safe": True}
