"""An account is a hand, a place in its deal, and a weight. The scene is what it is weighed against."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from dealer_assist.inference import odds
from dealer_assist.inference.cloth import Arrival, Cloth
from dealer_assist.inference.layout import Zone
from dealer_assist.messages.commands import CorrectCards
from dealer_assist.rules import UNKNOWN, Event, HandState, Refusal, step
from dealer_assist.rules.next_steps import NextSteps, Step, as_dealt_by, next_steps
from dealer_assist.table.entries import Entry
from dealer_assist.vision.deck import JOKER

BOARD = 0  # in place of a seat


class Claim(NamedTuple):
    """Something that an account says happened."""

    event: Event | CorrectCards
    card: Arrival | None = None
    step: Step | None = None


@dataclass(eq=False)
class Hand:
    """An engine state and the claims that led to it. Accounts that claim the same share one."""

    state: HandState | None
    owners: Mapping[str, int]  # of the cards that are known
    board: tuple[Arrival, ...] = ()
    claims: tuple[Claim, ...] = ()
    is_next: bool = False  # it is the hand after the table's
    ahead: NextSteps = field(init=False)
    _after: dict[Claim | int, "Hand | None"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.ahead = next_steps(self.state) if self.state else NextSteps()

    @cached_property
    def last_down(self) -> int:
        """The last round ahead that has down cards."""
        return max((at.round for at in self.ahead.steps if at.way == "down"), default=-1)

    def name_for(self, card: Arrival) -> str:
        return next((name for name, _ in card.names if name not in self.owners and name != JOKER), UNKNOWN)

    def begun_at(self, seat: int) -> "Hand | None":
        """The same deal, if the record is wrong about who is dealing."""
        if seat not in self._after and self.state and seat in self.state.order[1:] and not self.state.over:
            dealer = self.state.order[self.state.order.index(seat) - 1]
            self._after[seat] = Hand(as_dealt_by(self.state, dealer), {}, (), self.claims, self.is_next)
        return self._after.get(seat)

    def after(self, claim: Claim, name: str = UNKNOWN, owner: int = BOARD) -> "Hand | None":
        """None if the rules do not allow it."""
        if claim not in self._after:
            state, self._after[claim] = self.state, None
            try:
                state = state if isinstance(claim.event, CorrectCards) or not state else step(state, claim.event)[0]
            except Refusal:
                return None
            board = (*self.board, claim.card) if claim.card and claim.step and owner == BOARD else self.board
            board = board if state and (state.community) else ()
            owners = self.owners if name == UNKNOWN else {**self.owners, name: owner}
            self._after[claim] = Hand(state, owners, board, (*self.claims, claim), self.is_next)
        return self._after[claim]


class Account(NamedTuple):
    weight: float
    hand: Hand
    place: int = -1  # of the last step taken
    round: int = -1
    last: float = -math.inf  # when that was
    seen: int = 0  # down cards of this hand, which say how far to trust the camera with the rest
    missed: int = 0
    stray: Arrival | None = None  # the last new face that was no step
    backs: tuple[Arrival, ...] = ()  # of the opening deal
    began: float = -math.inf
    came: float = -math.inf  # the last card that was seen to be dealt


class Betting(NamedTuple):
    """The round that the record has open, where bets are entered."""

    acts: tuple[float, ...] = ()  # when each was made
    to_act: int = 0
    run_out: bool = False
    folds: tuple[float, ...] = ()

    def closed_by(self, t: float) -> float:
        """The chance that it was over all the same."""
        return odds.UNPRESSED ** min(self.to_act + sum(act > t + odds.LATE_PRESS for act in self.acts), 3)

    def is_folding(self, t: float, takes: float) -> bool:
        """Whether a hand is being thrown in then, with the round still open."""
        return any(0 < t - fold < takes for fold in self.folds) and self.closed_by(t) < 1


@dataclass
class Scene:
    """What the accounts are weighed against."""

    cloth: Cloth
    next_hand: Callable[[], Hand | None]
    out_by: Callable[[int, float], float] = lambda seat, t: 0.0  # the chance that a seat had given up by then
    trust: tuple[float, float] = odds.BACKS_SEEN, odds.BACKS_MISSED  # in earlier hands
    sat_out: Container[int] = ()  # the last hand
    entries: Sequence[Entry] = ()  # of cards, which may have been misnamed
    played_at: float = -math.inf  # the record's last card or bet
    entered_at: float = -math.inf  # and its last entry
    betting: Betting = field(default_factory=Betting)
    over_now: float = 1.0  # the chance that the table's hand is over
    over: dict[Arrival, tuple[float, bool]] = field(default_factory=dict)

    def sits_out(self, seat: int) -> float:
        return odds.SAT_OUT_BEFORE if seat in self.sat_out else odds.SITS_OUT

    def as_it_came(self, card: Arrival, account: Account) -> tuple[float, bool]:
        """The chance that the hand was over, and whether its cards had been cleared away."""
        if card not in self.over:
            recently = self.cloth.t if card.unwatched else card.t - odds.MOVE_TAKES * self.cloth.slow
            old = account.hand.owners
            lying = (f for f in self.cloth.faces if f.left > recently and f.piece.in_view and f is not card)
            # A rabbit is no part of the record, but a deal does not begin beside one.
            stale = (f for f in lying if f.name in old or (f.t < card.t and f.sent and f.is_at(card.where.seat)))
            cleared = 3 * sum(face.real > 0.5 for face in stale) <= len(old) * card.unwatched
            nudged = {back.first: back for back in self.cloth.backs if back.is_at(back.first.where.seat)}
            backs = [nudged.get(back, back) for back in account.backs]
            backs += [back for back in self.cloth.backs if back.where.zone is Zone.MIDDLE]
            backs = [back for back in backs if back.left > self.played_at]
            backs_gone = 3 * sum(back.t < card.t and back.left > recently for back in backs) <= len(backs)
            cleared &= backs_gone or (bool(old) and card.unwatched)
            pot = [chip for chip in self.cloth.stakes if chip.t < self.entered_at and not chip.unwatched]
            cleared &= not pot or any(chip.left < card.t for chip in pot[-3:])
            self.over[card] = max(self.over_now, card.unwatched and cleared and bool(old)), cleared
        return self.over[card]
