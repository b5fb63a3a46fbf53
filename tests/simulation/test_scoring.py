"""The scorer tells a wrong call from a late one."""

import pytest

from dealer_assist.messages import facts
from dealer_assist.messages.calls import Call, NumberedCall
from dealer_assist.simulation.scoring import compare
from dealer_assist.simulation.truth import TrueHand
from tests.table.playing import new_table, play


def fold_and_award():
    table = new_table((100, 100), track_bets=False)
    play(table, "deal; 1 9d; 2 2c; 2 fold")
    made = [call.facts for call in table.take_calls()]
    return [next(each for each in made if isinstance(each, kind)) for kind in (facts.Action, facts.Won)]


def faults(*made):
    fold, award = fold_and_award()
    first = TrueHand((1, 2), 0, (), 10, calls=[(10, Call(fold, "", "")), (10, Call(award, "", ""))])
    calls = [
        NumberedCall(stated, n, "", hand, t) for n, (stated, hand, t) in enumerate([(facts.Notice(), 1, 1), *made])
    ]
    return [(fault.hand, fault.kind) for fault in compare([first, TrueHand((1, 2), 20, ())], calls).faults]


@pytest.mark.parametrize(
    ("hand", "t", "found"),
    [(1, 11, []), (1, 23, []), (1, 30, [(1, "late call")]), (2, 30, [(1, "no winner"), (2, "wrong winner")])],
)
def test_an_award_belongs_to_the_hand_that_the_table_had_in_play(hand, t, found):
    assert faults((fold_and_award()[1], hand, t)) == found


@pytest.mark.parametrize(("seat", "t", "found"), [(2, 5, []), (1, 15, []), (2, 15, [(1, "wrong call")])])
def test_a_seat_that_has_folded_is_not_first_to_act(seat, t, found):
    assert faults((facts.FirstToAct(seat, 4), 1, t), (fold_and_award()[1], 1, 16)) == found
