"""The serial protocol's messages and framing, for both ends of the line. See firmware_io/PROTOCOL.md."""

import re
from binascii import crc_hqx
from dataclasses import astuple, dataclass

VERSION = 1
BAUD = 115200
DEALER = 0
SEAT_STATIONS = range(1, 11)
STATIONS = range(11)
BUTTONS = range(1, 5)
SEQ_MODULUS = 256
LONGEST_LINE = 80


@dataclass(frozen=True)
class Who:
    pass


@dataclass(frozen=True)
class Ack:
    seq: int


@dataclass(frozen=True)
class Lamp:
    station: int


@dataclass(frozen=True)
class Alive:
    pass


@dataclass(frozen=True)
class Hello:
    version: int
    seq: int
    uptime_ms: int


@dataclass(frozen=True)
class PressReport:
    seq: int
    station: int
    button: int
    age_ms: int


Message = Who | Ack | Lamp | Alive | Hello | PressReport

_SEQS = range(SEQ_MODULUS)
_MILLISECONDS = range(2**32)
_LAYOUTS: dict[bytes, tuple[type[Message], tuple[range, ...]]] = {
    b"WHO": (Who, ()),
    b"ACK": (Ack, (_SEQS,)),
    b"LAMP": (Lamp, (STATIONS,)),
    b"ALIVE": (Alive, ()),
    b"HELLO": (Hello, (range(VERSION, VERSION + 1), _SEQS, _MILLISECONDS)),
    b"PRESS": (PressReport, (_SEQS, STATIONS, BUTTONS, _MILLISECONDS)),
}
_WORDS = {kind: word for word, (kind, _) in _LAYOUTS.items()}
_FRAME = re.compile(rb"\$([^*]*)\*([0-9A-F]{4})\r?")


def frame(body: bytes) -> bytes:
    """Wraps a body with its CRC-16/XMODEM, which is `crc_hqx` started from zero."""
    return b"$%s*%04X\n" % (body, crc_hqx(body, 0))


def encode(message: Message) -> bytes:
    return frame(b",".join([_WORDS[type(message)], *(b"%d" % field for field in astuple(message))]))


def _decode(line: bytes) -> Message | None:
    framed = _FRAME.fullmatch(line)
    if not framed or crc_hqx(framed[1], 0) != int(framed[2], 16):
        return None
    word, *fields = framed[1].split(b",")
    if word == b"HELLO" and fields and fields[0].isdigit() and int(fields[0]) != VERSION:
        return Hello(int(fields[0]), 0, 0)  # another version may lay out the rest differently
    if word not in _LAYOUTS:
        return None
    kind, ranges = _LAYOUTS[word]
    if len(fields) != len(ranges):
        return None
    if not all(field.isdigit() and int(field) in legal for field, legal in zip(fields, ranges, strict=True)):
        return None
    return kind(*map(int, fields))


class Decoder:
    """Turns bytes, in any pieces, into messages. Holds at most LONGEST_LINE bytes between calls."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[Message]:
        *lines, self._unfinished = map(_last_frame, (self._unfinished + data).split(b"\n"))
        return [message for line in lines if (message := _decode(line)) is not None]


def _last_frame(line: bytes) -> bytes:
    """Starting at the last `$` saves a frame that follows noise or a lost newline."""
    start = line.rfind(b"$", -LONGEST_LINE)
    return line[start:] if start >= 0 else b""
