"""The words of one picture."""

from .._engine.refusal import namer
from .._engine.state import State
from .._text.phrases import bind, render, sentence


class Voice:
    """Puts phrases and ids into one language, with the names that a state gives them."""

    def __init__(self, state: State, lang: str) -> None:
        self.lang = lang
        self._namer = namer(state.rules, state)

    def __call__(self, value: object, key: str = "") -> str:
        """`key` is the slot that an id would fill in a sentence, such as "card" or "seat"."""
        return render(bind(value, self._namer, key), self.lang)

    def heading(self, value: object) -> str:
        words = self(value)
        return words[:1].upper() + words[1:]

    def sentence(self, value: object) -> str:
        return sentence(bind(value, self._namer), self.lang)
