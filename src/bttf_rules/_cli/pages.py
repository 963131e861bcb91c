"""Web pages: their templates, in which users' text stays text, and the file behind `--html`."""

import os
from collections.abc import Callable, Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from .._terminal.printing import note
from .._terminal.text import escaped
from .._text.errors import SaveError
from .claims import Claim, claim
from .inputs import Inputs


def template(name: str, **helpers: object) -> Template:
    environment = Environment(
        loader=PackageLoader("bttf_rules._cli"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else escaped(value),
    )
    environment.globals.update(helpers)  # Imported macros see only these.
    return environment.get_template(name)


def claim_page(
    inputs: Inputs, path: str, sources: Iterable[str], is_ours: Callable[[bytes], bool]
) -> Claim | None:
    """Refuse, before any work, a page that cannot be written or would replace the user's data."""
    is_source = os.path.realpath(path) in map(os.path.realpath, sources)
    if is_source or path.lower().endswith((".json", ".toml", ".py")):
        inputs.refuse("--html", f"{path} names a save or rules file; give a name such as page.html")
        return None
    try:
        page = claim(path)
    except SaveError as error:
        inputs.refuse("--html", f"cannot write {path}: {error.problems[0].message.split(': ')[-1]}")
        return None
    if not page.content or is_ours(page.content):
        return page
    inputs.refuse("--html", f"{path} holds something else; choose another name, or pass --force")
    return None


def write_page(page: Claim, text: str) -> None:
    page.write(text)
    note(f"Wrote {page.path}")
