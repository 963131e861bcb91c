import pytest

from tests.cookbook.tables import COOKBOOK, rules_in
from tests.lab.verifying import verify_one_of_many


@pytest.mark.parametrize("name", sorted(path.stem for path in COOKBOOK.glob("*.toml")))
def test_each_file_of_the_cookbook_is_sound(name):
    report = verify_one_of_many(rules_in(COOKBOOK, name), scenes=8)
    assert report.verdict == "sound", str(report)
