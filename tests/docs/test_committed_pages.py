"""The generated pages that are committed say what the code says now."""

import subprocess
import sys
from pathlib import Path

import pytest

from bttf_rules._engine.fields import file_keys
from bttf_rules._games import GAMES, game_named

DOCS = Path(__file__).parents[2] / "docs"
COMMAND = "python docs/_ext/write_pages.py"


def test_the_pages_are_up_to_date(tmp_path):
    subprocess.run([sys.executable, DOCS / "_ext/write_pages.py", tmp_path], check=True)
    for name in ("cookbook.md", "vocabulary.md"):
        committed, fresh = ((folder / name).read_text("utf-8") for folder in (DOCS, tmp_path))
        assert committed.splitlines() == fresh.splitlines(), f"{name} is stale: run {COMMAND}"


@pytest.mark.parametrize("name", GAMES)
def test_the_vocabulary_page_has_every_word_that_a_file_may_use(name):
    game, page = game_named(name), (DOCS / "vocabulary.md").read_text("utf-8")
    schema = game.schema
    classes = (*schema.effects, schema.condition, game.standard._answers)
    words = [
        *(*schema.moments, *schema.upcoming, *schema.causes, *schema.faces, *schema.tags),
        *(*schema.times, *schema.relations, *schema.each, *schema.periods, *schema.adjustable),
        *(key for kind in classes for key in file_keys(kind)),
    ]
    assert [word for word in words if f"`{word}`" not in page] == []
