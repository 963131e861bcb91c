"""How often search puts a right clause among the first three.

    python -m tests.text.questions FILE [--misses]

FILE has the form of `questions.toml`, beside this module.
"""

import argparse
import tomllib
from pathlib import Path
from typing import NamedTuple

import bttf_rules as bttf

FILE = Path(__file__).with_suffix(".toml")


class Question(NamedTuple):
    game: str
    lang: str
    text: str
    right: list[str]

    def first_three(self, *, in_game=True):
        found = bttf.clauses(self.text, self.lang, game=self.game if in_game else None)
        return [clause.id for clause in found[:3]]

    def is_answered(self, *, in_game=True):
        return not set(self.right).isdisjoint(self.first_three(in_game=in_game))


def read(path=FILE):
    return [
        Question(game, lang, text, [bttf.clause(id_).id for id_ in right])
        for game, languages in tomllib.loads(path.read_text("utf-8")).items()
        for lang, questions in languages.items()
        for text, right in questions.items()
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the questions that failed")
    arguments = parser.parse_args()
    questions = read(arguments.file)
    for lang in sorted({question.lang for question in questions}):
        asked = [question for question in questions if question.lang == lang]
        for in_game, scope in ((True, "within its game"), (False, "over both games")):
            hits = sum(question.is_answered(in_game=in_game) for question in asked)
            print(f"{lang}, {scope}: {hits} of {len(asked)} ({hits / len(asked):.1%})")
    for question in questions if arguments.misses else ():
        if not question.is_answered():
            print(f"{question.text!r} wants {question.right}, and got {question.first_three()}")


if __name__ == "__main__":
    main()
