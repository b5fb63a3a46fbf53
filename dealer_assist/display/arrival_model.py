"""Seats a player who arrives during the evening, and shows the camera where their cards will lie."""

from decimal import Decimal

from PySide6.QtCore import Slot

from dealer_assist.display.amounts import AmountError, typed_amount
from dealer_assist.display.model import Model
from dealer_assist.display.places import Place, seat_before, seat_marks
from dealer_assist.display.seating import players_in, short_names
from dealer_assist.display.shell import Shell
from dealer_assist.rules import GAMES, money_text
from dealer_assist.table.settings import MOST_SEATS
from dealer_assist.table.table import Table
from dealer_assist.table.view import View


class ArrivalModel(Model):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.buy_in = ""
        self._place: Place | None = None
        self.show(open=False, seats=[], seat=0, places=[], needsPlace=False, remark="", buyIn="", error="")

    @Slot()
    def begin(self) -> None:
        if (update := self.shell.update) is None:
            return
        view, self._place = update.view, None
        if not (seats := seat_choices(view)):
            self.shell.tell("All ten seats are taken.")
            return
        self.show(open=True, seats=seats, seat=seats[-1]["value"], buyIn=self.buy_in, error="")
        self.show(needsPlace=update.camera.state == "ok", remark=_crowding(view))
        self._show_places()

    @Slot()
    def cancel(self) -> None:
        self.show(open=False)

    @Slot(int)
    def choose(self, seat: int) -> None:
        self.show(seat=seat, error="")

    @Slot(float, float)
    def tap(self, x: float, y: float) -> None:
        self._place = (round(x, 3), round(y, 3))
        seats = self.shell.update.view.seats if self.shell.update else ()
        before = seat_before(self._place, {seat.number: seat.at for seat in seats if seat.at})
        if before is not None and any(choice["value"] == before + 1 for choice in self._state["seats"]):
            self.show(seat=before + 1)
        self._show_places()

    @Slot(str, str)
    def seat(self, name: str, buy_in: str) -> None:
        try:
            stack = typed_amount(buy_in, "The buy-in")
        except AmountError as error:
            self.show(error=str(error))
            return
        if self._state["needsPlace"] and self._place is None:
            self.show(error="Tap the picture where their cards will lie.")
            return
        number, place = self._state["seat"], self._place
        self.shell.ask(
            lambda table, t: seat_arrival(table, t, number, name, stack, place),
            lambda refusal: self.show(open=bool(refusal), error=refusal),
        )

    def _show_places(self) -> None:
        seats = self.shell.update.view.seats if self.shell.update else ()
        places = {str(seat.number): seat.at for seat in seats} | {"+": self._place}
        self.show(error="", places=seat_marks(places))


def _crowding(view: View) -> str:
    game = GAMES[(view.next_stakes or view.stakes).game]
    if players_in(view) < game.max_seats:
        return ""
    return f"{game.title} takes {game.max_seats} players. Somebody must sit out, unless you play five-card stud."


def seat_choices(view: View) -> list[dict[str, object]]:
    """The first place, and one on each player's left. Those further round move up if they must."""
    taken = short_names(view)
    first = f"Before {taken[min(taken)]}" if taken else "Seat 1"
    wanted = {1: first} | {number + 1: f"After {name}" for number, name in taken.items()}
    return [
        {"value": number, "label": label}
        for number, label in wanted.items()
        if any(free not in taken for free in range(number, MOST_SEATS + 1))
    ]


def seat_arrival(table: Table, t: float, number: int, name: str, stack: Decimal, place: Place | None) -> str:
    """Returns why it cannot be done, if it cannot."""
    before = table.settings
    places = {seat.number: seat.at for seat in before.seats}
    free = next(seat for seat in range(number, MOST_SEATS + 2) if seat not in places)
    shifted = range(number, free)
    if shifted and table.in_hand:
        return "Others must move up a seat for that, so wait until this hand is over."
    moves = [f"{seat} move {seat + 1}" for seat in reversed(shifted)]
    result = table.submit([*moves, f"{number} join {money_text(stack)} {name}"], t, origin="typed", quiet=True)
    if not result.ok:
        return result.calls[0].text

    # Nobody's cards or buttons have moved, only their numbers.
    renumbered = {seat: seat + 1 for seat in shifted} | {free: number}
    places = {renumbered.get(seat, seat): at for seat, at in places.items()} | {number: place}
    if placed := {seat: at for seat, at in places.items() if at}:
        table.place_seats(placed, t)
    if shifted and before.port:
        stations = before.stations or {seat: seat for seat in range(1, MOST_SEATS + 1)}
        table.configure(t, announce=False, stations={s: renumbered.get(seat, seat) for s, seat in stations.items()})
    return ""
