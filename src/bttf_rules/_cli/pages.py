"""Web pages: their templates, in which users' text stays text, and the file behind `--html`."""

import os
from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from .._core.errors import ArgumentError
from .._core.writing import check_writable, write_atomically
from . import words
from .inputs import Inputs
from .terminal import note


def template(name: str, **helpers: object) -> Template:
    environment = Environment(
        loader=PackageLoader("bttf_rules._cli"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else words.inert(value),
    )
    environment.globals.update(helpers)  # Imported macros see only these.
    return environment.get_template(name)


def check_page(inputs: Inputs, path: str, sources: Iterable[str]) -> None:
    """Refuse, before any work, a page that cannot be written or would replace the user's data."""
    is_source = os.path.realpath(path) in map(os.path.realpath, sources)
    if is_source or path.lower().endswith((".json", ".toml")):
        inputs.refuse("--html", f"{path} names a save or rules file; give a name such as page.html")
        return
    try:
        check_writable(path)
    except OSError as error:
        inputs.refuse("--html", f"cannot write {path}: {error.strerror}")


def write_page(path: str, page: str) -> None:
    try:
        write_atomically(path, page)
    except OSError as error:
        raise ArgumentError(f"--html: cannot write {path}: {error.strerror}") from None
    note(f"Wrote {path}")
