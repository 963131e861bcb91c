"""Files are written whole or not at all."""

import pytest

from bttf_rules._formats.writing import check_writable, write_atomically


def test_a_failed_write_keeps_the_old_file(tmp_path):
    file = tmp_path / "page.html"
    write_atomically(file, "café")
    with pytest.raises(UnicodeError):
        write_atomically(file, "half \ud800")
    assert file.read_text("utf-8") == "café"
    assert list(tmp_path.iterdir()) == [file]


def test_links_and_permissions_survive(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    write_atomically(link, "new")
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("new", 0o600)


def test_checking_leaves_nothing_and_refuses_a_folder(tmp_path):
    check_writable(tmp_path / "page.html")
    assert not list(tmp_path.iterdir())
    with pytest.raises(OSError, match="regular file"):
        check_writable(tmp_path)
