"""What the camera alone makes of a hand."""

import pytest

from dealer_assist.table.table import Table
from dealer_assist.vision.sightings import Spot
from tests.live.cloth import Cloth, settings


@pytest.fixture
def cloth():
    return Cloth(track_bets=False)


def to_sixth_street(cloth):
    cloth.deal("3c Ts 6s")
    for street in ("4d Td 7h", "9h 2c 8d", "Jc 5h Qs"):
        cloth.wait(2)
        cloth.street(street)
    cloth.wait(4)


def heads_up_at_the_showdown(cloth):
    to_sixth_street(cloth)
    cloth.fold(3)
    cloth.down(1, 2)
    cloth.wait(4)


def test_a_whole_hand_and_the_next_need_no_input(cloth):
    heads_up_at_the_showdown(cloth)
    cloth.show(1, "As Ad Ac")
    cloth.show(2, "Kh Kd 2d")
    cloth.clear()
    cloth.deal("9c 2h 2s")
    assert cloth.made("bring_in", "seat") == [1, 2]
    assert cloth.made("best_board", "seat", "street")[:3] == [(2, 4), (2, 5), (2, 6)]
    assert cloth.made("award", "seat") == [1]
    assert not cloth.made("question")


def test_a_face_in_either_round_of_hole_cards_is_exposed(cloth):
    cloth.down(1)
    cloth.up(2, "2c")
    cloth.wait(1)
    cloth.down(3, 1, 2)
    cloth.up(3, "9d")
    cloth.wait(1)
    assert cloth.made("ruling", "ruling", "seat") == [("exposed_hole_card", 2), ("exposed_hole_card", 3)]


def test_both_hole_cards_up_is_a_dead_hand(cloth):
    cloth.up(1, "2c")
    cloth.wait(1)
    cloth.down(2, 3)
    cloth.up(1, "9d")
    cloth.wait(1)
    assert cloth.made("ruling", "ruling") == ["exposed_hole_card", "dead_hand"]


def test_hole_cards_that_were_never_seen_are_not_taken_for_exposed(cloth):
    for seat, card in enumerate(("3c", "Ts", "6s"), 1):
        cloth.up(seat, card)
    cloth.wait(1)
    assert not cloth.made("ruling")
    assert cloth.made("bring_in", "seat") == [1]


def test_one_seats_short_count_of_backs_is_not_an_exposed_card(cloth):
    cloth.down(1, 2, 3, 2, 3)
    cloth.up(1, "3c")
    cloth.wait(2)
    assert not cloth.made("ruling")
    assert cloth.board(1) == "3c"


def test_a_seat_dealt_out_is_a_misdeal_and_twice_running_is_a_question(cloth):
    for _ in range(2):
        cloth.clear()
        cloth.down(1, 3, 1, 3)
        cloth.street("3c 6s")
        cloth.wait(2)
    assert cloth.made("ruling", "ruling") == ["misdeal"]
    cloth.answer("Sitting out")
    cloth.wait(1)
    assert cloth.made("bring_in", "seat") == [1]


def test_hidden_is_not_folded(cloth):
    cloth.deal("3c Ts 6s")
    cloth.set(2, spot=Spot.COVERED)
    cloth.wait(30)
    assert cloth.live == [1, 2, 3]


def test_a_board_lifted_and_put_back_is_never_called_a_fold(cloth):
    cloth.deal("3c Ts 6s")
    lifted = cloth.lift(2)
    cloth.wait(3)
    cloth.seats[2] = lifted
    cloth.wait(8)
    assert not cloth.made("action")


def test_a_fold_is_withdrawn_when_the_board_comes_back(cloth):
    cloth.deal("3c Ts 6s")
    lifted = cloth.lift(2)
    cloth.wait(8)
    assert cloth.live == [1, 3]
    cloth.seats[2] = lifted
    cloth.wait(1)
    assert cloth.live == [1, 2, 3]


@pytest.mark.parametrize(("gone", "cards"), [(1, "Td 7h"), (2, "4d 7h"), (3, "4d Td")])
def test_the_next_street_confirms_a_fold_that_missed_the_muck(cloth, gone, cards):
    cloth.deal("3c Ts 6s")
    cloth.lift(gone)
    cloth.wait(1)
    cloth.street(cards)
    assert cloth.made("best_board", "street") == [4]
    assert gone not in cloth.live


def test_a_peeked_card_is_never_shown_stored_or_called(cloth):
    cloth.deal("3c Ts 6s")
    cloth.up(1, "As", held=True)
    cloth.wait(12)
    cloth.street("4d Td 7h")
    assert cloth.board(1) == "3c 4d"
    said = repr(cloth.calls) + repr(cloth.table.entries) + repr(cloth.table.view())
    assert "'As'" not in said
    assert "ace of spades" not in said.lower()


def test_a_doubtful_card_holds_back_the_call_and_offers_its_alternatives(cloth):
    cloth.deal("3c Ts 6s")
    cloth.up(1, "4d")
    cloth.up(2, "8c", sure=False, alternatives=("8s",))
    cloth.up(3, "7h")
    cloth.wait(3)
    assert not cloth.made("best_board")
    cloth.answer("Eight of spades")
    assert cloth.made("best_board", "cards") == [["Ts", "8s"]]


def test_a_question_goes_away_once_the_card_is_read(cloth):
    cloth.deal("3c Ts 6s")
    cloth.up(1, "4d")
    cloth.up(3, "7h")
    cloth.wait(3)
    assert cloth.table.questions
    cloth.up(2, "8s")
    cloth.wait(3)
    assert not cloth.table.questions
    assert cloth.made("best_board", "seat") == [2]


@pytest.mark.parametrize("unread", [1, 3])
def test_the_next_streets_card_is_not_taken_for_one_that_was_never_read(cloth, unread):
    cloth.deal("3c Ts 6s")
    for seat, card in enumerate(("4d", "Td", "7h"), 1):
        cloth.up(seat, card, sure=seat != unread)
    cloth.wait(8)
    cloth.street("9h 2c 8d")
    cloth.wait(3)
    assert not cloth.made("best_board")
    cloth.type(f"{unread} {'4d' if unread == 1 else '7h'}")
    assert [cloth.board(seat) for seat in (1, 2, 3)] == ["3c 4d 9h", "Ts Td 2c", "6s 7h 8d"]


def test_a_card_between_two_seats_is_a_question(cloth):
    cloth.deal("3c Ts 6s")
    cloth.up(1, "4d")
    cloth.between = ((cloth.card("Ad"), 2, 3),)
    cloth.wait(2)
    cloth.answer("Seat 2")
    assert cloth.board(2) == "Ts Ad"


def test_an_undone_card_that_still_lies_there_stays_undone(cloth):
    cloth.deal("3c Ts 6s")
    cloth.type("undo")
    cloth.wait(15)
    assert cloth.board(3) == ""
    cloth.type("3 2s")
    cloth.wait(5)
    cloth.street("4d Td 7h")
    assert cloth.board(3) == "2s 7h"
    assert not cloth.made("question")


def test_a_corrected_card_is_not_entered_again(cloth):
    cloth.deal("3c Ts 6s")
    cloth.type(f"correct {cloth.table.entries[-1].id} 3 6c")
    cloth.wait(5)
    cloth.street("4d Td 7h")
    assert cloth.board(3) == "6c 7h"


def test_an_undone_fold_stays_undone(cloth):
    cloth.deal("3c Ts 6s")
    cloth.fold(2)
    cloth.type("undo")
    cloth.wait(15)
    assert cloth.live == [1, 2, 3]


def test_a_typed_card_beats_the_camera_and_the_contradiction_is_asked_once(cloth):
    cloth.down(1, 2, 3, 1, 2, 3)
    cloth.type("1 3s")
    cloth.street("3c Ts 6s")
    assert cloth.board(1) == "3s"
    cloth.answer("Three of clubs")
    cloth.wait(5)
    assert cloth.board(1) == "3c"
    assert len(cloth.made("question")) == 1


def test_a_last_card_dealt_up_is_ruled_on(cloth):
    to_sixth_street(cloth)
    cloth.down(1)
    cloth.up(2, "As")
    cloth.wait(1)
    assert cloth.made("ruling", "ruling", "seat") == [("exposed_last_card", 2)]


def test_cards_picked_up_and_tabled_one_at_a_time(cloth):
    heads_up_at_the_showdown(cloth)
    lifted = cloth.lift(1)
    cloth.show(2, "Kh Kd 2d")
    cloth.wait(3)
    cloth.show(1, "As", lifted)
    cloth.wait(1)
    cloth.show(1, "Ad")
    cloth.show(1, "Ac")
    assert cloth.made("award", "seat") == [1]
    assert not cloth.made("ruling")


def test_boards_swept_up_together_are_a_question(cloth):
    heads_up_at_the_showdown(cloth)
    cloth.clear()
    cloth.wait(8)
    assert not cloth.made("award")
    cloth.answer("Seat 2")
    assert cloth.made("award", "seat") == [2]
    cloth.deal("9c 2h 2s")
    assert cloth.made("bring_in", "seat") == [1, 2]


def test_the_last_board_to_go_wins(cloth):
    heads_up_at_the_showdown(cloth)
    cloth.lift(1)
    cloth.wait(3)
    cloth.clear()
    cloth.deal("9c 2h 2s")
    assert cloth.made("award", "seat") == [2]
    assert cloth.made("bring_in", "seat") == [1, 2]


def test_the_last_hands_cards_are_not_the_door_cards_of_a_typed_deal(cloth):
    cloth.deal("3c Ts 6s")
    cloth.fold(1)
    cloth.fold(2)
    cloth.wait(2)
    cloth.type("deal")
    cloth.wait(2)
    assert cloth.board(3) == ""
    cloth.clear()
    cloth.deal("9c 2h 6s")
    assert cloth.board(3) == "6s"


def test_it_catches_up_with_streets_that_it_missed(cloth):
    cloth.deal("3c Ts 6s")
    cloth.blind = True
    cloth.street("4d Td 7h")
    cloth.wait(2)
    cloth.street("9h 2c 8d")
    cloth.blind = False
    cloth.wait(2)
    assert [cloth.board(seat) for seat in (1, 2, 3)] == ["3c 4d 9h", "Ts Td 2c", "6s 7h 8d"]
    assert not cloth.made("question")


def test_another_hand_on_the_cloth_after_an_outage_is_asked_about_once(cloth):
    cloth.deal("3c Ts 6s")
    cloth.blind = True
    cloth.clear()
    cloth.deal("9c 2h 2s")
    cloth.blind = False
    cloth.wait(10)
    assert cloth.board(1) == "3c"
    cloth.answer("Void it")
    cloth.wait(2)
    assert cloth.made("bring_in", "seat") == [1, 2]
    assert len(cloth.made("question")) == 1


def test_after_resuming_an_undone_card_is_a_question(tmp_path):
    with Table.open(tmp_path, settings(track_bets=False)) as table:
        cloth = Cloth(table=table)
        cloth.deal("3c Ts 6s")
        cloth.type("undo")
    with Table.open(tmp_path) as table:
        cloth.attach(table)
        cloth.wait(5)
        assert cloth.board(3) == ""
        cloth.answer("Follow the cloth")
        assert cloth.board(3) == "6s"


def test_nothing_is_entered_while_the_floor_has_the_hand_frozen(cloth):
    cloth.deal("3c Ts 6s")
    cloth.type("freeze")
    cloth.street("4d Td 7h")
    assert cloth.board(1) == "3c"
    cloth.type("resume")
    assert cloth.board(1) == "3c 4d"


def test_a_card_dealt_beside_a_resting_hand_is_still_called():
    cloth = Cloth(2, track_bets=False)
    cloth.deal("3c Ts")
    cloth.wait(3)
    cloth.up(1, "Ad", held=True)
    cloth.up(2, "4d")
    cloth.wait(0.5)
    assert cloth.made("best_board", "cards") == [["3c", "Ad"]]


def test_a_board_picked_up_before_the_other_is_mucked_does_not_lose(cloth):
    heads_up_at_the_showdown(cloth)
    cloth.lift(1)
    cloth.wait(3)
    cloth.fold(2)
    cloth.wait(10)
    assert 2 not in cloth.made("award", "seat")
    assert cloth.table.questions


def test_backs_left_lying_at_two_seats_do_not_stop_the_next_hand(cloth):
    cloth.deal("3c Ts 6s")
    for seat in (1, 2):
        cloth.set(seat, spot=Spot.BACKS, cards=())
    cloth.wait(8)
    cloth.lift(3)
    cloth.wait(3)
    assert cloth.table.hand_number == 1
    cloth.deal("9c 2h 2s")
    assert cloth.made("bring_in", "seat") == [1, 2]


def test_a_tabled_hand_that_could_not_be_read_is_never_mucked(cloth):
    heads_up_at_the_showdown(cloth)
    cloth.show(1, "Ks Kd 2s")
    cloth.show(2, "Th Tc")
    cloth.up(2, "5d", sure=False)
    cloth.wait(5)
    cloth.fold(2)
    cloth.wait(2)
    cloth.clear()
    cloth.wait(8)
    assert not cloth.made("award")
    cloth.answer("Seat 2")
    assert cloth.made("award", "seat") == [2]


def test_both_players_pick_their_cards_up_before_tabling(cloth):
    heads_up_at_the_showdown(cloth)
    first = cloth.lift(1)
    cloth.wait(2.5)
    second = cloth.lift(2)
    cloth.wait(10)
    cloth.show(1, "As Ad Ac", first)
    cloth.show(2, "Kh Kd 2d", second)
    assert cloth.made("award", "seat") == [1]


def test_a_hand_that_shares_a_card_with_the_one_before_an_outage_is_another_hand(cloth):
    cloth.deal("3c Ts 6s")
    cloth.street("4d Td 7h")
    cloth.blind = True
    cloth.clear()
    cloth.deal("Kc 2h 9s")
    cloth.street("4d 8c Jh")
    cloth.blind = False
    cloth.wait(5)
    assert cloth.board(1) == "3c 4d"
    assert cloth.table.questions


def won_by_seat_two(cloth):
    cloth.deal("3c Ts 6s")
    cloth.fold(1)
    cloth.fold(3)
    cloth.wait(2)


def test_the_next_deal_may_begin_while_the_winners_board_still_lies_there(cloth):
    won_by_seat_two(cloth)
    cloth.down(1, 3, 1, 3)
    cloth.up(1, "Kc")
    cloth.lift(2)
    cloth.down(2, 2)
    cloth.up(2, "2h")
    cloth.up(3, "9s")
    assert cloth.made("bring_in", "seat") == [1, 2]


def test_a_winner_who_shows_one_card_begins_no_hand(cloth):
    won_by_seat_two(cloth)
    cloth.clear()
    cloth.up(2, "As")
    cloth.wait(0.5)
    cloth.clear()
    assert cloth.table.hand_number == 1


def test_an_arm_over_cards_turned_down_begins_no_hand(cloth):
    heads_up_at_the_showdown(cloth)
    cloth.show(1, "As Ad Ac")
    cloth.show(2, "Kh Kd 2d")
    for spot in (Spot.BACKS, Spot.COVERED, Spot.BACKS):
        for seat in (1, 2):
            cloth.set(seat, spot=spot, cards=(), backs=3)
        cloth.wait(1)
    assert cloth.table.hand_number == 1


def test_undoing_an_answer_asks_again():
    cloth = Cloth()
    cloth.deal("3c Ts 6s")
    cloth.clear()
    cloth.wait(5)
    cloth.answer("Seat 1")
    cloth.type("undo")
    cloth.wait(2)
    cloth.answer("Seat 3")
    assert cloth.made("award", "seat") == [1, 3]


def test_cards_put_back_face_down_are_not_a_deal(cloth):
    heads_up_at_the_showdown(cloth)
    for _ in range(2):  # before they are tabled, and again after the hand
        first = cloth.lift(1)
        cloth.wait(2.5)
        second = cloth.lift(2)
        cloth.wait(2)
        cloth.down(1, 2)
        cloth.wait(1)
        cloth.show(1, "As Ad Ac", first)
        cloth.show(2, "Kh Kd 2d", second)
    assert cloth.made("award", "seat") == [1]
    assert cloth.table.hand_number == 1
