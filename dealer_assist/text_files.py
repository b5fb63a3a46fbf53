"""Reads a text file however its author saved it, and replaces one without ever leaving half of it."""

import codecs
import contextlib
import os
import shutil
import stat
import sys
import uuid
from pathlib import Path

from dealer_assist.errors import DealerAssistError

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    try:
        text = data.decode(encoding or _unmarked_utf16(data) or "utf-8")
    except UnicodeDecodeError:
        if encoding or b"\0" in data:
            raise ValueError("this is not a text file, or it is damaged") from None
        text = _decode_legacy(data)
    if "\0" in text:
        raise ValueError("this is not a text file")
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


def _unmarked_utf16(data: bytes) -> str | None:
    """Mostly-ASCII UTF-16 has a zero in every other byte."""
    even, odd, quarter = data[0::2].count(0), data[1::2].count(0), len(data) / 4
    if odd > quarter > even:
        return "utf-16-le"
    return "utf-16-be" if even > quarter > odd else None


def _decode_legacy(data: bytes) -> str:
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        return data.decode("mac-roman")  # it uses the five bytes that Windows-1252 leaves out


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()
