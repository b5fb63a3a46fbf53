"""Which calls are still worth saying, and in what order."""

from collections.abc import Iterable
from dataclasses import dataclass

from dealer_assist.messages import facts
from dealer_assist.messages.calls import NumberedCall
from dealer_assist.messages.phrases import phrase
from dealer_assist.messages.view import View

# A call that has waited this long would only confuse the table.
STALE_SECONDS = 6.0
# These are still needed when they are late.
LASTING = facts.Won | facts.Ruled | facts.Asked | facts.Settled | facts.FloorSpoke
# Each of these is true only until a seat answers it.
TURNS = facts.Turn | facts.ToDraw | facts.AmountWanted
ANSWERS = facts.Action | facts.Drew


@dataclass(frozen=True, slots=True)
class Saying:
    words: str
    since: float
    call: NumberedCall | None = None


class SpeechQueue:
    def __init__(self) -> None:
        self._waiting: list[Saying] = []

    def clear(self) -> None:
        self._waiting.clear()

    def add_words(self, words: str, now: float) -> None:
        self._waiting.append(Saying(words, now))

    def add_calls(self, calls: Iterable[NumberedCall], view: View, now: float, *, brief: bool) -> None:
        for call in calls:
            self._waiting = [s for s in self._waiting if not _overtakes(call, s.call)]
            words = call.brief if brief and call.brief is not None else call.text
            if isinstance(call.facts, facts.Refused) and call.facts.cause:
                words = phrase("table.not_saved")
            if words and not call.quiet:
                self._waiting.append(Saying(words, now, call))
        self._waiting = [s for s in self._waiting if s.call is None or still_holds(s.call, view)]

    def take(self, now: float) -> Saying | None:
        while self._waiting:
            saying = self._waiting.pop(0)
            lasting = saying.call is None or isinstance(saying.call.facts, LASTING)
            if now - saying.since <= STALE_SECONDS * (5 if lasting else 1):
                return saying
        return None


def _overtakes(new: NumberedCall, old: NumberedCall | None) -> bool:
    if new.cancels_earlier:
        return True
    if old is None:
        return False
    if new.hand > old.hand:
        return not isinstance(old.facts, LASTING)
    if repeats_a_pair(new, old):
        return True
    if isinstance(old.facts, TURNS):
        return isinstance(new.facts, facts.RoundOpened | TURNS | ANSWERS | facts.Won)
    if isinstance(old.facts, facts.WildRanks):
        return isinstance(new.facts, facts.WildRanks)
    return isinstance(old.facts, facts.RoundOpened) and isinstance(new.facts, facts.RoundOpened | facts.Won)


def repeats_a_pair(new: NumberedCall, old: NumberedCall) -> bool:
    """The call of the best hand showing names that seat's pair again."""
    return isinstance(old.facts, facts.Paired) and isinstance(new.facts, facts.BestShowing) and new.seat == old.seat


def still_holds(call: NumberedCall, view: View) -> bool:
    """False for an answered question, and for a card that has been folded since it was called."""
    if isinstance(call.facts, facts.Asked):
        return any(question.id == call.id for question in view.questions)
    if isinstance(call.facts, facts.Paired) or facts.cards_of(call.facts):
        return not any(seat.number == call.seat and seat.status in ("folded", "dead") for seat in view.seats)
    return True
