"""Questions about money never lapse, and a hand can turn out to have had other players."""

from dealer_assist.rules import AwardPot, Void
from dealer_assist.table.entries import Choice
from dealer_assist.table.table import Table
from tests.table.playing import BOB_WINS, TO_SHOWDOWN, id_of, new_table, play, refusal, settings, stacks

HOLDEM = {"game": "holdem", "ante": 0, "bring_in": 0, "blinds": [2, 4], "dealer": 1}
THREE_MORE = "deal; void; deal; void; deal; void"


def test_a_corrected_winner_stays_on_the_settlement_until_it_is_confirmed_or_dismissed(tmp_path):
    with Table.open(tmp_path, settings((100, 100))) as table:
        play(table, BOB_WINS)
        play(table, f"correct {id_of(table, '2 show 9h 9s 3c')} 2 show 5h 6s 3c; {THREE_MORE}")
    with Table.open(tmp_path) as table:
        (question,) = table.settlement().questions
        assert table.view().questions == () and "Bob gives Ann 6" in table.settlement().text
        assert "Bob gives Ann 6" in refusal(table, "close") and refusal(table, "confirm")
        play(table, question.choices[0].line)
        assert (stacks(table), table.settlement().questions) == ([103, 97], ()) and "Ann +3" in table.stories(1)
        play(table, "undo")
        assert stacks(table) == [97, 103] and "Bob +3" in table.stories(1)
        play(table, table.settlement().questions[0].choices[1].line)
        assert (stacks(table), table.settlement().questions) == ([97, 103], ())


def swept_up():
    table = new_table((100, 100))
    play(table, TO_SHOWDOWN)
    choices = [Choice("Ann", (AwardPot((1,)),)), Choice("Bob", (AwardPot((2,)),)), Choice("Nobody", (Void(),))]
    assert table.put_off_winner(table.ask("Who won?", choices, 50).ids[0], 51).ok
    play(table, THREE_MORE)
    assert table.settlement().uncounted == ("Ann", "Bob")
    return table, table.settlement().questions[0].choices


def test_a_hand_whose_end_was_missed_keeps_its_question():
    table, choices = swept_up()
    play(table, choices[1].line)
    assert (stacks(table), table.settlement().uncounted, table.hands()[0].winners) == ([97, 103], (), (2,))
    assert table.history(1)[-1].awards[0].seat == 2
    table, choices = swept_up()
    play(table, choices[2].line)
    assert (stacks(table), table.settlement().uncounted) == ([100, 100], ())


def test_a_late_answer_moves_no_chips_that_were_counted_since():
    table, choices = swept_up()
    play(table, f"1 count 97; 2 count 103; {choices[1].line}")
    assert stacks(table) == [97, 103]


def test_a_seat_that_got_no_cards_sits_this_hand_out():
    table = new_table()
    play(table, "deal; 1 9d; 3 2c")
    said = [call.text for call in table.deal_again([1, 3], None, 5).calls]
    assert said[0] == "Bob has no cards, and sits this hand out." and "brings it in" in said[1]
    assert (stacks(table), table.upcoming().numbers) == ([99, 100, 99], (1, 2, 3))
    assert table.deal_again([1, 2, 3], None, 6).ok and table.state.due == {2: "up"}
    play(table, "undo")
    assert table.state.numbers == (1, 3)


def test_the_upcoming_hand_is_the_one_that_is_dealt():
    table = new_table(**HOLDEM)
    play(table, "deal")
    assert table.upcoming().dealer == 2
    play(table, "award 1")
    upcoming = table.upcoming()
    play(table, "deal")
    assert table.state == upcoming


def test_a_deal_that_was_seen_to_begin_where_the_book_has_it_keeps_the_books_blinds():
    def blinds(dealer):
        table = new_table((100,) * 5, **HOLDEM)
        play(table, "deal; award 1; deal")
        preview = table.as_dealt([1, 2, 4, 5], dealer)
        assert table.state.numbers == (1, 2, 3, 4, 5)
        assert table.deal_again([1, 2, 4, 5], dealer, 5).ok and table.state.blinds == preview.blinds
        return table.state.order[0], sorted((post.seat, post.kind) for post in table.state.blinds if post.seat)

    assert blinds(2) == blinds(None) != blinds(4) == (5, [(1, "big_blind"), (5, "small_blind")])
