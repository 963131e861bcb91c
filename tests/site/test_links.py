import pytest

from bttf_rules._site.links import BrokenLink, link, packed, unpacked, values_in

TEXT = 'format = 1\n# ¿Café & <b>té</b>?\n[back-in-time.rule.a]\nban = "fight-biff"\n'


def test_a_text_comes_through_a_link_unchanged():
    assert unpacked(values_in(link(rule=packed(TEXT)))["rule"]) == TEXT


def test_a_link_that_is_cut_short_anywhere_is_refused():
    whole = packed(TEXT)
    for length in range(len(whole)):
        with pytest.raises(BrokenLink):
            unpacked(whole[:length])


@pytest.mark.parametrize(
    "value", ["é", "not-packed", packed(" " * 2**20)], ids=["é", "raw", "huge"]
)
def test_other_values_are_refused(value):
    with pytest.raises(BrokenLink):
        unpacked(value)
