"""What really happens at a simulated table, and so which calls are due.

The calls come straight from the engine. A second table is told each hand at its end, and keeps the chips and the deal.
"""

import math
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from dealer_assist import rules
from dealer_assist.messages.calls import Call
from dealer_assist.messages.commands import TableCommand
from dealer_assist.messages.events import AwardPot, Deal, Event, cards_in, seat_in
from dealer_assist.messages.facts import Ruled
from dealer_assist.rules import HandState
from dealer_assist.simulation.stage import Stage
from dealer_assist.table.settings import TableSettings
from dealer_assist.table.table import Table


@dataclass(frozen=True)
class Tap:
    """What no camera or button can tell, so that a person enters it."""

    t: float
    command: TableCommand


@dataclass
class TrueHand:
    seats: tuple[int, ...]
    starts: float  # with its first card
    unseen_streets: tuple[int, ...]  # those that deal no face
    ends: float = math.inf
    events: list[Event] = field(default_factory=list)
    calls: list[tuple[float, Call]] = field(default_factory=list)  # each with the moment at which it became due
    owners: dict[str, int | None] = field(default_factory=dict)  # of the public cards; None for the board's


class Truth:
    state: HandState

    def __init__(self, stage: Stage, settings: TableSettings) -> None:
        self.due: list[TrueHand] = []
        self.taps: deque[Tap] = deque()
        self._stage, self._table, self._tracked = stage, Table.in_memory(settings), settings.track_bets

    @property
    def can_deal(self) -> bool:
        return not self._tracked or self._table.upcoming() is not None

    def is_chosen(self, command: TableCommand) -> None:
        """For the next hand."""
        self._tell_the_table([command])
        self.taps.append(Tap(self._stage.now, command))

    def begin(self, away: Collection[int]) -> None:
        table, now = self._table, self._stage.now
        self._tell_the_table([Deal()])
        assert table.state, "a hand has been dealt"
        if 1 < len(seats := [seat for seat in table.state.numbers if seat not in away]) < len(table.state.numbers):
            table.deal_again(seats, None, now)
        self.state = table.state
        streets = self.state.rules.game.streets
        unseen = tuple(
            each.number for each in streets if not {step.do for step in each.steps} & {"up", "board", "roll"}
        )
        ruled = (call for call in table.entries[0].calls if isinstance(call.facts, Ruled))  # as when a blind is all-in
        self.due.append(
            TrueHand(self.state.numbers, now, unseen, calls=[(now, Call(call.facts, call.text, "")) for call in ruled])
        )

    def first_card_comes(self) -> None:
        self.due[-1].starts = self._stage.now

    def happens(self, event: Event, t: float | None = None) -> None:
        t, hand, was_over = self._stage.now if t is None else t, self.due[-1], self.state.over
        self.state, calls = rules.step(self.state, event)
        hand.events.append(event)
        self.are_public(cards_in(event), seat_in(event))
        hand.calls += [(t, call) for call in calls]
        if self.state.over and not was_over:
            hand.ends = t
            winners = tuple({award.seat for award in self.state.awards})
            # With no chips to count, the winners are all that it needs, and that is much quicker.
            self._tell_the_table([AwardPot(winners)] if winners and not self.state.tracked else hand.events)

    def are_public(self, cards: Iterable[str], seat: int | None) -> None:
        self.due[-1].owners |= dict.fromkeys(cards, seat)

    def is_tapped(self, event: Event) -> None:
        self.happens(event)
        self.taps.append(Tap(self._stage.now, event))

    def _tell_the_table(self, commands: Sequence[TableCommand]) -> None:
        result = self._table.submit(commands, self._stage.now, quiet=False)
        assert result.ok, f"the simulated dealer broke a rule: {result.calls}"
        self._table.take_calls()
        self._table.take_changes()
