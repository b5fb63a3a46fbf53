"""The whole board on the bench: the chip, bouncing buttons, lamps and the cable to the host."""

import heapq
import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from firmware_io.bench.cable import Cable
from firmware_io.bench.chip import Chip

STATIONS = range(11)
STEP = 0.002
LONGEST_BOUNCE = 0.008
HOST_PATIENCE = 5.0  # real seconds
REPLIES = {b"$PRESS": (b"$ACK", b"$WHO"), b"$HELLO": (b"$LAMP",)}


class Board:
    """Time passes only in `run` and `run_until`, and stands still while the host owes a reply.

    So a busy machine changes nothing for a host that reads `clock`. For a host on the real clock, set
    `real_time`, and the board will not run ahead of it.
    """

    def __init__(self, built: Path, cable: Cable, *, rise_time: float = 10e-6, real_time: bool = False) -> None:
        self.chip = Chip(built, rise_time)
        self.cable = cable
        self.real_time = real_time
        self.said: list[tuple[float, bytes]] = []
        self.on_line: Callable[[bytes], object] = lambda line: None
        self._random = random.Random(0)
        self._edges: list[tuple[float, int, int, bool]] = []
        self._saying = self._hearing = b""
        self._host_is_listening = self._host_has_greeted = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cable.unplug()
        self.chip.close()

    def clock(self) -> float:
        return self.chip.now

    def host_has_greeted(self) -> bool:
        """A host sends its first LAMP when it has had the board's HELLO."""
        return self._host_has_greeted

    def close_contact(self, station: int, button: int, at: float, duration: float) -> None:
        heapq.heappush(self._edges, (at, station, button, True))
        heapq.heappush(self._edges, (at + duration, station, button, False))

    def press(self, station: int, button: int, at: float | None = None, hold: float = 0.06) -> float:
        """Makes and breaks with up to 8 ms of bounce each. Returns the time of first contact."""
        start = self.clock() if at is None else at
        steady = self._bounce(station, button, start)
        self.close_contact(station, button, steady, start + hold - steady)
        self._bounce(station, button, start + hold + 0.0002)
        return start

    def _bounce(self, station: int, button: int, at: float) -> float:
        end = at + self._random.uniform(0.001, LONGEST_BOUNCE)
        while True:
            closed, opened = self._random.uniform(0.00005, 0.0005), self._random.uniform(0.00005, 0.0005)
            if at + closed + opened > end:
                return at
            self.close_contact(station, button, at, closed)
            at += closed + opened

    def tell(self, data: bytes) -> None:
        """Gives the firmware bytes directly, as if from a host."""
        self._hearing += data

    def lamps(self) -> set[int]:
        """The stations whose lamps glow at all in the next 20 ms."""
        return {station for station, share in self.brightness().items() if share > 0}

    def brightness(self) -> dict[int, float]:
        start, before = self.clock(), [self.chip.time_lit(station) for station in STATIONS]
        self.run(0.02)
        return {each: (self.chip.time_lit(each) - before[each]) / (self.clock() - start) for each in STATIONS}

    def unplug(self) -> None:
        self.cable.unplug()
        self._host_is_listening = False

    def run(self, seconds: float) -> None:
        end = self.clock() + seconds
        while self.clock() < end:
            self._step(end)

    def run_until(self, done: Callable[[], object], within: float = 30.0) -> None:
        """Runs no faster than real time, since what it waits for is usually the host's doing."""
        end, was_real_time, self.real_time = self.clock() + within, self.real_time, True
        try:
            while not done():
                if self.clock() > end:
                    raise TimeoutError(f"Still waiting after {within} simulated seconds.")
                self._step(self.clock() + STEP)
        finally:
            self.real_time = was_real_time

    def _step(self, end: float) -> None:
        began, really_began = self.clock(), time.monotonic()
        while self._edges and self._edges[0][0] <= began:
            self.chip.contact(*heapq.heappop(self._edges)[1:])
        self._listen(0)
        self._hearing = self.chip.hear(self._hearing)
        self._saying += self.chip.run(min(end, began + STEP, self._edges[0][0] if self._edges else end))
        if self._saying.endswith(b"\n"):
            line, self._saying = self._saying, b""
            self.said.append((self.clock(), line))
            self.on_line(line)
            if self.cable.to_host(line) and self._host_is_listening and line[:6] in REPLIES:
                self._await(REPLIES[line[:6]])
        if self.real_time:
            time.sleep(max(0, self.clock() - began - (time.monotonic() - really_began)))

    def _listen(self, wait: float) -> list[bytes]:
        lines = self.cable.from_host(wait)
        for line in lines:
            self._host_is_listening = True
            self._host_has_greeted |= line.startswith(b"$LAMP")
            self._hearing += self.cable.carry(line)
        return lines

    def _await(self, replies: tuple[bytes, ...]) -> None:
        deadline = time.monotonic() + HOST_PATIENCE
        while not any(line.startswith(replies) for line in self._listen(0.1)):
            if time.monotonic() > deadline:
                self._host_is_listening = False
                return
