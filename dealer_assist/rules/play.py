"""The working copy of one step: the state so far, and the calls that it has drawn."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from dealer_assist.rules.calls import Call
from dealer_assist.rules.cards import ACE_HIGH, UNKNOWN
from dealer_assist.rules.money import ZERO, money_text
from dealer_assist.rules.phrases import PHRASES, Blanks, capitalised, card_name, word
from dealer_assist.rules.refusals import Illegal, Impossible, Unreadable, quoted
from dealer_assist.rules.rulings import RULINGS, Remedy
from dealer_assist.rules.state import HandState, SeatState, Status

_CALLS: dict[str, list[str]] = PHRASES["calls"]
_GONE = {"folded": "has folded", "mucked": "has mucked", "dead": "has a dead hand"}


def who(state: HandState, number: int) -> str:
    return state.seat(number).name or word("seat", number=number)


def subject(state: HandState, number: int) -> str:
    """A player at the start of a sentence. A name keeps its own spelling."""
    return state.seat(number).name or capitalised(who(state, number))


class Play:
    """A refusal throws this away, which is why a refusal changes nothing."""

    def __init__(self, state: HandState) -> None:
        self.state = state
        self.game = state.rules.game
        self.book = state.rules.book
        self.calls: list[Call] = []
        self.new_decision = False

    def change(self, **changes: Any) -> None:
        self.state = self.state.but(**changes)

    def change_round(self, **changes: Any) -> None:
        self.state = self.state.but(round=self.state.round.but(**changes))

    def change_deck(self, **changes: Any) -> None:
        self.state = self.state.but(deck=self.state.deck.but(**changes))

    def change_seat(self, number: int, **changes: Any) -> None:
        seats = [seat.but(**changes) if seat.number == number else seat for seat in self.state.seats]
        self.state = self.state.but(seats=tuple(seats))

    def live_seat(self, number: int) -> SeatState:
        seat = self.state.seat(number)
        if not seat.live:
            raise Illegal(f"{subject(self.state, number)} {_GONE[seat.status]} and is out of this hand.")
        return seat

    def check_unseen(self, card: str) -> None:
        """A deck holds each card once. Folded cards are secret, so the refusal does not say who had one."""
        if card not in ACE_HIGH:
            raise Unreadable(f"{quoted(card)} is not a card. Cards are written Td, As.")
        state = self.state
        for seat in state.seats:
            if card in seat.up or card in seat.tabled:
                if seat.live:
                    text = f"{subject(state, seat.number)} already has the {card_name(card)}."
                    raise Impossible(text, card, seat.number)
                if not state.deck.mixed:
                    raise Impossible(f"The {card_name(card)} has already been seen in this hand.", card)
        if card == state.common or card in state.deck.aside:
            raise Impossible(f"The {card_name(card)} has already been seen in this hand.", card)

    def bet_to(self, number: int, total: Decimal) -> None:
        """Moves chips between a seat's stack and its bet, either way."""
        seat = self.state.seat(number)
        more = total - seat.bet
        stack = (seat.stack or ZERO) - more
        all_in_street = None if stack else self.state.street
        self.change_seat(
            number, stack=stack, bet=total, wagered=seat.wagered + more, all_in_street=all_in_street
        )

    def remove(self, number: int, status: Status) -> None:
        """Takes a seat out of the hand. If it owed the bring-in, nobody does now."""
        state = self.state
        if state.round.bring_in == "forced" and state.turn == number:
            self.change_round(bring_in="open")
        self.change_seat(number, status=status, left_street=state.street, absent=False)
        self.change(left=(*state.left, number))

    def say(self, kind: str, phrase: str, fields: Mapping[str, Any], **blanks: object) -> None:
        full, *brief = _CALLS[phrase]
        filler = self._filler(fields.get("seat"), blanks)
        self.calls.append(Call(kind, filler.fill(full), filler.fill(brief[0]) if brief else "", fields))

    def add_words(self, phrase: str, seat: int | None = None, **blanks: object) -> None:
        """Adds a sentence to the call just made."""
        call, filler = self.calls[-1], self._filler(seat, blanks)
        more = filler.fill(_CALLS[phrase][0])
        self.calls[-1] = Call(
            call.kind, f"{call.text} {more}", call.brief and f"{call.brief} {more}", call.fields
        )

    def announce(self, name: str, case: str = "", seat: int | None = None, **blanks: object) -> Remedy:
        """Calls this book's remedy for an irregularity."""
        remedy = RULINGS[name].remedy(self.book, case)
        fields = {
            "ruling": remedy.outcome or name,
            "situation": name,
            **({} if seat is None else {"seat": seat}),
            "now": remedy.now,
            "steps": list(remedy.steps),
        }
        text = self._filler(seat, blanks).fill(remedy.phrase)
        self.calls.append(Call("ruling", text, text, fields))
        return remedy

    def _filler(self, seat: int | None, blanks: dict[str, object]) -> Blanks:
        filler = Blanks(blanks)
        if isinstance(amount := blanks.get("amount"), Decimal):
            filler["amount"] = money_text(amount)
        if card := blanks.get("card"):
            filler["card"] = word("unknown_card") if card == UNKNOWN else card_name(str(card))
        if seat is not None:
            name = self.state.seat(seat).name
            filler["who"] = name or word("seat", number=seat)
            if name:
                filler["who^"] = name
        return filler
