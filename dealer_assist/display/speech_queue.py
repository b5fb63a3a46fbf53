"""Which calls are still worth saying, and in what order."""

from collections.abc import Iterable
from dataclasses import dataclass

from dealer_assist.table.view import Call, View

# A call that has waited this long would only confuse the table.
STALE_SECONDS = 6.0
# These are still needed when they are late.
LASTING = frozenset({"award", "ruling", "question", "settlement", "floor"})
# Each of these is true only until another of them, or an action, follows.
WHOSE_MOVE = frozenset({"turn", "bring_in", "best_board", "first_to_act"})
NAME_A_BOARD = frozenset({"bring_in", "best_board", "pair"})


@dataclass(frozen=True, slots=True)
class Saying:
    words: str
    since: float
    call: Call | None = None


class SpeechQueue:
    def __init__(self) -> None:
        self._waiting: list[Saying] = []

    def clear(self) -> None:
        self._waiting.clear()

    def add_words(self, words: str, now: float) -> None:
        self._waiting.append(Saying(words, now))

    def add_calls(self, calls: Iterable[Call], view: View, now: float, *, brief: bool) -> None:
        for call in calls:
            self._waiting = [s for s in self._waiting if not _overtakes(call, s.call)]
            words = call.brief if brief and call.brief is not None else call.text
            if call.fields.get("cause") == "storage":
                words = "That was not saved."
            if words and not call.quiet:
                self._waiting.append(Saying(words, now, call))
        self._waiting = [s for s in self._waiting if s.call is None or still_holds(s.call, view)]

    def take(self, now: float) -> Saying | None:
        while self._waiting:
            saying = self._waiting.pop(0)
            lasting = saying.call is None or saying.call.call in LASTING
            if now - saying.since <= STALE_SECONDS * (5 if lasting else 1):
                return saying
        return None


def _overtakes(new: Call, old: Call | None) -> bool:
    if new.cancels_earlier:
        return True
    if old is None:
        return False
    if new.hand > old.hand:
        return old.call not in LASTING
    if old.call == "turn":
        return new.call in WHOSE_MOVE or new.call in ("action", "award")
    return old.call in WHOSE_MOVE and (new.call in WHOSE_MOVE - {"turn"} or new.call == "award")


def still_holds(call: Call, view: View) -> bool:
    """False for an answered question, and for a card that has been folded since it was called."""
    if call.call == "question":
        return any(question.id == call.id for question in view.questions)
    if call.call in NAME_A_BOARD or call.fields.get("cards") or call.fields.get("card"):
        folded = {seat.number for seat in view.seats if seat.status in ("folded", "dead")}
        return call.call == "ruling" or call.fields.get("seat") not in folded
    return True
