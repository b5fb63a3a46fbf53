"""A public view in the words and shapes that TableView.qml draws."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from dealer_assist.messages import facts
from dealer_assist.messages.cards import is_wild
from dealer_assist.messages.events import IN_OR_OUT, WAGERS, Declare
from dealer_assist.messages.phrases import capitalised, listed, phrase, rank_plural
from dealer_assist.messages.view import AwardView, SeatView, View
from dealer_assist.presenters.amounts import stacks_for, written
from dealer_assist.presenters.controls.seat import due_options
from dealer_assist.presenters.play.call_line import call_line, tells_the_result
from dealer_assist.presenters.play.seating import short_names
from dealer_assist.presenters.play.showdown import Telling, Winning, pushes, signed_card, totals
from dealer_assist.presenters.play.spread import spread
from dealer_assist.table.ledger.chips import pot_name

OUT_OF_THE_HAND = {
    "folded": "Folded",
    "dead": "Dead hand",
    "sitting_out": "Sitting out",
    "busted": "Out of chips",
}
_AWAITED = {"draw": "To draw", "declare": "To declare", "buy": "To pay or not"}


def table_state(view: View) -> dict[str, Any]:
    call, detail, tone = call_line(view)
    told = tone == "call" and tells_the_result(view)
    return {
        "steps": [_step(view, push) for push in pushes(view)] if told else [],
        "seats": [_seat(view, seat) for seat in view.seats],
        "heaps": _heaps(view),
        "common": list(view.common),
        "boardSize": view.board_size if view.in_hand else 0,
        "spread": spread(view.boards, view.board_size, view.layout, places=view.in_hand),
        "playing": [card for seat in view.seats for card in seat.playing],
        "wild": _wild(view, view.awards),
        "wildRanks": _wild_ranks(view),
        "deadButtonAfter": _dead_button_after(view),
        "call": call,
        "detail": detail,
        "tone": tone,
    }


def _wild(view: View, awards: Sequence[AwardView]) -> dict[str, str]:
    """Each wild card in sight, and what it plays as. Of two shares, the first that it plays in is shown."""
    wild = {card: "" for card in view.common if is_wild(card, view.wild_ranks + view.wild_cards)}
    for seat in view.seats:
        wild |= dict.fromkeys(seat.wild, "") | {
            card: other for card, other in seat.stands_for if card not in view.common
        }
    for award in reversed(awards):
        wild |= dict(award.stands_for)
    return wild


def _wild_ranks(view: View) -> str:
    wild = [*map(rank_plural, view.wild_ranks), *map(signed_card, view.wild_cards)]
    return phrase("screen_cloth.wild", ranks=listed(wild)) if wild and view.in_hand else ""


def _dead_button_after(view: View) -> int:
    """The place, among those drawn, of the seat before a button that is at an empty one; otherwise -1."""
    numbers = [seat.number for seat in view.seats]
    if not (view.button and view.dealer and numbers) or view.dealer in numbers:
        return -1
    return (sum(number < view.dealer for number in numbers) - 1) % len(numbers)


def _opener(view: View) -> facts.RoundOpened | None:
    """With bets untracked no turn is known, but the seat that starts the street's betting is."""
    if view.bets_tracked or view.turn is not None or view.phase != "betting" or any(s.tabled for s in view.seats):
        return None
    called = [call.facts for call in view.calls if isinstance(call.facts, facts.RoundOpened)]
    return called[-1] if called and called[-1].street == view.street else None


def _awaited(view: View, seat: SeatView) -> str:
    """What the table is waiting for this seat to do."""
    if seat.number == view.turn:
        return "To act"
    if (decision := due_options(view)) and decision[0].seat == seat.number:
        if isinstance(choice := decision[0].command, Declare) and choice.way in IN_OR_OUT:
            return "In or out?"
        return _AWAITED.get(decision[0].act, "To act")
    if (opener := _opener(view)) and opener.seat == seat.number and seat.status == "live":
        return "Brings it in" if isinstance(opener, facts.BringIn) else "First to act"
    return ""


def stack_words(view: View, seat: SeatView) -> str:
    """Nothing where no bet is tracked, since the estimate would then be only the buy-in."""
    return "" if seat.approximate and not view.bets_tracked else written(seat.stack, approximate=seat.approximate)


def _seat(view: View, seat: SeatView) -> dict[str, Any]:
    awaited = _awaited(view, seat)
    guessed = any(award.approximate for award in view.awards if award.seat == seat.number)
    chooses = seat.number == view.chooser and not view.in_hand and not seat.holdings
    wins = any(award.seat == seat.number for award in view.awards)
    doing = phrase("screen_cloth.wins") if wins and not (seat.won or seat.holdings) else _note(view, seat, awaited)
    notes = doing, phrase("screen_cloth.to_come", amount=written(seat.to_come)) if seat.to_come else ""
    return {
        "number": seat.number,
        "name": short_names(view)[seat.number],
        "stack": stack_words(view, seat),
        "bet": written(seat.bet) if seat.bet else "",
        "won": written(seat.won, signed=True, approximate=guessed) if seat.won else "",
        "wins": wins,
        "chooses": chooses,
        "note": phrase("screen_cloth.chooser") if chooses else " · ".join(filter(None, notes)),
        "cards": [card or "" for card in seat.cards],
        "out": seat.status in OUT_OF_THE_HAND and not chooses,
        "turn": bool(awaited),
        "due": chooses or seat is next((each for each in view.from_dealers_left if each.due_card), None),
        "dealer": seat.number == view.dealer,
        "button": view.button,
        "smallBlind": seat.post == "small_blind",
        "post": phrase(f"screen_posts.{seat.post}") if seat.post and view.in_hand else "",
    }


def _note(view: View, seat: SeatView, awaited: str) -> str:
    declared = "" if seat.declared == "hidden" else seat.declared
    if declared == "out":
        return phrase("screen_cloth.out")
    if seat.tabled and not awaited and (holdings := _hands_to_name(view, seat, declared)):
        return capitalised(": ".join(filter(None, (declared, " · ".join(holdings)))))
    if seat.status in OUT_OF_THE_HAND:
        return "Mucked" if seat.mucked else OUT_OF_THE_HAND[seat.status]
    if seat.declared:
        return " · ".join(filter(None, (capitalised(declared) or phrase("screen_cloth.declared"), awaited)))
    drew = (
        ""
        if seat.drew is None
        else phrase("screen_cloth.drew", count=seat.drew)
        if seat.drew
        else phrase("screen_cloth.pat")
    )
    now = awaited or ("All in" if seat.status == "all_in" else capitalised(seat.last_action))
    return " · ".join(filter(None, (now, drew)))


def _hands_to_name(view: View, seat: SeatView, declared: str) -> Sequence[str]:
    """A plate has room for two. Of more, as in a split game that is run twice, it names those that won."""
    holdings = {"high": seat.holdings[:1], "low": seat.holdings[-1:]}.get(declared, seat.holdings)
    if len(holdings) <= 2:
        return holdings
    return list(dict.fromkeys(award.text for award in view.awards if award.seat == seat.number and award.text))[:2]


def _step(view: View, push: Telling) -> dict[str, Any]:
    """What stands in for the table's own keys while one share of one pot is pushed."""
    return {
        "call": push.headline,
        "detail": push.detail,
        "heaps": [_won(view, winning, chips=True) for winning in push.winnings],
        "playing": [card for award in push.awards for card in award.cards],
        "wild": _wild(view, push.awards),
    }


def _heap(view: View, label: str, amount: Decimal | None, *, chips: bool = True) -> dict[str, Any]:
    return {
        "label": label,
        "amount": written(amount) or "Not known",
        "winner": "",
        "chips": stacks_for(amount, view.denominations, view.chip_set) if chips else [],
    }


def _won(view: View, winning: Winning, *, chips: bool) -> dict[str, Any]:
    """A guess is not cut out in chips."""
    heap = _heap(view, winning.label, winning.amount, chips=chips and not winning.approximate)
    return heap | {"amount": winning.written, "winner": winning.name}


def _heaps(view: View) -> list[dict[str, Any]]:
    carried = [_heap(view, phrase("screen_cloth.carried"), view.carried)] if view.carried and not view.in_hand else []
    if view.awards:
        winnings = totals(view).winnings
        return [_won(view, winning, chips=len(winnings) < 3) for winning in winnings] + carried
    if not view.in_hand or (not view.bets_tracked and view.pot is None):
        return carried
    amounts = [pot.amount for pot in view.pots] if len(view.pots) > 1 else [view.pot]
    pots = [_heap(view, pot_name(n, len(amounts)), amount, chips=len(amounts) < 3) for n, amount in enumerate(amounts)]
    return pots + _most(view)


def _most(view: View) -> list[dict[str, Any]]:
    """At pot limit, the largest bet or raise of the seat to act."""
    wagers = [option for option in view.options if option.act in WAGERS and option.seat == view.turn]
    if view.stakes.betting != "pot-limit" or not wagers or view.pot is None:
        return []
    label = phrase("screen_cloth.most_bet" if wagers[-1].act == "bet" else "screen_cloth.most_raise")
    return [_heap(view, label, wagers[-1].most, chips=False)]
