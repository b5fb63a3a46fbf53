"""When bets were not all entered: what must have happened, giving up, and entering the pot afterwards."""

from collections.abc import Collection
from decimal import Decimal

from dealer_assist.rules.acting import carry_out
from dealer_assist.rules.betting import staying as cheapest
from dealer_assist.rules.ending import settle
from dealer_assist.rules.events import Act, EnterPot, Untrack
from dealer_assist.rules.flow import advance
from dealer_assist.rules.money import ZERO, money_text, split
from dealer_assist.rules.overruling import unsettle
from dealer_assist.rules.play import Play, subject
from dealer_assist.rules.refusals import Illegal
from dealer_assist.rules.state import HandState, Round


def outstanding(state: HandState, staying: Collection[int] | None = None) -> tuple[Act, ...] | None:
    """The acts that close this round if nobody bet or raised unheard; seats not in `staying` fold.

    None if they cannot be told: when a seat left with no bet to face, or none of the betting was entered.
    """
    play, acts = Play(state), list[Act]()
    if state.turn is not None and not state.round.acts and not state.round.early:
        return None
    while play.state.street == state.street and (turn := play.state.turn) is not None:
        name = cheapest(play.state, play.state.seat(turn)).act
        if staying is not None and turn not in staying:
            if name == "check" or play.state.round.bring_in == "forced":
                return None
            name = "fold"
        acts.append(Act(turn, name))
        carry_out(play, acts[-1])
        advance(play)
    left_unasked = staying is not None and any(seat.number not in staying for seat in play.state.live)
    return None if acts and left_unasked else tuple(acts)


def untrack(play: Play, event: Untrack) -> None:
    state = play.state
    if not state.tracked:
        raise Illegal("Bets are not tracked in this hand.")
    seats = tuple(seat.but(bet=ZERO, exact=not seat.live, still_dealt=False) for seat in state.seats)
    play.change(
        tracked=False, untracked_from=len(state.left), seats=seats, round=Round(acts=state.round.acts)
    )
    play.say("untracked", "untracked", {})


def enter_pot(play: Play, event: EnterPot) -> None:
    """Works out what each seat put in. Those who are in to the end, and not all-in, paid alike."""
    if play.state.tracked:
        raise Illegal("The pot is already known. To enter it afresh, type 'untrack' first.")
    was_over = unsettle(play)
    _forget_entry(play)
    state = play.state
    put_in = _contributions(state, event)
    from_stacks = state.untracked_from is not None
    since = state.left[state.untracked_from or 0 :]
    exact = from_stacks and all(state.seat(number).status == "mucked" for number in since)
    for seat in state.seats:
        more = put_in[seat.number] - seat.put_in
        if from_stacks and more > (seat.stack or ZERO):
            raise Illegal(
                f"{subject(state, seat.number)} had only {money_text(seat.put_in + (seat.stack or ZERO))}. "
                f"Add what each all-in seat put in, as in 'pot {money_text(event.total)} {seat.number}=20'."
            )
        if from_stacks:
            play.change_seat(seat.number, stack=(seat.stack or ZERO) - more, exact=seat.exact or exact)
        play.change_seat(seat.number, wagered=seat.wagered + more, estimated=more)
    for number, _ in event.all_ins:
        play.change_seat(number, all_in_street=state.seat(number).all_in_street or state.street)
    play.change(entered=event)
    play.say("pot", "pot", {"amount": event.total}, amount=event.total)
    if was_over:
        settle(play)


def _forget_entry(play: Play) -> None:
    state = play.state
    named = dict(state.entered.all_ins) if state.entered else {}
    for seat in state.seats:
        play.change_seat(seat.number, wagered=seat.wagered - seat.estimated, estimated=ZERO)
        if state.untracked_from is not None and seat.estimated:
            play.change_seat(seat.number, stack=(seat.stack or ZERO) + seat.estimated, exact=False)
        if seat.number in named and seat.estimated:
            play.change_seat(seat.number, all_in_street=None)


def _contributions(state: HandState, event: EnterPot) -> dict[int, Decimal]:
    once_tracked = state.untracked_from is not None
    known = {seat.number: seat.put_in if once_tracked else state.rules.ante for seat in state.seats}
    stayed = [seat for seat in state.seats if seat.status in ("live", "mucked")]
    folded = [number for number in state.left if state.seat(number).status != "mucked"]
    all_ins = {seat.number: seat.put_in for seat in stayed if seat.all_in and once_tracked and not seat.stack}
    for number, amount in event.all_ins:
        if not amount or amount < state.seat(number).put_in:
            raise Illegal(f"{subject(state, number)} put in more than {money_text(amount)}.")
        all_ins[number] = amount
    for seat in stayed:
        if seat.all_in and seat.number not in all_ins:
            raise Illegal(
                f"Add what the all-in seat put in, as in 'pot {money_text(event.total)} {seat.number}=20'."
            )
    put_in = known | all_ins
    folded = [number for number in folded if number not in all_ins]
    covering = [seat.number for seat in stayed if seat.number not in all_ins]
    # Only those who folded after the bets were lost track of can have left more than is known.
    unsure = [number for number in state.left[state.untracked_from or 0 :] if number in folded] or folded
    dead = sum((put_in[number] for number in folded), ZERO)
    rest = event.total - dead - sum(all_ins.values())
    more_dead = rest if not covering else ZERO if event.dead is None else event.dead - dead
    each = max([*all_ins.values(), *(known[number] for number in covering)])
    if len(covering) == 1 and event.dead is None and unsure and not all_ins:
        more_dead = (
            max(ZERO, rest - each) // state.rules.chip // (len(unsure) + 1) * len(unsure) * state.rules.chip
        )
    if more_dead < 0 or (more_dead and not unsure) or rest - more_dead < each * len(covering):
        least = (
            dead + sum(all_ins.values()) + each * len(covering) + (max(ZERO, more_dead) if covering else ZERO)
        )
        raise Illegal(f"Those amounts do not add up. What is known to be in comes to {money_text(least)}.")
    if more_dead:
        for number, share in split(more_dead, unsure, state.rules.chip).items():
            put_in[number] += share
    return put_in | (split(rest - more_dead, covering, state.rules.chip) if covering else {})
