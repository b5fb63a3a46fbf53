"""The USB cable: a pseudo-terminal that can lose or damage messages, go dead, and be unplugged."""

import os
import random
import select
import tty
from contextlib import suppress
from pathlib import Path


class Cable:
    """The host opens `port`, which keeps its name when the cable is plugged in again."""

    def __init__(self, port: Path, fault_rate: float = 0.0, seed: int = 0) -> None:
        self.port = port
        self.fault_rate = fault_rate
        self.dead = False
        self.messages = self.faults = 0
        self._random = random.Random(seed)
        self._ends: tuple[int, int] | None = None
        self._unfinished = b""
        self.plug_in()

    def plug_in(self) -> None:
        board_end, host_end = self._ends = os.openpty()
        tty.setraw(host_end)
        os.set_blocking(board_end, False)
        self.port.symlink_to(os.ttyname(host_end))

    def unplug(self) -> None:
        if self._ends:
            self.port.unlink()
            for end in self._ends:
                os.close(end)
        self._ends, self._unfinished = None, b""

    def to_host(self, line: bytes) -> bool:
        """Says whether the line got through whole."""
        if self._ends is None or self.dead:
            return False
        carried = self.carry(line)
        with suppress(BlockingIOError):
            return os.write(self._ends[0], carried) == len(line) and carried == line
        return False

    def from_host(self, wait: float = 0.0) -> list[bytes]:
        """The lines that the host has written, before `carry` has had its chance at them."""
        if self._ends is None or not select.select(self._ends[:1], [], [], wait)[0]:
            return []
        *lines, self._unfinished = (self._unfinished + os.read(self._ends[0], 4096)).split(b"\n")
        return [] if self.dead else [line + b"\n" for line in lines]

    def carry(self, line: bytes) -> bytes:
        self.messages += 1
        if self._random.random() >= self.fault_rate:
            return line
        self.faults += 1
        at = self._random.randrange(len(line))
        flipped = bytes([line[at] ^ 1 << self._random.randrange(8)])
        return self._random.choice([b"", line[:at], line[:at] + line[at + 1 :], line[:at] + flipped + line[at + 1 :]])
