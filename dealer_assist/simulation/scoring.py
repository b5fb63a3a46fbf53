"""Compares the calls that a table made with those that were due, hand by hand.

A hand is clean if every call that is due is made in time, none is wrong, and nothing is asked. A fold, a tabled
hand or who is first to act need never be called, but must not be called wrongly: a fold before it happened, a card at
the wrong seat, or a turn to a seat that has folded.
"""

import bisect
import math
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from dealer_assist.messages import facts
from dealer_assist.messages.calls import NumberedCall
from dealer_assist.simulation.truth import TrueHand

# Seconds, which a time scale of over 1 stretches.
LATEST = 2.0  # from a card's coming to rest to its call
LATEST_WINNER = 4.0  # into the next deal, which may be the first proof that a hand is over

Kind = Literal["wrong winner", "no winner", "wrong call", "missed call", "late call", "question"]
Claim = tuple[object, ...]
_TIMED = facts.BringIn, facts.BestShowing, facts.BoardDealt, facts.Ruled
_ADVICE = ("short_deck", "short_draw", "all_in_showdown")  # rulings that follow from folds and bets, and no slip
_WITH_THE_AWARD = ("odd_chip", "odd_chip_by_button")  # which has until the next deal


@dataclass(frozen=True)
class Fault:
    hand: int
    t: float
    kind: Kind
    text: str


@dataclass
class Score:
    hands: int = 0
    due: int = 0
    faults: list[Fault] = field(default_factory=list)
    unsaid: list[Claim] = field(default_factory=list)  # what need not be called, and was not
    delays: list[float] = field(default_factory=list)  # from a card to its call

    @property
    def clean(self) -> int:
        return self.hands - len({fault.hand for fault in self.faults})

    @property
    def wrong(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.kind in ("wrong winner", "wrong call")]

    @property
    def missing(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.kind in ("no winner", "missed call")]


def compare(due: Sequence[TrueHand], made: Sequence[NumberedCall], scale: float = 1.0) -> Score:
    score, slack = Score(len(due)), max(1.0, scale)
    starts, by_hand = [hand.starts for hand in due], [list[NumberedCall]() for _ in due]
    for call in made:
        by_hand[max(0, bisect.bisect(starts, call.t) - 1)].append(call)
    for before, hand, calls in zip(by_hand, due[1:], by_hand[1:], strict=False):
        unended = not any(isinstance(call.facts, facts.Won) for call in before)
        late = _ending_the_last_hand(calls, {call.hand for call in before} if unended else (), hand.ends)
        before += late
        calls[:] = [call for call in calls if call not in late]
    for number, (hand, calls, until) in enumerate(zip(due, by_hand, [*starts, math.inf][1:], strict=True), 1):
        faults = [Fault(number, *fault) for fault in _faults(hand, calls, LATEST * slack, score)]
        overdue = (c for c in calls if isinstance(c.facts, facts.Won) and c.t >= until + LATEST_WINNER * slack)
        faults += [Fault(number, call.t, "late call", call.text) for call in overdue]
        score.faults += sorted(faults, key=lambda fault: fault.t)
    return score


def _ending_the_last_hand(calls: Sequence[NumberedCall], hands: Container[int], until: float) -> list[NumberedCall]:
    """The award of a hand that the table had not yet ended, and all that was said of that hand up to it."""
    awards = [call for call in calls if isinstance(call.facts, facts.Won) and call.hand in hands and call.t < until]
    return [call for call in calls if any(call.hand == award.hand and call.t <= award.t for award in awards)]


def _faults(
    hand: TrueHand, calls: Sequence[NumberedCall], latest: float, score: Score
) -> Iterator[tuple[float, Kind, str]]:
    waiting: dict[Claim, list[tuple[float, str, facts.Facts]]] = {}
    for t, due in hand.calls:
        if claim := _claim(due.facts):
            waiting.setdefault(claim, []).append((t, due.text, due.facts))
            score.due += _must_be_called(due.facts, hand)
    said: Counter[Claim] = Counter()
    for call in calls:
        stated, claim = call.facts, _claim(call.facts)
        if isinstance(stated, facts.Asked):
            yield call.t, "question", call.text
        elif isinstance(stated, facts.FirstToAct):
            if any(t < call.t - latest for t, _, _ in waiting.get(("gives up", stated.seat), ())):
                yield call.t, "wrong call", call.text
        elif isinstance(stated, facts.Tabled | facts.CardEntered):
            if any(hand.owners.get(card, 0) not in (stated.seat, None) for card in stated.cards):
                yield call.t, "wrong call", call.text
            waiting.pop(claim, None)
        elif isinstance(stated, facts.Won) and claim not in waiting:
            theirs = [each for each in waiting if each[:2] == claim[:2]]
            if not theirs or stated.amount is not None:
                yield call.t, "wrong call" if theirs else "wrong winner", call.text
            else:
                yield call.t, "missed call", f"{call.text} (with no amount)"
            said.update(each for each in theirs if each[-1] == stated.half or not stated.half)
        elif claim and claim not in waiting and not _is_put_off(call):
            yield call.t, "wrong call", call.text
        elif claim in waiting and said[claim] < len(waiting[claim]):  # to repeat a right call is no fault
            t = waiting[claim][said[claim]][0]
            said[claim] += 1
            if claim[0] == "gives up" and call.t < math.floor(t * 1000) / 1000:
                yield call.t, "wrong call", f"{call.text} (it was {t - call.t:.1f} s before the fold)"
            elif isinstance(stated, facts.Ruled) and stated.situation in _WITH_THE_AWARD:
                continue
            elif isinstance(stated, _TIMED) and _must_be_called(stated, hand):
                score.delays.append(call.t - t)
                if call.t > t + latest:
                    yield call.t, "late call", f"{call.text} ({call.t - t:.1f} s)"
    for claim, times in waiting.items():
        for t, text, stated in times[said[claim] :]:
            if not _must_be_called(stated, hand):
                score.unsaid.append(claim)
            else:
                yield t, "no winner" if isinstance(stated, facts.Won) else "missed call", text


def _must_be_called(stated: facts.Facts, hand: TrueHand) -> bool:
    match stated:
        case facts.Mucked() | facts.Action(act="fold") | facts.Tabled():
            return False
        case facts.BestShowing():
            return stated.street not in hand.unseen_streets
        case facts.Ruled():
            return stated.situation not in _ADVICE
    return True


def _is_put_off(call: NumberedCall) -> bool:
    """A hand whose winner is still being asked for is closed without a word."""
    return call.quiet and isinstance(call.facts, facts.Ruled) and call.facts.ruling == "void_hand"


def _claim(stated: facts.Facts) -> Claim:
    """What a call says of the hand. Empty for one that says nothing which could be wrong."""
    match stated:
        case facts.Mucked(seat=seat) | facts.Action(seat=seat, act="fold"):
            return "gives up", seat  # from above, a fold on the last street and a muck look the same
        case facts.Tabled():
            return stated.kind, stated.seat
        case facts.BringIn():
            return stated.kind, stated.seat, _in_any_order(stated.cards)
        case facts.BestShowing():
            return stated.kind, stated.seat, stated.street, _in_any_order(stated.cards)
        case facts.BoardDealt():
            return stated.kind, _in_any_order(stated.cards)
        case facts.WildRanks():
            return stated.kind, _in_any_order(stated.ranks)
        case facts.ExtraCard():
            return stated.kind, stated.seat, stated.dealt
        case facts.Paired():
            return stated.kind, stated.seat, stated.rank, stated.count
        case facts.Action():
            return stated.kind, stated.seat, stated.act, stated.to
        case facts.Ruled():
            return stated.kind, stated.ruling, stated.seat
        case facts.Won():
            return stated.kind, stated.seat, stated.amount, stated.pot, stated.half
    return ()


def _in_any_order(cards: Iterable[str]) -> str:
    return " ".join(sorted(cards))
