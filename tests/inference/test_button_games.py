"""Flop and draw games, where a seat is followed by its backs."""

import pytest

from tests.inference.cloth import BET, BOARD, CALL, DECK, FOLD, MUCK, Cloth


def dealt(game="holdem", cards=2, **keys):
    cloth = Cloth(**{"game": game, "blinds": [2, 4], "ante": 0, "bring_in": 0, "track_bets": False} | keys)
    cloth.down(*list(cloth.seats) * cards)
    cloth.wait(3)
    return cloth


def boards(cloth):
    return [" ".join(cards) for cards in cloth.made("board", "cards")]


def to_the_river(cloth):
    for cards in ("7d Jc 5c", "2s", "Kh"):
        cloth.to_the_board(cards)


def test_a_hand_of_holdem_and_the_next_need_no_input():
    cloth = dealt()
    cloth.fold(3)
    to_the_river(cloth)
    cloth.show(1, "Ac Qd")
    cloth.show(2, "Js 9h")
    cloth.clear()
    cloth.down(1, 2, 3, 1, 2, 3)
    cloth.to_the_board("7d 3h 3s")
    assert boards(cloth) == ["7d Jc 5c", "7d Jc 5c 2s", "7d Jc 5c 2s Kh", "7d 3h 3s"]
    assert cloth.made("award", "seat") == [2]
    assert sorted(cloth.live) == [1, 2, 3]
    assert not cloth.made("question")


def test_the_last_hands_board_is_not_the_next_ones_flop():
    cloth = dealt()
    cloth.to_the_board("7d Jc 5c")
    cloth.fold(1)
    cloth.fold(2)
    cloth.wait(2)
    cloth.lift(3)
    cloth.down(1, 2, 3, 1, 2, 3)
    cloth.wait(3)
    assert (cloth.table.hand_number, cloth.table.state.board) == (2, ())


def test_cards_held_in_the_hand_never_lose_the_pot():
    cloth = dealt()
    cloth.fold(3)
    cloth.wait(3)
    lifted = cloth.lift(2)
    cloth.wait(10)
    assert not cloth.made("award")
    cloth.put_back(2, lifted)
    cloth.wait(2)
    assert cloth.live == [1, 2] and not cloth.table.questions


def test_a_burn_card_is_not_the_fold_of_a_seat_that_then_lifts_its_cards():
    cloth = dealt()
    cloth.lay(MUCK, MUCK, source=DECK)
    cloth.wait(1)
    cloth.lift(2)
    cloth.wait(3)
    assert len(cloth.live) == 3


def test_a_hand_that_is_held_folds_when_it_reaches_the_muck():
    cloth = dealt()
    cloth.lift(3, cloth.at(3, forward=-1.5))
    cloth.wait(20)
    assert sorted(cloth.live) == [1, 2, 3]
    cloth.fold(3)
    cloth.fold(1)
    cloth.bet(2)
    cloth.push_the_pot(2)
    assert cloth.made("award", "seat") == [2]


def test_a_hand_thrown_in_face_up_is_not_the_flop():
    cloth = dealt("omaha", 4)
    cloth.lift(3, MUCK)
    for place, name in enumerate(["As", "Kd", "4h", "2c"]):
        cloth.lay(MUCK, MUCK + place * (0.2 + 0.1j), name, cloth.at(3), angle=place * 0.6)
    cloth.wait(5)
    cloth.to_the_board("7d Jc 5c", angle=0.0)
    assert boards(cloth) == ["7d Jc 5c"] and not cloth.made("question")


def test_cards_turned_up_for_fun_are_not_called():
    cloth = dealt()
    cloth.bet(3)
    cloth.turn_down(1, forward=1.3)
    cloth.turn_down(2, forward=1.3)
    cloth.to_the_board("7d Jc 5c", burn=False)
    cloth.push_the_pot(3)
    assert not boards(cloth) and cloth.made("award", "seat") == [3]


def test_an_unread_card_of_the_flop_keeps_its_place():
    cloth = dealt()
    for slot, (name, others) in enumerate([("7d", []), ("Jc", ["Js"]), ("5c", [])]):
        cloth.lay(BOARD, 0.8 * (slot - 2) - 0.6j, name, DECK, others=others)
    cloth.wait(4)
    cloth.to_the_board("2s")
    assert not boards(cloth)
    cloth.answer("Seven of diamonds, jack of spades, five of clubs")
    cloth.wait(1)
    assert boards(cloth) == ["7d Js 5c", "7d Js 5c 2s"]


def test_four_cards_at_the_flop_are_a_question():
    cloth = dealt()
    cloth.to_the_board("7d Jc 5c 2s")
    cloth.wait(3)
    assert not boards(cloth)
    assert cloth.table.questions[0].text.startswith("One card too many")
    cloth.answer("Too many: rule on it")
    cloth.lift(BOARD)
    cloth.wait(5)
    cloth.to_the_board("9h Jc 3d")
    assert len(cloth.made("ruling")) == 1 and boards(cloth) == ["9h Jc 3d"]


def test_a_face_in_the_deal_is_an_exposed_hole_card():
    cloth = Cloth(game="holdem", blinds=[2, 4], ante=0, bring_in=0, track_bets=False)
    cloth.down(1, 2, 3, 1)
    cloth.up(2, "Ks")
    cloth.down(3)
    cloth.wait(2)
    cloth.take(2, "Ks")
    cloth.down(2)
    cloth.to_the_board("7d Jc 5c")
    assert cloth.made("ruling", "ruling", "seat") == [("flop_hole_card_exposed", 2)]
    assert boards(cloth) == ["7d Jc 5c"]


def test_a_card_that_turns_over_in_the_muck_is_not_the_board():
    cloth = dealt()
    cloth.lay(MUCK, MUCK, "As", cloth.at(1))
    cloth.wait(4)
    cloth.to_the_board("7d Jc 5c")
    cloth.lay(MUCK, MUCK + 0.4j, "9h", cloth.at(2))
    cloth.wait(5)
    assert boards(cloth) == ["7d Jc 5c"]


def test_an_all_in_is_tabled_before_the_board_and_a_fold_shown_off_is_not():
    cloth = dealt()
    cloth.show(3, "Ah Ad")
    cloth.wait(1)
    cloth.fold(3)
    cloth.show(1, "Ac Qd")
    cloth.show(2, "Js 9h")
    to_the_river(cloth)
    assert sorted(cloth.made("show", "seat")) == [1, 2]
    assert cloth.made("award", "seat") == [2]


def test_a_hand_that_is_tabled_in_front_of_its_place_is_read():
    cloth = dealt()
    cloth.fold(3)
    to_the_river(cloth)
    cloth.show(2, "Js 9h")
    cloth.show(1, "Kc Qd", forward=1.7)
    assert cloth.made("award", "seat") == [1]


def test_a_tabled_hand_that_is_unread_is_asked_about():
    cloth = dealt()
    cloth.fold(3)
    to_the_river(cloth)
    cloth.show(2, "Js 9h")
    cloth.lift(1)
    cloth.lay(1, cloth.at(1), "", size=1.4)
    cloth.wait(4)
    cloth.fold(1)
    cloth.clear()
    cloth.wait(9)
    assert not cloth.made("award") and "Who won" in cloth.table.questions[0].text


def test_a_seat_with_no_cards_sits_out_once_the_next_player_presses():
    cloth = Cloth(4, game="holdem", blinds=[2, 4], ante=0, bring_in=0, dealer=4)
    cloth.down(1, 2, 4, 1, 2, 4)
    cloth.wait(6)
    cloth.press(4, CALL)
    assert sorted(cloth.live) == [1, 2, 4] and not cloth.table.questions


def test_the_flop_closes_a_round_that_the_last_seat_forgot_to_press():
    cloth = dealt(track_bets=True, dealer=3)
    cloth.press(3, BET)
    cloth.press(1, CALL)
    cloth.to_the_board("7d Jc 5c")
    assert boards(cloth) == ["7d Jc 5c"]
    assert cloth.table.state.pot == 24


def test_a_no_limit_raise_asks_for_its_amount_and_a_later_press_makes_the_least():
    cloth = dealt(track_bets=True, dealer=3, betting="no-limit")
    cloth.press(3, BET)
    cloth.press(3, BET, then=2)
    assert cloth.made("amount_wanted", "seat") == [3] and cloth.table.state.turn == 3
    cloth.press(3, BET)
    assert cloth.made("action", "seat", "act", "to")[-1] == (3, "raise", 8)


def test_a_draw_game_is_bet_from_the_buttons_alone():
    cloth = dealt("draw", 5, track_bets=True, dealer=3)
    for seat in (3, 1, 2):
        cloth.press(seat, CALL)
    cloth.wait(5)
    for seat, button in ((1, BET), (2, CALL), (3, CALL)):
        cloth.press(seat, button)
    assert (cloth.table.state.phase, cloth.table.state.pot) == ("showdown", 12 + 24)


def test_a_draw_is_neither_a_fold_nor_a_new_deal():
    cloth = dealt("draw", 5)
    for seat in cloth.seats:
        cloth.lift(seat)
    cloth.wait(15)
    for seat in cloth.seats:
        cloth.lay(MUCK, MUCK, source=cloth.at(seat))
        cloth.down(seat, seat, seat)
        cloth.lift(seat)
    cloth.wait(15)
    assert (cloth.table.hand_number, len(cloth.live), cloth.made("question")) == (1, 3, [])
    for seat, cards in enumerate(("Ac Qd 7h 5s 2c", "Js Jh 9h 4c 3d", "Kc Kd 8s 6s 2d"), 1):
        cloth.show(seat, cards)
    assert cloth.made("award", "seat") == [3]


def test_a_flop_during_stud_is_asked_about_once_and_the_calls_are_made_again():
    cloth = Cloth(track_bets=False)
    cloth.down(1, 2, 3, 1, 2, 3)
    cloth.to_the_board("7d Jc 5c")
    cloth.wait(3)
    (question,) = cloth.table.questions
    cloth.answer(question.choices[0].label)
    cloth.wait(1)
    assert cloth.table.state.rules.game.key == "holdem"
    assert boards(cloth) == ["7d Jc 5c"] and len(cloth.made("question")) == 1


@pytest.mark.parametrize("answer", [0, -1])
def test_door_cards_during_holdem_are_asked_about_once(answer):
    cloth = dealt()
    cloth.street("3c Ts 6s")
    cloth.answer(cloth.table.questions[0].choices[answer].label)
    cloth.wait(3)
    assert cloth.made("bring_in", "seat") == ([1] if answer == 0 else [])
    assert len(cloth.made("question")) == 1


def test_four_hole_cards_during_holdem_are_offered_as_omaha():
    cloth = dealt(cards=4)
    games = [choice.lines[0].command.game for choice in cloth.table.questions[0].choices[:-1]]
    assert games[0] == "omaha" and games[-1] == "other" and "holdem" not in games


def test_in_another_game_the_camera_keeps_quiet():
    cloth = dealt("other", 3)
    said = len(cloth.calls)
    cloth.street("3c Ts 6s")
    cloth.to_the_board("7d Jc 5c")
    cloth.fold(1)
    cloth.clear()
    cloth.wait(10)
    assert cloth.table.in_hand and not cloth.calls[said:]
    cloth.type("award 2")
    assert cloth.made("award", "seat") == [2] and not cloth.made("ruling")
    cloth.down(1, 2, 3, 1, 2, 3)
    assert cloth.table.hand_number == 2


def test_the_button_follows_the_deal_until_somebody_has_bet():
    cloth = Cloth(5, game="holdem", blinds=[2, 4], ante=0, bring_in=0)
    cloth.down(3, 4, 5, 1, 2, 3, 4, 5, 1, 2)
    cloth.wait(2)
    cloth.press(5, CALL)
    assert cloth.table.state.dealer == 2 and cloth.made("action", "seat", "act") == [(5, "call")]


def test_a_press_behind_a_seat_with_no_cards_sits_it_out():
    cloth = Cloth(5, game="holdem", blinds=[2, 4], ante=0, bring_in=0)
    cloth.down(1, 2, 4, 5, 1, 2, 4, 5)
    cloth.wait(2)
    cloth.press(4, CALL)
    assert 3 not in cloth.table.state.numbers and not cloth.made("ruling")
    assert cloth.made("action", "seat", "act") == [(4, "call")]


def test_the_seat_that_closed_a_round_may_open_the_next_as_the_flop_lands():
    cloth = dealt(track_bets=True)
    for seat, button in ((3, CALL), (1, FOLD), (2, CALL)):
        cloth.press(seat, button)
    cloth.wait(3)
    for place, name in enumerate(("7d", "Jc", "5c")):
        cloth.wait(0.3)
        cloth.lay(BOARD, 0.8 * (place - 2) - 0.6j, name, DECK)
    cloth.wait(0.3)
    cloth.press(2, BET, then=3)
    assert cloth.made("action", "seat", "act")[-1] == (2, "bet")


def test_three_faces_at_a_seat_are_not_the_flop():
    cloth = dealt("omaha", 4)
    cloth.lift(2)
    for along, name in enumerate(["As", "Kd", "4h"]):
        cloth.lay(2, cloth.at(2, 0.8 * along - 0.8), name)
        cloth.wait(0.3)
    cloth.wait(3)
    assert not boards(cloth)


@pytest.mark.parametrize("seat", range(1, 7))
def test_cards_gathered_into_a_stack_beside_a_seat_begin_no_hand(seat):
    cloth = dealt(seats=6)
    cloth.type("award 2")
    cloth.clear()
    for n in range(14):
        cloth.lay(MUCK, cloth.at(seat, 0.1 * (n % 3), forward=1.4), source=0j)
        cloth.wait(0.2)
    cloth.wait(5)
    assert cloth.table.hand_number == 1


def test_no_pot_is_won_between_a_round_that_the_buttons_closed_and_the_next():
    cloth = dealt(track_bets=True)
    for seat in (3, 1, 2):
        cloth.press(seat, CALL)
        cloth.bet(seat)
    cloth.push_the_pot(2)  # only to one side
    cloth.wait(2)
    cloth.to_the_board("7d Jc 5c")
    assert boards(cloth) == ["7d Jc 5c"] and not cloth.made("award")


def test_faces_that_may_have_been_thrown_in_are_the_flop_once_it_is_bet_on():
    cloth = dealt(track_bets=True)
    for seat in (3, 1, 2):
        cloth.press(seat, CALL)
    cloth.wait(2)
    for place, name in enumerate(["As", "Kd", "4h"]):
        cloth.lay(BOARD, 0.4 * place - 0.6j, name, angle=place * 0.4)
    cloth.wait(2)
    assert not boards(cloth)
    cloth.press(1, CALL)
    cloth.press(2, BET, then=2)
    assert len(boards(cloth)) == 1 and cloth.made("action", "seat", "act")[-2:] == [(1, "check"), (2, "bet")]
