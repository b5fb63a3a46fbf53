"""One moment of a hand, as the whole table sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from dealer_assist import rules
from dealer_assist.rules import HandState, SeatState
from dealer_assist.table.amounts import in_chips
from dealer_assist.table.describe import options_of
from dealer_assist.table.entries import Entry
from dealer_assist.table.hand import Hand, HandStart
from dealer_assist.table.view import AwardView, Option, PotView, SeatStatus, SeatView, View

# Once one of these has been called, the dealer is done with an irregularity.
_PLAY_MOVED_ON = ("action", "bring_in", "best_board", "show")


def picture(start: HandStart, state: HandState, entries: Sequence[Entry], revealed: bool = False) -> View:
    """It has no log and no calls. `entries` are those that led to `state`."""
    acts = _last_acts(entries)
    due = state.due
    return View(
        hand=start.number,
        phase="hand_over" if state.phase == "over" else state.phase,
        stakes=start.stakes,
        seats=tuple(
            _seat(state, seat, acts.get(seat.number, ""), seat.number in due, revealed) for seat in state.seats
        ),
        street=state.street,
        dealer=start.dealer,
        bets_tracked=state.tracked,
        turn=state.turn,
        options=options_of(state) or _mucks(state),
        prompt=_prompt(state),
        pot=state.pot,
        pots=tuple(PotView(pot.amount, pot.seats) for pot in rules.pots(state)),
        awards=tuple(
            AwardView(
                award.seat,
                award.amount,
                award.pot,
                award.half,
                award.why,
                award.cards,
                in_chips(award.amount, start.denominations) if award.amount else (),
            )
            for award in state.awards
        ),
        common=(state.common,) if state.common else (),
        instruction=_instruction(entries),
        may_show=state.may_show,
        common_due=state.next_card == "common",
        revealed=revealed,
        denominations=start.denominations,
    )


def film(hand: Hand) -> Iterator[View]:
    """The picture after each entry. To keep it small, each has only the seats that changed."""
    before: tuple[SeatView, ...] = ()
    for count, state in enumerate(hand.states, 1):
        step = picture(hand.start, state, hand.entries[:count])
        yield replace(
            step, seats=tuple(seat for seat in step.seats if seat not in before), options=(), denominations=()
        )
        before = step.seats


def _seat(state: HandState, seat: SeatState, last_act: str, due: bool, revealed: bool) -> SeatView:
    status: SeatStatus = "dead" if seat.status == "dead" else "folded"
    if seat.live:
        status = "all_in" if seat.all_in else "live"
    up, tabled = (seat.up, seat.tabled) if seat.live or revealed else ((), ())
    down = (*tabled, *[None] * seat.down) if seat.live else tabled
    hole = state.rules.game.hole_cards
    awards = [award for award in state.awards if award.seat == seat.number]
    amounts = [award.amount for award in awards if award.amount is not None]
    return SeatView(
        number=seat.number,
        name=seat.name or "",
        status=status,
        stack=seat.stack,
        approximate=seat.stack is not None and not seat.exact,
        bet=seat.bet if state.tracked and not state.over else None,
        cards=(*down[:hole], *up, *down[hole:]),
        up_cards=up,
        tabled=tabled,
        hand_name=_hand_name(state, seat) if seat.live and seat.shown else "",
        last_action=last_act
        if seat.live
        else seat.status.replace("mucked", "muck").replace("folded", "fold").capitalize(),
        won=sum(amounts, Decimal(0)) if amounts else None,
        playing=tuple(dict.fromkeys(card for award in awards for card in award.cards)),
        # Without tracked bets the next street is always accepted, long before it is due.
        due_card=due and state.phase == "dealing",
    )


def _hand_name(state: HandState, seat: SeatState) -> str:
    game = state.rules.game
    cards = [card for card in (*seat.up, *seat.tabled, state.common) if card in rules.DECK and card]
    high = rules.best_high(cards) if game.high else None
    low = rules.best_low(cards, eight_or_better=game.low == "eight") if game.low else None
    return ", with ".join(value.description for value in (high, low) if value)


def _last_acts(entries: Sequence[Entry]) -> dict[int, str]:
    """What each seat last did on this street."""
    acts: dict[int, str] = {}
    for entry in reversed(entries):
        for call in reversed(entry.calls):
            if call.call in ("best_board", "showdown", "hand_over"):
                return acts
            if call.call == "action":
                word = "all_in" if call.fields.get("all_in") else call.fields["act"]
                acts.setdefault(call.fields["seat"], word.replace("_", "-").capitalize())
        if entry.kind == "card":
            break
    return acts


def _instruction(entries: Sequence[Entry]) -> str:
    for entry in reversed(entries):
        if rulings := [call for call in entry.calls if call.call == "ruling"]:
            return str(rulings[-1].fields.get("now", ""))
        if any(call.call in _PLAY_MOVED_ON for call in entry.calls):
            break
    return ""


def _unshown(state: HandState) -> list[SeatState]:
    seats = map(state.seat, rules.show_order(state))
    return [seat for seat in seats if seat.live and not seat.shown]


def _mucks(state: HandState) -> tuple[Option, ...]:
    if state.phase != "showdown":
        return ()
    return tuple(Option(f"{seat.name} mucks", f"{seat.number} muck", "muck", seat.number) for seat in _unshown(state))


def _prompt(state: HandState) -> str:
    if state.over:
        return "Deal the next hand"
    if state.turn is not None:
        return f"{state.seat(state.turn).name} to act"
    if state.phase == "showdown" and (unshown := _unshown(state)):
        return f"{unshown[0].name} to show"
    if state.next_card == "common":
        return "Deal the community card"
    if state.phase == "dealing" and state.due:
        return f"A card for {state.seat(next(iter(state.due))).name}"
    return "Betting, then the showdown" if state.may_show else "Betting, then the next card"
