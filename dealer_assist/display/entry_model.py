"""Fills the gaps of a line such as `{seat} exposed {card}`, asking for one thing at a time."""

import re
from collections.abc import Callable

from PySide6.QtCore import Slot

from dealer_assist.display.amounts import AmountError, typed_amount
from dealer_assist.display.controls import Control
from dealer_assist.display.model import Model
from dealer_assist.display.seating import seat_name
from dealer_assist.display.shell import Shell
from dealer_assist.rules import money_text

GAP = re.compile(r"\{(seat|card|amount|name)\}")


class EntryModel(Model):
    def __init__(self, shell: Shell, send: Callable[[str, Control], object]) -> None:
        super().__init__(shell)
        self._send = send
        self._control: Control = {}
        self._answers: list[str] = []
        self._ask()

    @property
    def control(self) -> Control:
        """What is being asked about; empty if nothing is."""
        return self._control

    def begin(self, control: Control) -> None:
        self._control, self._answers = control, []
        self._ask()

    @Slot()
    def cancel(self) -> None:
        self.begin({})

    @Slot(str)
    def give(self, answer: str) -> None:
        asking = self._state["asking"]
        if asking == "way":
            self.begin(self._control["ways"][int(answer)])
            return
        if asking == "amount":
            try:
                answer = money_text(typed_amount(answer, "This"))
            except AmountError:
                self.show(error="That is not an amount. Write it like 20 or 0.50.")
                return
        if not asking or not answer.strip():
            return
        if asking == "card" and answer in self._answers:
            self._answers.remove(answer)
        else:
            self._answers.append(answer)
        self._ask()

    @Slot(str)
    def sendInstead(self, line: str) -> None:
        self.cancel()
        self._send(line, {})

    def _ask(self) -> None:
        control = self._control
        gaps = ["way"] if "ways" in control else GAP.findall(control.get("line", ""))
        if control and len(self._answers) == len(gaps):
            answers = iter(self._answers)
            line = GAP.sub(lambda _: next(answers), control["line"])
            if control.get("dealing"):
                self._answers = []  # the deck stays up for the next seat
            else:
                self.cancel()
            self._send(line, control)
            return
        seats = self.shell.update.view.seats if self.shell.update else ()
        names = {seat.number: f"{seat.number} · {seat_name(seat)}" for seat in seats}
        self.show(
            asking=gaps[len(self._answers)] if gaps else "",
            title=control.get("title", ""),
            seats=[{"value": str(n), "label": names.get(n, f"{n} · empty")} for n in control.get("seats", names)],
            ways=[{"value": str(n), "label": way["label"]} for n, way in enumerate(control.get("ways", []))],
            chosen=[answer for gap, answer in zip(gaps, self._answers, strict=False) if gap == "card"],
            cardsWanted=gaps.count("card"),
            was=control.get("was", ""),
            likely=control.get("likely", []),
            others=control.get("others", []),
            amounts=control.get("amounts", []),
            error="",
        )
