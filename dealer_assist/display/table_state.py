"""A public view in the words and shapes that TableView.qml draws."""

from typing import Any

from dealer_assist.display.amounts import drawn_chips, stacks_for, written
from dealer_assist.table.view import AwardView, SeatView, View

OUT_OF_THE_HAND = {
    "folded": "Folded",
    "dead": "Dead hand",
    "sitting_out": "Sitting out",
    "busted": "Out of chips",
}


def table_state(view: View) -> dict[str, Any]:
    call, detail, tone = _call_line(view)
    return {
        "seats": [_seat(view, seat) for seat in view.seats],
        "heaps": _heaps(view),
        "common": list(view.common),
        "playing": [card for seat in view.seats for card in seat.playing],
        "call": call,
        "detail": detail,
        "tone": tone,
    }


def _seat(view: View, seat: SeatView) -> dict[str, Any]:
    return {
        "number": seat.number,
        "name": seat_name(seat),
        "stack": ("≈" if seat.approximate and seat.stack is not None else "") + written(seat.stack),
        "bet": written(seat.bet) if seat.bet else "",
        "won": written(seat.won, signed=True) if seat.won else "",
        "note": _note(seat),
        "cards": [card or "" for card in seat.cards],
        "out": seat.status in OUT_OF_THE_HAND,
        "turn": seat.number == view.turn,
        "due": seat.due_card and view.phase == "dealing",
        "dealer": seat.number == view.dealer,
    }


def seat_name(seat: SeatView) -> str:
    return seat.name or f"Seat {seat.number}"


def _note(seat: SeatView) -> str:
    if seat.status in OUT_OF_THE_HAND:
        return OUT_OF_THE_HAND[seat.status]
    if seat.tabled and seat.hand_name:
        return capitalised(seat.hand_name)
    return "All in" if seat.status == "all_in" else capitalised(seat.last_action or seat.hand_name)


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _pot_name(index: int, pots: int) -> str:
    if index == 0:
        return "Main pot" if pots > 1 else "Pot"
    return "Side pot" if pots == 2 else f"Side pot {index}"


def _push(view: View, award: AwardView) -> dict[str, Any]:
    pot = _pot_name(award.pot, 1 + max(other.pot for other in view.awards))
    sharing = sum((other.pot, other.half) == (award.pot, award.half) for other in view.awards)
    parts = [pot, award.half or "", "split" if sharing > 1 else ""]
    chips = drawn_chips(award.chips, view.denominations) or stacks_for(award.amount, view.denominations)
    return {
        "label": " · ".join(filter(None, parts)),
        "amount": written(award.amount),
        "winner": next((seat_name(s) for s in view.seats if s.number == award.seat), f"Seat {award.seat}"),
        "chips": chips,
    }


def _heaps(view: View) -> list[dict[str, Any]]:
    if view.awards:
        return [_push(view, award) for award in view.awards]
    amounts = [pot.amount for pot in view.pots] if len(view.pots) > 1 else [view.pot]
    if view.phase in ("between_hands", "hand_over", "closed") or (not view.bets_tracked and view.pot is None):
        return []
    return [
        {
            "label": _pot_name(index, len(amounts)),
            "amount": "Not known" if amount is None else written(amount),
            "winner": "",
            "chips": stacks_for(amount, view.denominations),
        }
        for index, amount in enumerate(amounts)
    ]


def _sentences(texts: list[str]) -> str:
    if len(texts) == 1:
        return texts[0]
    return " ".join(text if text.endswith((".", "?", "!")) else f"{text}." for text in texts)


def _call_line(view: View) -> tuple[str, str, str]:
    if view.questions:
        question = view.questions[0]
        return question.text, "  ·  ".join(choice.label for choice in question.choices), "question"
    said = [call for call in view.latest if call.call not in ("refused", "question")]
    news = [call.text for call in said if call.call not in ("turn", "hand_over")] or [c.text for c in said]
    call = _sentences(news)
    if view.instruction:
        return call, view.instruction, "ruling"
    if view.turn is not None and (may := [o.label for o in view.options if o.seat == view.turn]):
        return call, f"{seat_name(view.seat(view.turn))}:  {'  ·  '.join(may)}", "call"
    return (call, view.prompt, "call") if call else (view.prompt, "", "call")
