"""What the follower is told of the table, and what it proposes in return."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from dealer_assist.inference.cloth import Arrival
from dealer_assist.messages.calls import Call
from dealer_assist.messages.events import Act, Board, Common, Draw, Exposed, Show, UpCard
from dealer_assist.messages.phrases import capitalised, word
from dealer_assist.rules import HandState, SeatState
from dealer_assist.table.entries import Choice, Entry, Input


@dataclass(frozen=True)
class Record:
    number: int
    state: HandState | None
    entries: Sequence[Entry]
    upcoming: Callable[[], HandState | None]

    @property
    def in_hand(self) -> bool:
        return self.state is not None and not self.state.over

    @property
    def shows(self) -> list[Entry]:
        """Of live hands. A seat's `tabled` will not do, since it also holds a card that was exposed."""
        live = [seat.number for seat in self.state.live] if self.state else []
        return [entry for entry in self.entries if isinstance(entry.event, Show) and entry.seat in live]

    @property
    def is_unopened(self) -> bool:
        return self.state is not None and self.state.tracked and not self.state.round.acts

    @property
    def between_rounds(self) -> bool:
        """The bets that were entered have closed a round, so nobody can be bet out of the hand until the next."""
        return self.state is not None and self.state.tracked and self.state.phase not in ("betting", "showdown")


@dataclass(frozen=True)
class Cards:
    first: Input
    round: int | None  # whose betting must be next; None for a tabled hand
    sure: Sequence[Arrival]  # it, and the rest that are sure
    whole: bool  # no more are to come in that round


@dataclass(frozen=True)
class Opener:
    """It is called before its cards can be entered."""

    call: Call


@dataclass(frozen=True)
class Folds:
    seats: Sequence[int]
    since: float
    ends_the_hand: bool = False
    unseen: Collection[int] = ()  # who are known only not to have won


@dataclass(frozen=True)
class Won:
    """The pot went to this seat, whose hand could not be read."""

    seat: int


@dataclass(frozen=True)
class StillIn:
    """The cards of a seat that was taken to have folded are back."""

    fold: Entry


@dataclass(frozen=True)
class DealtTo:
    seats: frozenset[int]
    dealer: int | None = None  # if the cards were seen to go round from its left


@dataclass(frozen=True)
class NextDeal:
    pass


@dataclass(frozen=True)
class Doubt:
    key: str
    text: str
    choices: Sequence[Choice]
    seat: int | None = None
    cards: Sequence[Arrival] = ()  # that any answer settles


Proposal = Cards | Opener | Folds | Won | StillIn | DealtTo | NextDeal | Doubt


def name_of(seat: SeatState) -> str:
    return seat.name or capitalised(word("seat", number=seat.number))


def last_card_at(entries: Sequence[Entry]) -> float:
    """When the latest card that is face up came to rest, or was typed."""
    return max((happened_at(e) for e in entries if isinstance(e.event, UpCard | Exposed | Common | Board)), default=0.0)


def last_played_at(entries: Sequence[Entry]) -> float:
    """When the hand was last known to be in play."""
    acts = (e for e in entries if isinstance(e.event, Act | Draw) and e.origin not in ("camera", "inferred"))
    return max([last_card_at(entries), *map(happened_at, acts)])


def happened_at(entry: Entry) -> float:
    """A card comes to rest, and a button is pressed, a little before it is entered."""
    return min(float(entry.tag["since"]), entry.t) if isinstance(entry.tag, dict) and "since" in entry.tag else entry.t
