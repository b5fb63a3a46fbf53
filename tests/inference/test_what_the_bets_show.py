"""Chips and presses say who was dealt in, who is still in, and that play goes on."""

import pytest

from dealer_assist.vision.evidence import Kind
from tests.inference.cloth import BET, BOARD, CALL, DECK, FOLD, MUCK, POT, Cloth
from tests.inference.test_button_games import boards, dealt, to_the_river


def nudge(cloth, seat):
    cloth.turn_down(seat, forward=1.0)


def bet_from_a_stack(cloth, seat):
    """As vision reports it: the stack changes as the chip lands."""
    stack = cloth.at(seat, along=-1.4)
    cloth.lying["stack"] = []
    cloth.lay("stack", stack, kind=Kind.CHIPS)
    cloth.wait(1)
    cloth.lift("stack", (stack + POT) / 2)
    cloth.lay(POT, POT, source=stack + (POT - stack) * 0.2, kind=Kind.CHIPS)
    cloth.wait(0.7)


@pytest.mark.parametrize("bet", [Cloth.bet, bet_from_a_stack])
@pytest.mark.parametrize("callers", [(), (2, 3)])
def test_cards_after_a_bet_that_nobody_called_are_only_for_fun(bet, callers):
    cloth = dealt(seats=4)
    cloth.bet(*cloth.seats)
    cloth.to_the_board("7d Jc 5c")
    bet(cloth, 1)
    for seat in (2, 3, 4):
        nudge(cloth, seat)
        if seat in callers:
            cloth.wait(2)
            bet(cloth, seat)
    cloth.to_the_board("2s", burn=False)
    assert len(boards(cloth)) == 1 + bool(callers)


@pytest.mark.parametrize(("callers", "told"), [((1, 2, 3, 4), [1]), ((2, 3, 4), [])])
def test_a_seat_that_may_have_folded_unseen_is_not_told_to_act(callers, told):
    cloth = dealt(seats=4)
    cloth.bet(*callers)
    cloth.calls.clear()
    cloth.to_the_board("7d Jc 5c")
    assert boards(cloth) and cloth.made("first_to_act", "seat") == told


@pytest.mark.parametrize("away", [1, 2])
def test_a_press_out_of_turn_shows_that_a_blind_was_not_dealt_in(away):
    cloth = Cloth(5, game="holdem", blinds=[2, 4], ante=0, bring_in=0)
    cloth.down(*[seat for seat in cloth.seats if seat != away] * 2)
    cloth.press(4, CALL)
    assert away not in cloth.live and cloth.made("action", "seat", "act") == [(4, "call")]
    assert not cloth.made("ruling")


def test_a_press_out_of_turn_changes_nothing_if_every_seat_has_cards():
    cloth = dealt(seats=5, track_bets=True)
    cloth.press(4, CALL)
    assert len(cloth.live) == 5 and cloth.table.state.turn == 3 and not cloth.made("action")


@pytest.mark.parametrize("chance", [0.7, 0.8, 0.99])
def test_backs_that_vision_is_not_quite_sure_of_are_still_a_hand(chance):
    cloth = Cloth(5, game="holdem", blinds=[2, 4], ante=0, bring_in=0)
    for seat in [*cloth.seats] * 2:
        cloth.lay(seat, cloth.next_slot(seat), source=DECK, chance=chance if seat == 3 else 1.0)
        cloth.wait(0.3)
    cloth.wait(8)
    cloth.press(4, CALL)
    assert len(cloth.live) == 5 and not cloth.made("question")


def test_a_draw_hand_thrown_in_face_up_before_the_betting_ended_is_not_tabled():
    cloth = dealt("draw", 5)
    cloth.bet(1)
    cloth.show(2, "As Ad Ah Ac Kd", forward=1.2)
    cloth.wait(1)
    cloth.bet(3, 1, 3)
    cloth.wait(3)
    cloth.show(1, "2s 3d 5h 7c 9d")
    cloth.show(3, "Qs Qd 4h 6c 8d")
    cloth.wait(1)
    cloth.push_the_pot(3)
    cloth.wait(2)
    assert sorted(cloth.made("show", "seat")) == [1, 3] and cloth.made("award", "seat") == [3]


def test_chips_that_seemed_to_be_the_pot_going_were_not_if_the_betting_goes_on():
    cloth = dealt(seats=9)
    cloth.bet(*cloth.seats)
    cloth.lift(POT, (cloth.at(4) + cloth.at(5)) / 2)
    cloth.wait(3)
    cloth.to_the_board("7d Jc 5c")
    cloth.bet(1, 2, 3)
    cloth.wait(1)
    assert boards(cloth) == ["7d Jc 5c"] and len(cloth.live) == 9


@pytest.mark.parametrize("game", ["stud", "omaha"])
def test_nobody_wins_a_deal_that_stopped_at_its_first_cards(game):
    forced = {"blinds": [2, 4], "ante": 0, "bring_in": 0} if game == "omaha" else {}
    cloth = Cloth(2, game=game, track_bets=False, **forced)
    cloth.down(1, 2, 1)
    assert cloth.table.in_hand
    cloth.wait(2)
    cloth.fold(2)
    cloth.lay(MUCK, MUCK, source=cloth.at(2))
    cloth.wait(10)
    assert not (cloth.made("award") or cloth.made("action"))


def test_the_dealer_is_asked_if_the_pot_goes_to_a_hand_that_seemed_beaten():
    cloth = dealt(seats=4)
    cloth.bet(*cloth.seats, *cloth.seats)
    cloth.fold(4)
    to_the_river(cloth)
    cloth.wait(3)
    cloth.show(1, "Ac Qd")
    cloth.show(3, "Js 9h")
    cloth.push_the_pot(1)
    cloth.fold(2)
    cloth.clear()
    cloth.wait(8)
    assert cloth.made("question") and not cloth.made("award")


def test_cards_collected_from_beside_a_seat_that_has_just_called_are_not_its_fold():
    cloth = dealt(seats=4, track_bets=True)
    cloth.lift(1)  # it holds its cards
    for seat in (3, 4, 1, 2):
        cloth.press(seat, CALL, then=1.5)
    cloth.lay(MUCK, MUCK, source=cloth.at(1))
    cloth.lay(MUCK, MUCK + 0.3, source=cloth.at(1))
    cloth.lift(2, MUCK)
    cloth.lay(MUCK, MUCK + 0.5, source=cloth.at(2))
    cloth.wait(5)
    cloth.to_the_board("7d Jc 5c")
    cloth.wait(5)
    assert len(cloth.live) == 4 and cloth.table.state.tracked


def test_hole_cards_tabled_for_an_all_in_are_not_the_next_street():
    cloth = Cloth(2, track_bets=False)
    cloth.deal("3c Ts")
    cloth.wait(3)
    cloth.show(1, "Ah Ad")
    cloth.wait(2)
    cloth.lay(2, cloth.next_slot(2), "Kh")
    cloth.wait(5)
    cloth.up(1, "4d")
    cloth.wait(0.3)
    cloth.up(2, "9s")
    cloth.wait(1)
    assert (cloth.board(1), cloth.board(2)) == ("3c 4d", "Ts 9s")


def test_a_blind_is_no_sign_that_its_seat_called():
    cloth = Cloth(4, game="holdem", blinds=[2, 4], ante=0, bring_in=0, track_bets=False)
    cloth.bet(1, 2)
    cloth.down(*list(cloth.seats) * 2)
    cloth.wait(3)
    cloth.bet(3, 4)
    cloth.calls.clear()
    cloth.to_the_board("7d Jc 5c")
    assert boards(cloth) and not cloth.made("first_to_act")


def test_the_first_hand_to_be_tabled_for_an_all_in_is_no_fold():
    cloth = Cloth(2, track_bets=False)
    cloth.deal("3c Ts")
    cloth.bet(1, 2)
    cloth.lift(1, cloth.at(1, forward=1.3))
    for along, name in enumerate(("3c", "Ah", "Kd")):
        cloth.lay(1, cloth.at(1, 0.3 * along, 1.3), name, source=cloth.at(1))
    cloth.wait(9)
    assert cloth.live == [1, 2] and not cloth.made("award")
    cloth.push_the_pot(2)
    assert cloth.made("award", "seat") == [2]


def test_bets_that_are_gathered_beside_a_seat_are_not_its_winnings():
    cloth = dealt(seats=2)
    cloth.bet(1, 2, 1)
    cloth.lift(POT, cloth.at(2))
    cloth.wait(0.3)
    cloth.lay(POT, cloth.at(2, forward=1.7), source=POT, kind=Kind.CHIPS)
    cloth.wait(5)
    cloth.to_the_board("7d Jc 5c")
    cloth.bet(1, 2)
    cloth.wait(3)
    assert boards(cloth) and not cloth.made("award")


def test_a_press_as_the_flop_lands_counts_though_that_seat_closed_the_last_round():
    cloth = dealt(seats=3, track_bets=True, dealer=3)
    for seat, button in ((3, CALL), (1, CALL), (2, BET), (3, CALL), (1, CALL)):
        cloth.press(seat, button)
    cloth.wait(3)
    cloth.press(1, CALL, then=0)
    for along, name in enumerate(("7d", "Jc", "5c")):
        cloth.lay(BOARD, 0.8 * along - 0.6j, name, DECK)
    cloth.wait(2)
    cloth.press(2, BET)
    assert cloth.made("action", "seat", "act")[-2:] == [(1, "check"), (2, "bet")]


def test_a_hand_thrown_in_face_up_is_not_the_turn_while_others_have_yet_to_press():
    cloth = dealt(seats=5, track_bets=True, dealer=5)
    for seat in (3, 4, 5, 1, 2):
        cloth.press(seat, CALL)
    cloth.to_the_board("7d Jc 5c")
    cloth.press(1, BET, then=6)
    cloth.press(2, FOLD)
    cloth.lay(MUCK, 0.9 - 0.5j, "9h")
    cloth.wait(6)
    assert boards(cloth) == ["7d Jc 5c"] and cloth.table.state.turn == 3


def test_a_held_hand_is_not_tabled_by_a_glint_at_another_seat():
    cloth = dealt()
    to_the_river(cloth)
    cloth.lay(3, cloth.at(3, 1), "Qh", others=("Qd",), chance=0.4)
    cloth.show(1, "Ac Qd", held=0.95)
    cloth.wait(3.5)
    assert not cloth.table.state.seat(1).shown


def test_a_winner_who_throws_the_hand_in_does_not_lose_a_pot_that_was_not_seen_to_go():
    cloth = dealt(seats=2)
    cloth.bet(1, 2)
    cloth.wait(4)
    cloth.fold(2)
    cloth.lift(POT)
    cloth.wait(3)
    cloth.clear()
    cloth.wait(15)
    assert not cloth.made("award") and "Who won" in cloth.table.questions[0].text


def test_the_cards_of_a_seat_that_the_record_has_out_are_not_its_neighbours():
    cloth = Cloth(8, track_bets=False)
    cloth.type("7 sit-out")
    cloth.deal("3c Ts 6s 9d Jh 4s 7h Kd")
    cloth.wait(2)
    assert (cloth.board(6), cloth.board(8)) == ("4s", "Kd")
