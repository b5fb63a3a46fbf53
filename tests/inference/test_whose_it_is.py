"""Chips and cards that lie at one seat, though something about them points to another."""

import pytest

from dealer_assist.rules import Act
from dealer_assist.table.entries import Input
from dealer_assist.vision.evidence import Kind
from tests.inference.cloth import BOARD, CALL, DECK, POT, Cloth, heads_up_at_the_showdown
from tests.inference.test_button_games import boards, dealt, to_the_river


def bet_in_front(cloth, seat, before=None):
    cloth.lay(POT, cloth.at(before or seat, forward=1.5), source=cloth.at(seat), kind=Kind.CHIPS)
    cloth.wait(0.7)


@pytest.mark.parametrize("stray", ["a neighbour's bet", "a bet that is gathered"])
def test_a_seat_is_not_told_to_act_on_the_strength_of_other_chips(stray):
    cloth = dealt(seats=6)
    for seat in (3, 4, 5, 6):
        bet_in_front(cloth, seat)
    if stray == "a neighbour's bet":
        bet_in_front(cloth, 2, before=1)
    else:
        cloth.wait(2)
        cloth.lift(POT, POT)
        cloth.lay(POT, POT - 2, source=cloth.at(1), kind=Kind.CHIPS)
        cloth.wait(0.5)
    cloth.calls.clear()
    cloth.to_the_board("7d Jc 5c")
    assert boards(cloth) and not cloth.made("first_to_act")


def test_a_seat_that_bet_in_front_of_itself_is_told_to_act():
    cloth = dealt(seats=6)
    for seat in cloth.seats:
        bet_in_front(cloth, seat)
    cloth.calls.clear()
    cloth.to_the_board("7d Jc 5c")
    assert cloth.made("first_to_act", "seat") == [1]


def test_a_card_tabled_at_a_seat_is_its_own_though_an_arm_passed_from_the_next():
    cloth = dealt(seats=6)
    to_the_river(cloth)
    cloth.wait(3)
    cloth.show(3, "")
    cloth.lay(3, cloth.at(3) * 0.85 + cloth.at(4) * 0.15, "Td", source=(cloth.at(3) + cloth.at(4)) / 2)
    cloth.wait(1)
    cloth.lay(3, cloth.at(3), "Kd")
    cloth.wait(2)
    assert sorted(cloth.table.state.seat(3).tabled) == ["Kd", "Td"]


def test_a_long_peek_at_the_showdown_does_not_take_the_pot():
    cloth = Cloth(track_bets=False)
    heads_up_at_the_showdown(cloth)
    cloth.bet(1, 2)
    cloth.wait(3)
    cloth.show(2, "3d 4h 8s")
    cloth.show(1, "As Ad Ah", held=0.9)
    cloth.wait(12)
    assert not cloth.made("award")
    cloth.push_the_pot(2)
    cloth.wait(2)
    assert cloth.made("award", "seat") == [2]


def test_an_exposed_card_is_not_a_tabled_hand():
    cloth = dealt("draw", 5, seats=4)
    cloth.type("3 exposed 9s")
    cloth.bet(1, 3)
    for along, name in enumerate(("As", "Ad", "Ah", "Ac", "Kd")):
        cloth.lay(2, cloth.at(2, 0.2 * along - 0.4, 1.3), name, source=cloth.at(2))
    cloth.wait(4)
    assert not cloth.made("show")


def test_the_last_door_card_is_not_given_to_an_empty_seat_beside_it():
    cloth = Cloth(8)
    seats = [seat for seat in cloth.seats if seat != 7]
    cloth.down(*seats, *seats)
    for seat, name in zip(seats, ("5d", "5c", "Qc", "9s", "Th", "Js"), strict=False):
        cloth.up(seat, name)
    cloth.wait(0.3)
    cloth.lay(8, cloth.at(8) * 0.55 + cloth.at(7) * 0.45, "4h", DECK)
    cloth.wait(1.5)
    for seat in (8, 1, 2):
        cloth.press(seat, CALL, then=1)
    cloth.wait(2)
    assert cloth.board(8) == "4h" and 7 not in cloth.live


def test_a_seat_that_is_dealt_another_card_had_not_folded():
    cloth = Cloth(4, track_bets=False)
    cloth.deal("3c Ts 6s 9d")
    cloth.table.submit([Input(Act(2, "fold", manner="out-of-turn"), origin="camera")], cloth.t)
    cloth.wait(5)
    cloth.street("4d Td 7h Kc")
    cloth.wait(2)
    assert cloth.board(2) == "Ts Td" and 2 in cloth.live


def test_a_seat_whose_door_card_comes_after_a_pause_is_dealt_in_again():
    cloth = Cloth(4)
    cloth.down(1, 2, 3, 1, 2, 3)  # the last seat's backs go unseen
    for seat, name in zip((1, 2, 3), ("5d", "9c", "Qc"), strict=True):
        cloth.up(seat, name)
    cloth.wait(10)
    assert cloth.live == [1, 2, 3]
    cloth.up(4, "2h")
    cloth.wait(2)
    assert cloth.board(4) == "2h" and cloth.table.state.turn == 4


@pytest.mark.parametrize("tabled", [False, True])
def test_a_street_with_no_time_for_betting_is_called_only_in_an_all_in(tabled):
    cloth = dealt(seats=2)
    cloth.bet(1, 2)
    cloth.to_the_board("7d Jc 5c")
    cloth.wait(3)
    if tabled:
        cloth.show(1, "Ac Qd")
        cloth.show(2, "Js 9h")
    cloth.lay(BOARD, 0.8 - 0.6j, "2s", DECK)
    cloth.wait(1)
    cloth.lay(BOARD, 1.6 - 0.6j, "Kh", DECK)
    cloth.wait(3)
    assert ("7d Jc 5c 2s Kh" in boards(cloth)) == tabled


def test_a_door_card_that_came_first_at_the_last_seat_is_still_its_own():
    cloth = Cloth(6, track_bets=False)
    cloth.down(*cloth.seats, *cloth.seats)
    for seat, name in zip((6, 1, 2, 3, 4, 5), ("2h", "5d", "9c", "Qc", "Ts", "8d"), strict=True):
        cloth.up(seat, name)
    cloth.wait(8)
    assert cloth.board(6) == "2h" and len(cloth.live) == 6


def test_a_seat_whose_door_card_is_missed_has_not_folded_when_the_betting_begins():
    cloth = Cloth(4)
    cloth.down(*cloth.seats, *cloth.seats)
    for seat, name in zip((1, 2, 3), ("5d", "9c", "Qc"), strict=True):
        cloth.up(seat, name)
    cloth.wait(3)
    cloth.press(1, CALL, then=1)
    cloth.press(2, CALL, then=8)
    assert len(cloth.live) == 4 and "An up-card is due to Seat 4." in [call.text for call in cloth.calls]
