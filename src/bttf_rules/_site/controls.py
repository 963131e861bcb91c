"""The form controls of the tools. Each has a label, and an id that survives a redrawing."""

from collections.abc import Iterable

from markupsafe import Markup

from .._presenting.markup import tag

Options = Iterable[tuple[object, str]]
"""Values with their labels."""


def button(label: object, action: str, kind: str = "", **attributes: object) -> Markup:
    """`kind` is `primary`, `quiet` or `danger`. With `data_once`, a double tap counts as one."""
    return tag("button", label, type="button", value=action, class_=kind or None, **attributes)


def _field(label: object, name: str, control: Markup, hint: object, error: object) -> Markup:
    notes = {"hint": hint, "error": error}
    said = (tag("span", note, class_=kind) for kind, note in notes.items() if note)
    return tag(
        "div",
        tag("label", label, for_=f"field-{name}"),
        control,
        tag("div", *said, id=f"notes-{name}", class_="notes"),
        class_="field",
    )


def _named(name: str, error: object) -> dict[str, object]:
    ids = {"name": name, "id": f"field-{name}", "aria_describedby": f"notes-{name}"}
    return {**ids, "aria_invalid": "true" if error else None}


def text_field(
    label: object, name: str, value: object, hint: object = "", error: object = "", **more: object
) -> Markup:
    control = tag("input", value=value, autocomplete="off", **_named(name, error), **more)
    return _field(label, name, control, hint, error)


def text_area(
    label: object, name: str, value: str, hint: object = "", error: object = "", **more: object
) -> Markup:
    literal = {"spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"}
    # HTML drops a line break that directly follows the tag.
    control = tag("textarea", "\n", value, **literal, **_named(name, error), **more)
    return _field(label, name, control, hint, error)


def menu(
    label: object, name: str, options: Options, value: object, hint: object = "", error: object = ""
) -> Markup:
    items = (tag("option", text, value=v, selected=str(v) == str(value)) for v, text in options)
    return _field(label, name, tag("select", *items, **_named(name, error)), hint, error)


def tick(label: object, name: str, value: str, is_on: bool, kind: str = "checkbox") -> Markup:
    """A check box, or with `kind` a radio button."""
    box = tag("input", type=kind, name=name, value=value, checked=is_on, id=f"field-{name}-{value}")
    return tag("label", box, tag("span", label), class_="tick")


def file_field(label: object, action: str, accept: str = "") -> Markup:
    """Choosing a file asks `action` of the tool, with the file as the request's `upload`."""
    control = tag("input", type="file", name=action, accept=accept or None)
    return tag("label", label, control, class_="button file")


def row(*parts: object) -> Markup:
    """Controls side by side, as far as they fit."""
    return tag("div", *parts, class_="row")


def notice(*parts: object, tone: str = "plain") -> Markup:
    """A boxed remark, whose `tone` is `plain`, `good`, `warning` or `bad`."""
    return tag("div", *parts, class_=f"callout {tone}", role="alert" if tone == "bad" else None)
