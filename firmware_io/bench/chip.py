"""Builds the firmware, and wraps the simulated chip of chip.c. Times are in seconds."""

import ctypes
import shutil
import subprocess
from ctypes import c_char_p, c_int, c_uint64, c_void_p
from pathlib import Path

FIRMWARE = Path(__file__).resolve().parents[1]
CYCLES_PER_SECOND = 16_000_000

_SIGNATURES = {
    "chip_open": (c_void_p, [c_char_p, c_uint64]),
    "chip_close": (None, [c_void_p]),
    "chip_run": (c_int, [c_void_p, c_uint64, c_char_p]),
    "chip_hear": (c_int, [c_void_p, c_char_p, c_int]),
    "chip_cycle": (c_uint64, [c_void_p]),
    "chip_contact": (None, [c_void_p, c_int, c_int, c_int]),
    "chip_short_return": (None, [c_void_p, c_int]),
    "chip_lit_cycles": (c_uint64, [c_void_p, c_int]),
    "chip_reset": (None, [c_void_p]),
    "chip_hang": (None, [c_void_p]),
}


def missing_packages() -> list[str]:
    """The Debian packages that the bench needs and this machine lacks."""
    found = {
        "make": shutil.which("make"),
        "gcc": shutil.which("cc"),
        "gcc-avr": shutil.which("avr-g++"),
        "avr-libc": Path("/usr/lib/avr/include/avr/io.h").exists(),
        "arduino-core-avr": Path("/usr/share/arduino/hardware/arduino/avr/cores").exists(),
        "libsimavr-dev": Path("/usr/include/simavr/sim_avr.h").exists(),
        "libelf-dev": Path("/usr/include/libelf.h").exists(),
    }
    return [package for package, present in found.items() if not present]


def build(folder: Path) -> Path:
    subprocess.run(["make", "-s", "-C", FIRMWARE, f"BUILD={folder}", "bench"], check=True, stdout=subprocess.PIPE)
    return folder


class Chip:
    """`rise_time` is how long a return takes to read high again, which grows with the length of cable."""

    def __init__(self, built: Path, rise_time: float) -> None:
        self._c = ctypes.CDLL(str(built / "chip.so"))
        for name, (returns, takes) in _SIGNATURES.items():
            function = getattr(self._c, name)
            function.restype, function.argtypes = returns, takes
        self._chip = self._c.chip_open(bytes(built / "seat_buttons.hex"), round(rise_time * CYCLES_PER_SECOND))
        if not self._chip:
            raise FileNotFoundError(built / "seat_buttons.hex")
        self._said = ctypes.create_string_buffer(128)
        self.now = 0.0

    def run(self, until: float) -> bytes:
        """Returns what the firmware sent, early if that ends a line."""
        length = self._c.chip_run(self._chip, int(until * CYCLES_PER_SECOND) + 1, self._said)
        self.now = self._c.chip_cycle(self._chip) / CYCLES_PER_SECOND
        if length < 0:
            raise RuntimeError(f"The firmware crashed at {self.now:.3f} s.")
        return self._said.raw[:length]

    def hear(self, data: bytes) -> bytes:
        """Returns the bytes for which the UART has no room yet."""
        return data[self._c.chip_hear(self._chip, data, len(data)) :]

    def contact(self, station: int, button: int, closed: bool) -> None:
        self._c.chip_contact(self._chip, station, button, closed)

    def short_return(self, button: int) -> None:
        self._c.chip_short_return(self._chip, button)

    def time_lit(self, station: int) -> float:
        return float(self._c.chip_lit_cycles(self._chip, station) / CYCLES_PER_SECOND)

    def reset(self) -> None:
        self._c.chip_reset(self._chip)

    def hang(self) -> None:
        self._c.chip_hang(self._chip)

    def close(self) -> None:
        self._c.chip_close(self._chip)
