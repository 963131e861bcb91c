"""Keep the gettext catalogues in step with the spec, the bundled data and the code.

    python docs/translations.py

adds each new text with an empty translation, drops those no longer used, and compiles the `.mo`
files that the library reads. Run it again after translating. The English text is the key, so a
changed sentence is a missing translation, which the tests fail.
"""

import ast
import inspect
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from bttf_rules._api.documents import BODIES
from bttf_rules._audit.examples import worked_examples
from bttf_rules._games import GAMES, game_named
from bttf_rules._site.trying.recipes import recipes
from bttf_rules._text.catalogue import FOLDER, LANGUAGES
from bttf_rules._text.clauses import sections, spec_folder

ROOT = Path(__file__).parent.parent
HEADER = "# Model-written translation of bttf-rules. It is unofficial.\n#"
# Each call that takes English text, and which of its arguments those are.
MARKERS = {"N_": (0,), "say": (0,), "_say": (0,), "fault": (0,), "refuse": (1,), "count": (1, 2)}
# Each call that takes its first argument as a `Label`.
LABELLERS = ("out_of_range", "unknown_values")
# A fixed date, so that the same texts compile to the same bytes.
DATE = datetime(1985, 10, 26, tzinfo=UTC)
PROSE = ("title", "text", "term")


def in_code() -> Iterator[tuple[str, str]]:
    paths = [*(ROOT / "src").rglob("*.py"), *(ROOT / "docs/_ext").glob("*.py")]
    for path in sorted(path for path in paths if "_laws" not in path.parts):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                for index, argument in enumerate(node.args):
                    is_text = isinstance(argument, ast.Constant) and isinstance(argument.value, str)
                    if is_text and index in MARKERS.get(name, ()):
                        yield ast.literal_eval(argument), path.relative_to(ROOT).as_posix()
                    elif is_text and index == 0 and name in LABELLERS:
                        yield f"{ast.literal_eval(argument)}:", path.relative_to(ROOT).as_posix()


def in_box(game: str) -> Iterator[tuple[str, str]]:
    for path, entry in game_named(game).standard._tables():
        yield getattr(entry, "_given_name", ""), ".".join(path)


def in_cookbook() -> Iterator[tuple[str, str]]:
    return ((text, f"{key}.toml") for key, one in recipes().items() for text in one.texts())


def in_labels(game: str) -> Iterator[tuple[str, str]]:
    """Errors name the kind of a save, and the argument that is wrong."""
    yield from ((f"{kind}:", "a kind of save") for kind in BODIES)
    for call in (game_named(game).new_game, game_named(game).arrange):
        yield from ((f"{name}:", call.__name__) for name in inspect.signature(call).parameters)


def in_spec(game: str) -> Iterator[tuple[str, str]]:
    for section in sections(game):
        yield from ((text, section.title) for text in (section.title, section.introduction))
        for clause in section.clauses:
            notes = (clause.reason, clause.other_reading, clause.option, clause.nothing_to_compute)
            yield from ((text or "", clause.id) for text in (clause.title, clause.text, *notes))
    for example in worked_examples():
        if example.game == game:
            yield from ((text, example.id) for text in (example.title, example.text))
    guide = spec_folder() / game / "guide.toml"
    for table, entries in tomllib.loads(guide.read_text("utf-8")).items():
        yield from ((entry.get(key, ""), table) for entry in entries for key in PROSE)


def texts() -> dict[str, dict[str, str]]:
    """By catalogue, each English text and where it is first used. No text is in two."""
    in_games = [text for find in (in_box, in_labels) for game in GAMES for text in find(game)]
    sources = {"messages": [*in_code(), *in_games, *in_cookbook()]}
    sources |= {game: list(in_spec(game)) for game in GAMES}
    seen = {""}
    found: dict[str, dict[str, str]] = {domain: {} for domain in sources}
    for domain, pairs in sources.items():
        for text, where in pairs:
            if text not in seen:
                seen.add(text)
                found[domain][text] = where
    return found


def path_of(domain: str, lang: str) -> Path:
    return FOLDER / lang / "LC_MESSAGES" / f"{domain}.po"


def read(path: Path) -> dict[str, str]:
    with path.open("rb") as file:
        entries = [entry for entry in pofile.read_po(file) if entry.id and not entry.fuzzy]
    # No text has plural forms, so each id and translation is a single string.
    return {str(entry.id): str(entry.string or "") for entry in entries}


def write(domain: str, lang: str, english: dict[str, str], known: dict[str, str]) -> int:
    """Write and compile one catalogue, and say how many of its texts lack a translation."""
    catalog = Catalog(
        lang, domain, HEADER, "bttf-rules", creation_date=DATE, revision_date=DATE, fuzzy=False
    )
    for text, where in english.items():
        catalog.add(text, known.get(text, ""), auto_comments=[where])
    path = path_of(domain, lang)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        # The usual header is mostly dates and addresses; gettext needs only these two lines.
        file.write(f'{HEADER}\nmsgid ""\nmsgstr ""\n"Language: {lang}\\n"\n'.encode())
        file.write(b'"Content-Type: text/plain; charset=UTF-8\\n"\n\n')
        pofile.write_po(file, catalog, width=100, omit_header=True)
    with path.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalog)
    return sum(not known.get(text) for text in english)


def main() -> None:
    for lang in LANGUAGES[1:]:
        paths = sorted((FOLDER / lang / "LC_MESSAGES").glob("*.po"))
        known = {text: said for path in paths for text, said in read(path).items() if said}
        for domain, english in texts().items():
            print(f"{lang}/{domain}: {write(domain, lang, english, known)} to translate")


if __name__ == "__main__":
    main()
