"""Keeps folded up-cards out of sight until the hand is over. Remembering them is the skill of stud."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from dealer_assist.rules import UNKNOWN
from dealer_assist.table.describe import say_card
from dealer_assist.table.hand import Hand
from dealer_assist.table.view import Call, LogLine

# These give a board away even where they name no card: "pair of nines", "king high".
_ABOUT_A_BOARD = frozenset(
    {"card", "bring_in", "best_board", "pair", "turn", "show", "correction", "question", "answered", "again"}
)


@dataclass(frozen=True, slots=True)
class Secrets:
    seats: frozenset[int] = frozenset()
    cards: frozenset[str] = frozenset()
    names: Mapping[int, str] = field(default_factory=dict)

    @staticmethod
    def of(hand: Hand | None, revealed_hand: int | None = None) -> "Secrets":
        if not hand or hand.outcome or hand.number == revealed_hand:
            return Secrets()
        out = [seat for seat in hand.state.seats if not seat.live]
        seats = frozenset(seat.number for seat in out)
        dealt = {card for entry in hand.entries if entry.seat in seats for card in entry.cards}
        held = {card for seat in out for card in (*seat.up, *seat.tabled)}
        # A card that went back into the deck can be dealt again.
        showing = {card for seat in hand.state.live for card in (*seat.up, *seat.tabled)}
        return Secrets(seats, frozenset((dealt | held) - showing - {hand.state.common, UNKNOWN}), hand.start.names)

    def call(self, call: Call) -> Call | None:
        """The call as it may now be shown, if at all."""
        if not self.seats:
            return call
        named = {*call.fields.get("cards", ()), call.fields.get("card")} & self.cards
        if call.call in _ABOUT_A_BOARD and (named or call.fields.get("seat") in self.seats):
            return None
        if call.call != "ruling":
            return call
        fields = {key: self._blanked(value) for key, value in call.fields.items() if not named or "card" not in key}
        return replace(call, text=self.words(call.text), brief=call.brief and self.words(call.brief), fields=fields)

    def calls(self, calls: Iterable[Call]) -> tuple[Call, ...]:
        return tuple(shown for call in calls if (shown := self.call(call)))

    def line(self, line: LogLine) -> LogLine:
        about_a_board = line.cards or line.kind in _ABOUT_A_BOARD
        if about_a_board and (line.seat in self.seats or self.cards.intersection(line.cards)):
            if line.seat in self.seats and line.kind in ("card", "exposed"):
                return blank(line, f"{self.names[line.seat]}: a folded card")
            return blank(line, "About a folded card")
        return line

    def words(self, text: str) -> str:
        for card in self.cards:
            name = say_card(card)
            text = text.replace(name, "card").replace(name.capitalize(), "That card").replace(f" {card}", " ??")
        return text

    def _blanked(self, value: object) -> object:
        if isinstance(value, list | tuple):
            return [self._blanked(item) for item in value]
        return self.words(value) if isinstance(value, str) else value


def blank(line: LogLine, text: str) -> LogLine:
    return replace(line, line="", text=text, cards=(), alternatives=(), correctable=False)
