import errno
import os
import sys
from pathlib import Path

import pytest

from gm_studio.formats import files
from gm_studio.formats.files import read_text, write_whole

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_in_any_form(write, encoding):
    assert read_text(write("Győr 東京 🦉".encode(encoding))) == "Győr 東京 🦉"


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("text: Wie groß ist Württemberg? Größer als Köln.", "cp1252"),
        ("text: ¿Cuántos años duró la guerra en España?", "cp1252"),
        ("text: Quelle rivière traverse Genève ? À côté du lac.", "cp1252"),
        ("language: hu\ntext: Hány hős védte a győri erődöt?", "cp1250"),
        ("language: pt-BR\ntext: Quantos leões há no Japão?", "cp1252"),
        ("language: 'ru'\ntext: Какая река самая длинная?", "cp1251"),
    ],
)
def test_a_windows_code_page_is_recognised(write, text, page):
    assert read_text(write(text.encode(page))) == text


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("text: Hány hős védte a győri erődöt?", "cp1250"),
        ("text: Która rzeka jest najdłuższa?", "cp1250"),
        ("text: Katera reka teče čez Škofjo Loko?", "cp1250"),
        ("text: Какая река самая длинная?", "cp1251"),
        ("language: ja\ntext: 東京", "shift_jis"),
    ],
)
def test_a_code_page_is_not_guessed(write, refusal, text, page):
    assert "save it as UTF-8" in refusal(read_text, write(text.encode(page)))


def test_damaged_utf8_is_not_taken_for_a_code_page(write, refusal):
    path = write("Köln\nFürth\nM".encode() + b"\xfcnchen")
    assert refusal(read_text, path).startswith("file.yaml:3: this is not UTF-8")


def test_a_file_that_cannot_be_read_gives_the_cause(tmp_path, refusal):
    assert "gone.yaml: cannot be read: No such file" in refusal(read_text, tmp_path / "gone.yaml")
    assert "cannot be read" in refusal(read_text, tmp_path)


def test_a_file_has_a_limit(write, refusal, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 2**20)
    assert len(read_text(write("x" * 2**20))) == 2**20
    assert "limit of 1 MB" in refusal(read_text, write("x" * (2**20 + 1)))


def test_a_failed_write_leaves_the_old_file_and_no_draft(write, refusal, monkeypatch):
    def full_disk(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = write("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "cannot be written: No space left" in refusal(write_whole, path, b"new")
    assert (path.read_text(), list(Path().iterdir())) == ("old", [path])


@pytest.mark.parametrize("name", [".", "gone/out.json", "file.yaml/out.json", "x" * 300])
def test_a_place_that_cannot_be_written_is_refused(write, refusal, name):
    write("")
    assert "cannot be written" in refusal(write_whole, Path(name), b"new")


@posix_only
def test_writing_keeps_a_link_and_the_mode(write):
    path, link = write("old"), Path("link")
    path.chmod(0o600)
    link.symlink_to(path)
    write_whole(link, b"new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds on to an open file")
def test_saving_over_an_open_file_says_so(write, refusal):
    path = write("old")
    with path.open():
        assert "open in another program" in refusal(write_whole, path, b"new")
    assert (path.read_text(), list(Path().iterdir())) == ("old", [path])


def test_only_a_writable_file_on_windows_is_said_to_be_open(write, monkeypatch):
    def cause(target, platform):
        error = PermissionError(errno.EACCES, "Permission denied", "draft", None, str(target))
        return files.cause_of(error, platform)

    path = write("old")
    assert "open in another program" in cause(path, "win32")
    assert {cause(path, "linux"), cause(".", "win32"), cause("new", "win32")} == {
        "Permission denied"
    }
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert cause(path, "win32") == "it is read-only"
