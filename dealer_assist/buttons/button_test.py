"""The button test, for any screen: lights each lamp, shows each press, and learns which station is where."""

import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from dealer_assist.buttons.protocol import DEALER, SEAT_STATIONS
from dealer_assist.buttons.session import Press

LAMP_SECONDS = 0.8
CONFIRM = 3
SEAT_BUTTONS = {1: "fold", 2: "check or call", 3: "bet or raise", 4: "big bet or time"}
DEALER_BUTTONS = {1: "new hand", 2: "undo", 3: "confirm", 4: "say it again"}


def button_name(station: int, button: int) -> str:
    return (DEALER_BUTTONS if station == DEALER else SEAT_BUTTONS)[button]


@dataclass(frozen=True)
class ButtonTestView:
    prompt: str
    lit: int  # the station whose lamp is on, or 0
    pressed: frozenset[tuple[int, int]]  # every (station, button) that has worked
    last: Press | None
    last_text: str
    asking: int | None  # the seat that should press now
    stations: Mapping[int, int]  # seat -> station


class ButtonTest:
    """Safe to call from the link's thread and a screen's at once.

    `stations` maps seats to stations. A seat that it leaves out has the station of its own number, if free.
    """

    def __init__(
        self, seats: Iterable[int], lamp: Callable[[int], object], stations: Mapping[int, int] | None = None
    ) -> None:
        self._seats = sorted(seats)
        self._lamp = lamp
        self._stations = {seat: station for seat, station in (stations or {}).items() if seat in self._seats}
        for seat in self._seats:
            if seat in SEAT_STATIONS and seat not in self._stations.values():
                self._stations.setdefault(seat, seat)
        self._lock = threading.RLock()
        self._pressed: set[tuple[int, int]] = set()
        self._last: Press | None = None
        self._last_text = ""
        self._waiting_seats: list[int] = []
        self._claimed: set[int] = set()
        self._lit = 0
        self._lit_at: float | None = None

    def tick(self, now: float) -> None:
        """Moves the light along. Call it several times a second, on the link's clock."""
        with self._lock:
            if not self._waiting_seats and (self._lit_at is None or now - self._lit_at >= LAMP_SECONDS):
                self._light(self._lit % len(SEAT_STATIONS) + 1, now)

    def press(self, press: Press) -> None:
        with self._lock:
            self._pressed.add((press.station, press.button))
            self._last, self._last_text = press, self._describe(press)
            if press.station == DEALER:
                if press.button == CONFIRM:
                    self.skip()
                return
            self._light(press.station, press.t)
            if not self._waiting_seats:
                return
            if press.station in self._claimed:
                self._last_text = f"Station {press.station} is already seat {self._seat_of(press.station)}."
                return
            seat = self._waiting_seats.pop(0)
            self.assign(press.station, seat)
            self._claimed.add(press.station)
            self._last_text = f"Station {press.station} is seat {seat}."

    def start_assigning(self) -> None:
        """Asks each seat in turn to press any button."""
        with self._lock:
            self._waiting_seats, self._claimed = list(self._seats), set()
            self._light(0, None)

    def skip(self) -> None:
        """Passes over the seat being asked, as the dealer's confirm button does."""
        with self._lock:
            del self._waiting_seats[:1]

    def assign(self, station: int, seat: int) -> None:
        """The seat that had this station takes the other's in exchange, so no two ever share one."""
        if station not in SEAT_STATIONS or seat not in self._seats:
            raise ValueError(f"Station {station} cannot be seat {seat}.")
        with self._lock:
            holder, vacated = self._seat_of(station), self._stations.get(seat)
            if holder is not None:
                del self._stations[holder]
                if vacated is not None:
                    self._stations[holder] = vacated
            self._stations[seat] = station

    def view(self) -> ButtonTestView:
        with self._lock:
            asking = self._waiting_seats[0] if self._waiting_seats else None
            return ButtonTestView(
                prompt="Watch each lamp light in turn, and press every button."
                if asking is None
                else f"Press any button at seat {asking}.",
                lit=self._lit,
                pressed=frozenset(self._pressed),
                last=self._last,
                last_text=self._last_text,
                asking=asking,
                stations=dict(sorted(self._stations.items())),
            )

    def _light(self, station: int, now: float | None) -> None:
        self._lit, self._lit_at = station, now
        self._lamp(station)

    def _seat_of(self, station: int) -> int | None:
        return next((seat for seat, its_station in self._stations.items() if its_station == station), None)

    def _describe(self, press: Press) -> str:
        if press.station == DEALER:
            who = "Dealer"
        else:
            seat = self._seat_of(press.station)
            who = f"Station {press.station} ({'no seat' if seat is None else f'seat {seat}'})"
        return f"{who}, button {press.button}: {button_name(press.station, press.button)}"
