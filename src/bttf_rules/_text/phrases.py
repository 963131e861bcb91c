"""Sentences kept as data, so that they can be put into any language later."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import ClassVar

from attrs import fields, frozen

from .catalogue import translate

_NOT_A_WORD = re.compile(r"[\W_]+")
_DROPPED = dict.fromkeys([*map(ord, "'\u2019"), *range(0x300, 0x370)])
"""Apostrophes and accents."""


@frozen
class Name:
    """A name or other free text. It may be translated, but is never read as a template."""

    text: str


@frozen
class Label:
    """What a message is about, such as an argument, for which other languages have words.

    Its text in the catalogue ends in a colon, so that a `Name` spelled alike stays as it is.
    """

    text: str


@frozen
class Phrase:
    """An English template and the values that fill it."""

    template: str
    values: tuple[tuple[str, object], ...] = ()


class Worded(str):
    """An English text that keeps its phrase, so that it can still be put into any language."""

    phrase: Phrase


@frozen
class Sentence:
    """A bound phrase that is quoted whole, with its capital and its full stop."""

    phrase: object


Namer = Callable[[str, object], object]
"""Turns a template's key and its raw value (an id, a seat, a space) into what is shown."""


def N_(template: str) -> str:
    """Mark a text for translation, and leave it as it is."""
    return template


def say(template: str, /, **values: object) -> Phrase:
    return Phrase(template, tuple(values.items()))


def count(n: int, one: str, many: str) -> Phrase:
    """The singular or the plural template, with `n` filled in."""
    return Phrase(one if n == 1 else many, (("n", n),))


def joined(template: str, parts: Iterable[object]) -> object:
    """Fold `parts` with a template of `{a}` and `{b}`, such as "{a} or {b}"."""
    first, *rest = parts
    for part in rest:
        first = Phrase(template, (("a", first), ("b", part)))
    return first


class Described:
    """An attrs class that can put itself into words."""

    __slots__ = ()
    sentence: ClassVar[str]

    def phrase(self) -> Phrase:
        return self._say(self.sentence)

    def _say(self, template: str, /, **values: object) -> Phrase:
        own = {field.name: getattr(self, field.name) for field in fields(type(self))}  # type: ignore[arg-type]
        return say(template, **(own | values))


def bind(value: object, namer: Namer, key: str = "") -> object:
    """Replace the ids inside `value` by names, so that it reads well without a state."""
    if type(value) is tuple:
        return tuple(bind(part, namer, key) for part in value)
    if not isinstance(value, Phrase | Name):
        value = namer(key, value)
    if isinstance(value, Described):
        value = value.phrase()
    if isinstance(value, Phrase):
        used = [(k, v) for k, v in value.values if f"{{{k}}}" in value.template]
        return Phrase(value.template, tuple((k, bind(v, namer, k)) for k, v in used))
    return value


def render(value: object, lang: str = "en") -> str:
    """The text of a bound phrase."""
    if isinstance(value, Worded) and lang != "en":
        value = value.phrase
    if isinstance(value, Phrase):
        values = {key: render(part, lang) for key, part in value.values}
        return translate(value.template, lang).format_map(values)
    if isinstance(value, Name):
        return translate(value.text, lang)
    if type(value) is tuple:
        *most, last = [render(part, lang) for part in value] or [translate(N_("nothing"), lang)]
        return (
            translate(N_("{a} and {b}"), lang).format(a=", ".join(most), b=last) if most else last
        )
    if isinstance(value, Label):
        return translate(f"{value.text}:", lang).removesuffix(":")
    return sentence(value.phrase, lang) if isinstance(value, Sentence) else str(value)


def worded(phrase: Phrase) -> Worded:
    """A phrase as a text that programs read as a plain string."""
    text = Worded(render(phrase))
    text.phrase = phrase
    return text


def fault(template: str, /, **values: object) -> Worded:
    """`say` for the message of an error."""
    return worded(say(template, **values))


def strung(*parts: Worded, between: str = "") -> Worded:
    """Several messages as one. Unlike `joined` it does not nest, so there may be thousands."""
    named = {f"p{n}": part for n, part in enumerate(parts) if part}
    if len(named) == 1:
        return next(iter(named.values()))
    return fault(between.join(f"{{{name}}}" for name in named), **named)


def as_key(key: object) -> Phrase:
    """A word of a file, set off as each language sets it off."""
    return say("`{key}`", key=key)


def sentence(value: object, lang: str = "en") -> str:
    """A bound phrase as a sentence, with its capital and its full stop."""
    text = render(value, lang)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


@lru_cache(maxsize=2048)
def slug(text: str) -> str:
    """The id that a name stands for: "Lou's Café " gives "lous-cafe"."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_DROPPED)
    return _NOT_A_WORD.sub("-", unicodedata.normalize("NFC", plain)).strip("-")


def kebab(cls: type) -> str:
    """A class's name as files write it: `AwaitedDie` gives "awaited-die"."""
    return re.sub(r"\B([A-Z])", r"-\1", cls.__name__).lower()


def quoted(value: object) -> str:
    """A user's value as an error shows it: escaped, and cut short if it is long."""
    import reprlib

    short = reprlib.Repr()
    short.maxstring = short.maxother = 60
    try:
        return short.repr(str(value) if isinstance(value, str) else value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return fault("a huge number")


def suggest(word: object, known: Iterable[object], *, listing: bool = True) -> Worded:
    """The end of an error about an unknown word: the nearest known one, or else all of them."""
    from difflib import get_close_matches

    names = [str(name) for name in known]
    if near := get_close_matches(word[:100] if isinstance(word, str) else "", names, n=1):
        return fault("; did you mean {word}?", word=repr(near[0]))
    if listing and 0 < len(names) <= 30:
        return fault("; expected one of: {names}", names=", ".join(names))
    return fault("")
