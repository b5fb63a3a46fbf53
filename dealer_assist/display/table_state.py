"""A public view in the words and shapes that TableView.qml draws."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from dealer_assist.display.amounts import drawn_chips, stacks_for, written
from dealer_assist.table.view import AwardView, Call, SeatView, View

OUT_OF_THE_HAND = {
    "folded": "Folded",
    "dead": "Dead hand",
    "sitting_out": "Sitting out",
    "busted": "Out of chips",
}
BETWEEN = "  ·  "
# Letters that still fit in type that can be read from across a room.
LONGEST_HEADLINE = 64
LONGEST_NAME = 14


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
        "name": short_names(view)[seat.number],
        "stack": ("≈" if seat.approximate and seat.stack is not None else "") + written(seat.stack),
        "bet": written(seat.bet) if seat.bet else "",
        "won": written(seat.won, signed=True) if seat.won else "",
        "note": "To act" if seat.number == view.turn else _note(seat),
        "cards": [card or "" for card in seat.cards],
        "out": seat.status in OUT_OF_THE_HAND,
        "turn": seat.number == view.turn,
        "due": seat is next((each for each in from_the_dealers_left(view) if each.due_card), None),
        "dealer": seat.number == view.dealer,
    }


def from_the_dealers_left(view: View) -> list[SeatView]:
    return sorted(view.seats, key=lambda seat: (seat.number <= (view.dealer or 0), seat.number))


def seat_name(seat: SeatView) -> str:
    return seat.name or f"Seat {seat.number}"


def short_names(view: View) -> dict[int, str]:
    """By seat. A long name becomes `Christopher F.`, unless that could be somebody else."""

    def shortened(name: str) -> str:
        first, *rest = name.split()
        return f"{first} {rest[-1][0]}." if rest and len(name) > LONGEST_NAME and rest[-1][0].isalpha() else name

    names = {seat.number: seat_name(seat) for seat in view.seats}
    short = [shortened(name) for name in names.values()]
    return {
        seat: brief if short.count(brief) == 1 else name
        for (seat, name), brief in zip(names.items(), short, strict=True)
    }


def _note(seat: SeatView) -> str:
    if seat.tabled and seat.hand_name:
        return capitalised(seat.hand_name.replace(", with ", " · "))
    if seat.status in OUT_OF_THE_HAND:
        return "Mucked" if seat.last_action == "Muck" else OUT_OF_THE_HAND[seat.status]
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
        "winner": short_names(view).get(award.seat, f"Seat {award.seat}"),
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


def _headline(calls: Sequence[Call]) -> str:
    """The latest calls, less the earlier ones where all would not fit in large type."""
    said = [call for call in calls if call.call not in ("refused", "question", "hand_over")]
    said = [call for call in said if call.call != "turn"] or said
    kept: list[str] = []
    for call in reversed(said):
        fits = not kept or len(" ".join([*kept, call.text])) <= LONGEST_HEADLINE
        if call.text not in kept and (fits or call.call in ("ruling", "undo", "correction")):
            kept.insert(0, call.text)
    if len(kept) == 1:
        return kept[0]
    return " ".join(text if text.endswith((".", "?", "!")) else f"{text}." for text in kept)


def _result(view: View) -> tuple[str, str]:
    """Who won and with what. The shares themselves are drawn on the cloth."""
    names = short_names(view)
    winners = [names.get(seat, f"Seat {seat}") for seat in dict.fromkeys(a.seat for a in view.awards)]
    halves: dict[str, str | None] = {}
    for award in view.awards:
        halves.setdefault(award.text, award.half)
    reasons = [capitalised(f"{half}: {why}" if half else why) for why, half in halves.items() if why]
    if len(winners) == 1:
        amounts = [award.amount for award in view.awards if award.amount is not None]
        headline = f"{winners[0]} wins {written(sum(amounts, Decimal(0))) if amounts else 'the pot'}"
    else:
        verb = "win" if any(award.pot for award in view.awards) else "split the pot"
        headline = f"{', '.join(winners[:-1])} and {winners[-1]} {verb}"
    return headline, BETWEEN.join(reasons)


def _call_line(view: View) -> tuple[str, str, str]:
    if view.questions:
        question = view.questions[0]
        return question.text, BETWEEN.join(choice.label for choice in question.choices), "question"
    latest = view.latest
    if latest and all(each.call == "refused" for each in latest):  # a slip of the finger is no news to the table
        latest = tuple(each for each in view.calls[-4:] if each.t == view.calls[-1].t)
    call, detail = _headline(latest), view.prompt
    if view.awards and any(each.call == "award" for each in latest):
        call, detail = _result(view)
    elif view.turn is not None and (may := [o.label for o in view.options if o.seat == view.turn]):
        detail = f"{short_names(view)[view.turn]}:  {BETWEEN.join(may)}"
    rulings = [each.fields.get("ruling") for each in view.calls or latest if each.call == "ruling"]
    if view.instruction and rulings[-1:] != ["odd_chip"]:  # the chips to push already include an odd one
        return call, view.instruction, "ruling"
    return (call, detail, "call") if call else (view.prompt, "" if detail == view.prompt else detail, "call")
