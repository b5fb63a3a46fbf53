"""Cards and presses that come late, doubled or not at all."""

import pytest

from tests.inference.cloth import BET, CALL, FOLD, Cloth

STREETS = [
    ("3c Ts 6s", [(1, CALL), (2, BET), (3, CALL), (1, CALL)]),
    ("4d Td 7h", [(2, BET), (3, CALL), (1, CALL)]),
    ("9h 2c 8d", [(2, BET), (3, FOLD), (1, CALL)]),
    ("Jc 5h", [(2, CALL), (1, CALL)]),
    ("", [(2, BET), (1, CALL)]),
]
PRESSES = sum(len(presses) for _, presses in STREETS)
STACKS = [134, 75, 91]


def play(faults):
    cloth, number, late = Cloth(), 0, []
    cloth.down(1, 2, 3, 1, 2, 3)
    for cards, presses in STREETS:
        cloth.street(cards) if cards else cloth.down(1, 2)
        for seat, button, made in late:
            cloth.press(seat, button, ago=cloth.t - made, then=0.1)
        late = []
        for seat, button in presses:
            fault = faults.get(number)
            number += 1
            if fault == "late":
                late.append((seat, button, cloth.t))
                cloth.wait(0.3)
            elif fault != "missing":
                for _ in range(2 if fault == "doubled" else 1):
                    cloth.press(seat, button)
            if button == FOLD:
                cloth.fold(seat)
        cloth.wait(0.5)
    cloth.wait(3)
    cloth.show(2, "Kh Kd 2d")
    cloth.show(1, "As Ad Ac")
    return cloth


def test_cards_from_the_camera_and_bets_from_the_buttons():
    cloth = play({})
    assert cloth.made("hand_over", "stacks") == [STACKS]
    assert not cloth.made("question") + cloth.made("refused") + cloth.made("ruling")


def test_a_forgotten_call_is_inferred_and_marked():
    cloth = play({6: "missing"})
    assert cloth.made("hand_over", "stacks") == [STACKS]
    assert [entry.line for entry in cloth.table.entries if entry.origin == "inferred"] == ["1 call"]


def test_a_street_without_a_press_makes_the_pot_unknown():
    cloth = play(dict.fromkeys((4, 5, 6), "missing"))
    assert cloth.made("award", "seat", "amount") == [(1, None)]


@pytest.mark.parametrize("fault", ["late", "doubled", "missing"])
@pytest.mark.parametrize("press", range(PRESSES))
def test_the_result_is_the_same_or_an_unknown_pot_or_a_question(press, fault):
    cloth = play({press: fault})
    same = cloth.made("hand_over", "stacks") == [STACKS]
    assert same or cloth.made("award", "seat", "amount") == [(1, None)] or cloth.table.questions


def test_a_press_waits_for_the_card_that_the_camera_has_not_yet_read():
    cloth = Cloth()
    cloth.down(1, 2, 3, 1, 2, 3)
    cloth.up(1, "3c")
    cloth.up(2, "Ts")
    cloth.press(1, CALL, then=0.2)
    assert not cloth.made("action")
    cloth.up(3, "6s")
    assert cloth.made("action", "seat", "act") == [(1, "bring_in")]


def test_a_fold_pressed_and_a_fold_seen_are_one_event():
    for first, second in (("press", "see"), ("see", "press")):
        cloth = Cloth()
        cloth.deal("3c Ts 6s")
        cloth.press(1, CALL)
        for way in (first, second):
            cloth.press(2, FOLD) if way == "press" else cloth.fold(2)
        assert cloth.made("action", "seat", "act") == [(1, "bring_in"), (2, "fold")]
        assert not cloth.made("refused")


def test_a_call_made_before_a_raise_does_not_call_the_raise():
    cloth = Cloth()
    cloth.deal("3c Ts 6s")
    cloth.press(1, CALL)
    cloth.type("2 complete")
    cloth.press(3, CALL, ago=0.5)
    assert cloth.table.state.turn == 3


def test_a_lone_card_before_the_betting_closed_is_suggested_but_not_ruled():
    cloth = Cloth()
    cloth.deal("3c Ts 6s")
    cloth.press(1, CALL)
    cloth.up(1, "4d")
    cloth.wait(4)
    assert not cloth.made("ruling")
    cloth.answer("Premature card")
    assert cloth.made("ruling", "ruling") == ["premature_card"]


def test_the_dealers_buttons_and_the_lamp_follow_the_station_map():
    cloth = Cloth(stations={"5": 1})
    cloth.press(0, 1)
    assert cloth.presses.lamp() == 0
    cloth.deal("3c Ts 6s")
    assert cloth.presses.lamp() == 5
    cloth.press(1, CALL)
    cloth.press(5, CALL)
    assert cloth.made("action", "seat") == [1]
    cloth.press(0, 2)
    assert cloth.table.state.turn == 1


def test_a_table_where_nobody_presses_still_gets_its_folds_and_no_warnings():
    cloth = Cloth()
    cloth.deal("3c Ts 6s")
    cloth.fold(3)
    cloth.wait(6)
    assert cloth.live == [1, 2]
    cloth.street("4d Td")
    assert cloth.made("best_board", "seat") == [2]
    assert not cloth.made("warning") + cloth.made("ruling")


def test_a_fold_pressed_before_the_deal_is_not_for_the_new_hand():
    cloth = Cloth()
    cloth.type("deal")
    cloth.press(3, FOLD, ago=1, then=3)
    assert cloth.live == [1, 2, 3]


@pytest.mark.parametrize("pressed", [True, False])
def test_a_hand_won_on_a_street_that_the_record_lacks_has_no_amount(pressed):
    cloth = Cloth()
    cloth.deal("3c Ts 6s")
    for seat, button in [(1, CALL), (2, CALL), (3, FOLD)]:
        cloth.press(seat, button)
    cloth.fold(3)
    cloth.wait(2)
    cloth.up(1, "4d")
    cloth.up(2, "")
    cloth.wait(1)
    cloth.press(2, BET, then=3)
    cloth.press(1, FOLD) if pressed else cloth.fold(1)
    cloth.wait(10)
    assert cloth.made("award", "seat", "amount") == [(2, None)]
