"""Moves a hand on, after each event, until it needs something from the table.

    dealing --every card is out--> betting --nobody left to act--> dealing ... --> showdown --> over

Untracked, a street's betting has no turns, and ends when the next card is dealt. Any phase ends the hand when
one seat is left.
"""

from dealer_assist.rules.acting import apply_early_act, carry_out
from dealer_assist.rules.ending import enforce, gather_bets, settle
from dealer_assist.rules.events import Act
from dealer_assist.rules.opening import open_round
from dealer_assist.rules.play import Play
from dealer_assist.rules.showdown import deal_last_down, show_order
from dealer_assist.rules.state import Round
from dealer_assist.rules.stub import before_last_street, dealt_to, deck_plan


def advance(play: Play) -> None:
    moved = True
    while moved and not play.state.over:
        state = play.state
        live = state.live
        if len(live) == 1 or (state.phase == "showdown" and all(seat.shown for seat in live)):
            settle(play)
        elif state.phase == "dealing":
            moved = _finish_dealing(play)
        else:
            moved = state.phase == "betting" and (_kill_absent(play) or _pass_turn(play))


def _finish_dealing(play: Play) -> bool:
    state, game = play.state, play.game
    if state.street == game.last_street and not state.common:
        untouched = state.deck.burned_for < state.street or game.last_card_down
        if untouched and not state.own_cards and deck_plan(state) == "community":
            return False
        if game.last_card_down:
            deal_last_down(play)
    if state.due:
        return False
    open_round(play)
    if state.street == game.last_street - 1 and (plan := deck_plan(play.state)) != "enough":
        counts = {"stub": before_last_street(play.state).count, "players": dealt_to(state)}
        if state.tracked:
            play.say("warning", "short_stub", {**counts, "plan": plan}, **counts)
        else:  # no end of the betting will be seen, so this is the last chance to say it
            play.announce("short_deck", plan)
    return True


def _kill_absent(play: Play) -> bool:
    state = play.state
    at_once = play.book.absent == "after-deal" or not state.tracked
    for seat in state.seats:
        if seat.absent and seat.can_bet and (at_once or _acts_next(play, seat.number)):
            if state.round.bring_in == "forced" and state.turn == seat.number:
                carry_out(play, Act(seat.number, "bring_in"))
            enforce(play, "absent_player", "killed", seat.number)
            return True
    return False


def _acts_next(play: Play, number: int) -> bool:
    return _still_to_act(play)[:1] == (number,)


def _still_to_act(play: Play) -> tuple[int, ...]:
    state = play.state
    able = {seat.number: seat.bet for seat in state.seats if seat.can_bet}
    if len(able) == 1 and max(able.values()) >= max(seat.bet for seat in state.live):
        return ()  # it owes nothing, and has nobody to bet against
    return tuple([number for number in state.round.waiting if number in able])


def _pass_turn(play: Play) -> bool:
    state, round_ = play.state, play.state.round
    if not state.tracked:
        if state.street == play.game.last_street and all(seat.shown for seat in state.live):
            play.change(phase="showdown")
        return play.state is not state
    waiting = _still_to_act(play)
    if not waiting:
        _close_round(play)
        return True
    if waiting != round_.waiting:
        play.change_round(waiting=waiting)
    lifts = play.book.heads_up == "two-remain" and not round_.uncapped and round_.bets < play.book.cap
    if lifts and sum([seat.can_bet for seat in state.seats]) <= 2:
        play.change_round(uncapped=True)
    for early in round_.early:
        if early.act.seat == waiting[0]:
            apply_early_act(play, early)
            return True
    return False


def _close_round(play: Play) -> None:
    state, game = play.state, play.game
    play.change(checkpoint=state.but(checkpoint=None), round=state.round.but(waiting=()))
    gather_bets(play)
    all_in_now = any(seat.all_in_street in (0, state.street) for seat in state.seats)
    if all_in_now and play.state.run_out and (state.round.acts or state.street == game.first_street):
        play.announce("all_in_showdown")
    if state.street == game.last_street:
        play.change(phase="showdown")
        order = [number for number in show_order(play.state) if not state.seat(number).shown]
        if order:
            play.say("showdown", "showdown", {"seat": order[0], "order": order})
        return
    play.change(phase="dealing", street=state.street + 1, round=Round(), opener=None)
    if play.state.street == game.last_street and (plan := deck_plan(play.state)) != "enough":
        play.announce("short_deck", plan)
