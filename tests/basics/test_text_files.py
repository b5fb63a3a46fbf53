import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer_assist.basics.text_files import TextFileError, decode_text, read_text, write_text

TEXT = 'name = "Zoë"\nstack = 100\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    text = TEXT.replace("ë", "è")
    (tmp_path / "file").write_bytes(text.replace("\n", newline).encode(encoding))
    assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04...", "spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("name = 'Zoè'".encode("mac-roman"), "save it as UTF-8"),
        (b"x" * 101, "limit of 100"),
    ],
)
def test_what_is_not_a_small_text_file_is_named(tmp_path, data, cause):
    (tmp_path / "levels.csv").write_bytes(data)
    with pytest.raises(TextFileError, match=f"levels.csv: .*{cause}"):
        read_text(tmp_path / "levels.csv", limit_bytes=100)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(TextFileError, match="no such file"):
        read_text(tmp_path / "none")
    with pytest.raises(TextFileError, match="a folder"):
        read_text(tmp_path)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_text(tmp_path / "table.toml", TEXT)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(TextFileError, match="no space"):
        write_text(tmp_path / "table.toml", "other")
    assert [(path.name, read_text(path)) for path in tmp_path.iterdir()] == [("table.toml", TEXT)]


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_a_file_that_is_replaced_keeps_its_link_and_its_permissions(tmp_path):
    real, link = tmp_path / "real.toml", tmp_path / "link.toml"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_text(link, TEXT)
    assert (link.is_symlink(), read_text(real), real.stat().st_mode & 0o777) == (True, TEXT, 0o600)


@pytest.mark.parametrize("name", ["a\0.csv", "x" * 300 + ".csv"], ids=["null", "long"])
def test_an_impossible_name_is_refused_and_leaves_nothing_behind(tmp_path, name):
    with pytest.raises(TextFileError, match="cannot be written"):
        write_text(tmp_path / name, TEXT)
    assert list(tmp_path.iterdir()) == []


@given(st.binary(max_size=60))
def test_any_bytes_give_clean_text_or_a_cause(data):
    try:
        text = decode_text(data)
    except ValueError as error:
        assert "text" in str(error)
    else:
        assert "\r" not in text and "\0" not in text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Søren", "Åsa", "Müller", "“Bob”", "O’Neil", "20€", "£5", "100–200", "Žofie"])
def test_one_unusual_letter_is_not_taken_for_another_encoding(name, encoding):
    text = TEXT.replace("Zoë", name)
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_an_accent_far_down_a_file_and_an_old_end_mark_are_read(encoding):
    assert decode_text(("#\n" * 150_000 + TEXT).encode(encoding)).endswith(TEXT)
    assert decode_text(f"{TEXT}\x1a".encode(encoding)) == TEXT
