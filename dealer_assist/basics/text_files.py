"""Reads a text file however its author saved it, and replaces one without ever leaving half of it."""

import contextlib
import os
import shutil
import stat
import sys
import uuid
from pathlib import Path

from dealer_assist.basics.errors import DealerAssistError

# A few accented letters are too little to tell one code page from another, so Windows' is the only one on offer.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


class TextFileError(DealerAssistError):
    """The message begins with the file's name."""


def read_text(path: str | os.PathLike[str], limit_bytes: int = 1_000_000) -> str:
    """The file's text, with no byte-order mark and with every line ending as "\\n"."""
    path = Path(path)
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise TextFileError(f"{path}: this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except FileNotFoundError:
        raise TextFileError(f"{path}: there is no such file") from None
    except (OSError, ValueError) as error:
        raise TextFileError(f"{path}: it cannot be read ({_cause(error)})") from None
    if len(data) > limit_bytes:
        raise TextFileError(f"{path}: it is larger than the limit of {limit_bytes:,} bytes")
    try:
        return decode_text(data)
    except ValueError as error:
        raise TextFileError(f"{path}: {error}") from None


def decode_text(data: bytes) -> str:
    """Raises ValueError, with the cause, for bytes that are not text."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        raise ValueError("this is a spreadsheet or a formatted document; save it as plain text or CSV")
    import chardet  # slow to load

    found = chardet.detect(data.rstrip(b"\x1a"), max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    try:
        text = data.decode(found or "utf-8")
    except UnicodeError:
        raise ValueError("this is not a text file in UTF-8, UTF-16 or Windows-1252; save it as UTF-8") from None
    if "\0" in text:
        raise ValueError("this is not a text file, or it is damaged")
    # Old DOS editors end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: str | os.PathLike[str], text: str, encoding: str = "utf-8") -> None:
    """Line endings are written as given. A failure leaves the old file as it was."""
    try:
        _replace(Path(os.path.realpath(path)), text.encode(encoding, errors="replace"))
    except (OSError, ValueError) as error:
        # Windows denies access to a file that a spreadsheet has open.
        locked = sys.platform == "win32" and isinstance(error, PermissionError)
        cure = ". Close it if another program has it open" if locked else ""
        raise TextFileError(f"{path}: it cannot be written ({_cause(error)}){cure}") from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not tempfile's, whose owner-only permissions the finished file would keep.
    draft = path.parent / f".saving-{uuid.uuid4().hex}"
    try:
        with draft.open("xb") as file:
            if os.name == "posix" and path.is_file():
                with contextlib.suppress(OSError):  # a memory stick has no modes
                    shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()
