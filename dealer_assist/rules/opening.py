"""The start of a betting round: the low card or the best board is called, and the turn goes to its seat."""

from dealer_assist.rules.boards import board_value, who_brings_in, who_opens
from dealer_assist.rules.money import ZERO, money_text
from dealer_assist.rules.phrases import word
from dealer_assist.rules.play import Play
from dealer_assist.rules.ranking import board_words
from dealer_assist.rules.state import HandState, Round, SeatState


def open_round(play: Play, *, again: bool = False) -> None:
    """Starts the street's betting. `again` starts it afresh, and keeps quiet if the same seat opens."""
    state, rules = play.state, play.state.rules
    calls_before, opener_before = len(play.calls), state.opener
    big = rules.betting == "fixed-limit" and state.street >= play.game.first_big_street
    play.change(phase="betting", round=Round(size=rules.big_bet if big else rules.small_bet))
    if state.street > play.game.first_street or not (rules.bring_in or rules.blinds):
        _open_with_best_board(play)
    elif rules.blinds:
        _open_after_blinds(play)
    else:
        _open_with_bring_in(play)
    if again and play.state.opener == opener_before:
        del play.calls[calls_before:]
    else:
        play.new_decision = True
    if play.book.heads_up == "began-heads-up" and sum([seat.can_bet for seat in state.seats]) == 2:
        play.change_round(uncapped=True)


def start_with(play: Play, first: int) -> None:
    state = play.state
    able = {seat.number for seat in state.seats if seat.can_bet} if state.tracked else set()
    waiting = tuple([number for number in state.clockwise(first) if number in able])
    play.change(opener=first, round=state.round.but(waiting=waiting))


def left_of(state: HandState, number: int) -> int:
    return state.clockwise(number)[1]


def best_board(state: HandState, *, with_last_cards: bool = True) -> int:
    game = state.rules.game
    ups = None if with_last_cards else game.last_up_street - game.hole_cards
    common = (state.common,) if state.common and with_last_cards else ()
    return who_opens(state.rules, {seat.number: seat.up[:ups] + common for seat in state.live})


def _open_with_bring_in(play: Play) -> None:
    low = _call_low_card(play)
    spared = low.door_exposed and play.book.exposed_low_card == "not-forced"
    start_with(play, left_of(play.state, low.number) if spared else low.number)
    if play.state.tracked:
        play.change_round(bring_in="open" if spared or low.all_in else "forced")
    able = [number for number in play.state.clockwise(low.number)[1:] if play.state.seat(number).can_bet]
    if (spared or low.all_in) and able and len(able) + low.can_bet > 1:
        play.announce("all_in_low_card" if low.all_in else "exposed_low_card", seat=able[0])
    elif not low.all_in and able:
        play.add_words("brings_it_in", low.number)


def _open_after_blinds(play: Play) -> None:
    state, rules = play.state, play.state.rules
    big_blind = max(rules.blinds)
    if rules.bring_in:
        low = _call_low_card(play)
        if state.tracked and low.can_bet and low.bet < big_blind:
            total = min(big_blind, low.bet + (low.stack or ZERO))
            play.bet_to(low.number, total)
            call_act(play, low.number, "bring_in")
    first = state.order[len(rules.blinds) % len(state.order)]
    start_with(play, first)
    if not state.tracked:
        first = next(number for number in state.clockwise(first) if state.seat(number).live)
        play.say("first_to_act", "first_to_act", {"seat": first, "street": state.street})
    elif big_blind < rules.small_bet:  # it is completed, as a bring-in is
        play.change_round(to_match=big_blind)
    else:
        play.change_round(to_match=big_blind, level=big_blind, bets=1)


def _call_low_card(play: Play) -> SeatState:
    state = play.state
    low = state.seat(who_brings_in(play.game, {seat.number: seat.up[0] for seat in state.live}))
    fields = {"seat": low.number, "street": state.street, "cards": [low.up[0]]}
    play.say("bring_in", "low_card" if play.game.high else "high_card", fields, card=low.up[0])
    return low


def _open_with_best_board(play: Play) -> None:
    state, book = play.state, play.book
    as_before = (book.community_card_opens if state.common else book.exposed_card_opens) == "as-before"
    best = state.seat(best_board(state, with_last_cards=not as_before))
    start_with(play, best.number)
    big_bettors = _big_bettors(state)
    if big_bettors:
        play.change_round(big_bettors=big_bettors)
    value = board_value(play.game, best.up + ((state.common,) if state.common and not as_before else ()))
    phrase = "best_board" if play.game.high else "low_board"
    if value and value.kind not in ("high_card", "low") and play.game.high:
        acts = best.can_bet and sum([seat.can_bet for seat in state.seats]) > 1
        phrase = "all_in_board" if not acts else "open_pair" if best.number in big_bettors else "made_board"
    play.say(
        "best_board",
        phrase,
        {"seat": best.number, "street": state.street, "cards": list(best.up)},
        board=board_words(value) if value else word("unknown_card"),
        small=money_text(state.rules.small_bet),
        big=money_text(state.rules.big_bet),
    )
    waiting = play.state.round.waiting
    if best.all_in and len(waiting) > 1:
        play.add_words("action_passes", waiting[0])


def _big_bettors(state: HandState) -> tuple[int, ...]:
    rules = state.rules
    if state.street != rules.game.open_pair_street or rules.betting != "fixed-limit":
        return ()
    paired = tuple(seat.number for seat in state.live if seat.up[0][0] == seat.up[1][0] != "?")
    if not paired or rules.book.open_pair == "nobody" or rules.big_bet == rules.small_bet:
        return ()
    return paired if rules.book.open_pair == "pair-only" else state.order


def call_act(play: Play, number: int, act: str) -> None:
    """Announces what a seat has just done."""
    seat = play.state.seat(number)
    known = play.state.tracked and act != "fold"
    fields = {"seat": number, "act": act, "to": seat.bet if known else None, "all_in": seat.all_in}
    play.say(
        "action", act if known or act in ("fold", "check") else f"untracked_{act}", fields, amount=seat.bet
    )
    if seat.all_in and act != "fold":
        play.add_words("all_in")
