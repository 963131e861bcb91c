"""The HTML templates, set up so that users' text stays text."""

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from . import words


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
