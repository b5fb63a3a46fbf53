"""Turns button presses into the table's events, each for the turn in which it was made.

A press carries the time at which it was made, and may arrive before the camera has entered the cards that the player
was answering. So it waits briefly while cards are due. Then it is dropped if the turn that it was made for has gone:
if the street's last card, a higher price or an act of that seat came after it. Otherwise it goes to the engine as
an act that may be out of turn, and the rulebook decides.

A press that is refused because a card is still unread is kept. It counts after all if play goes on behind its seat.
"""

from dealer_assist.buttons.protocol import DEALER
from dealer_assist.buttons.session import Press
from dealer_assist.inference.odds import BEFORE_THE_CARD, REPEAT, WAIT_FOR_CARDS
from dealer_assist.inference.proposals import happened_at, last_card_at, name_of
from dealer_assist.inference.watcher import Watcher
from dealer_assist.messages.commands import Confirm, LineCommand, SayAgain, Undo
from dealer_assist.messages.events import WAGERS, Deal, Drawn, Muck
from dealer_assist.messages.facts import AmountWanted, Caution, Ruled
from dealer_assist.messages.phrases import phrase
from dealer_assist.rules import Act, HandState, Refusal, Untrack, button_act, button_choice, options, step
from dealer_assist.table.entries import Input
from dealer_assist.table.table import Table

DEALER_BUTTONS: dict[int, LineCommand] = {1: Deal(), 2: Undo(), 3: Confirm(), 4: SayAgain()}
FOLD, CALL = 1, 2
RAISES_THE_PRICE = ("complete", "bet", "raise", "all_in")


class Presses:
    def __init__(self, table: Table, watcher: Watcher) -> None:
        self._table = table
        self._watcher = watcher
        self._last: Press | None = None
        self._asked: tuple[HandState, float] | None = None  # for the size of a bet: at which turn, and when
        self._waiting: list[Press] = []
        self._refused: dict[int, Press] = {}  # by seat

    def add(self, press: Press) -> None:
        """`press.t` is on the table's clock."""
        state, latest = self._table.state, self._table.entries[-1:]
        closed_the_round = any(e.origin == "button" and e.seat == self._seat_at(press.station) for e in latest)
        closed_the_round &= state is not None and state.phase == "dealing" and press.station != DEALER
        too_soon = self._cards_are_due() and not self._watcher.follower.story.best.hand.claims
        again = self._is_again(press)
        if closed_the_round and press.button != FOLD and (again or too_soon):
            if not again:
                self._refused[self._seat_at(press.station) or 0] = press
            return  # likely the same press again, which must not wait for the next street
        if press.station != DEALER and press.button != FOLD and self._cards_are_due():
            self._watcher.pressed_for_cards(press.station, press.t)
        self._waiting = sorted([*self._waiting, press], key=lambda waiting: waiting.t)

    def apply(self, t: float) -> None:
        """Applies those that need wait no longer. The camera may see cards that are not yet entered."""
        cards_waiting_since = self._watcher.cards_waiting_since
        while self._waiting:
            press, state = self._waiting[0], self._table.state
            cards_due = state is not None and state.tracked and self._cards_are_due()
            cards_came = cards_waiting_since is not None and press.t > cards_waiting_since
            if press.station != DEALER and (cards_due or cards_came) and t - press.t < WAIT_FOR_CARDS:
                return
            del self._waiting[0]
            if press.station == DEALER:
                self._table.submit(DEALER_BUTTONS[press.button], t, origin="button", quiet=False)
                continue
            self._watcher.plays(self._seat_at(press.station) or 0, t)
            if self._table.in_hand and (state := self._table.state):
                self._catch_up(press, t)
                self._seat_pressed(self._table.state or state, press, t)
                self._last = press

    def lamp(self) -> int:
        """The station whose turn it is, or 0."""
        state = self._table.state
        if state is None or state.turn is None or self._table.frozen:
            return 0
        return next((station for station in range(1, 11) if self._seat_at(station) == state.turn), 0)

    def _cards_are_due(self) -> bool:
        state = self._table.state
        if state is None or not self._table.in_hand:
            return False
        return state.phase == "dealing" and not (state.to_draw or state.prices or state.ways)

    def _is_again(self, press: Press) -> bool:
        return self._last is not None and self._last.station == press.station and press.t - self._last.t < REPEAT

    def _seat_at(self, station: int) -> int | None:
        stations = self._table.settings.stations
        return stations.get(station, None if station in stations.values() else station)

    def _catch_up(self, press: Press, t: float) -> None:
        """Applies the refused presses of the seats that this one would pass."""
        pressing = self._seat_at(press.station) or 0
        self._refused.pop(pressing, None)
        while (state := self._table.state) and state.turn != pressing and state.turn in self._refused:
            self._seat_pressed(state, self._refused.pop(state.turn), t)
        if self._cards_are_due() and press.button != FOLD:
            self._refused[pressing] = press

    def _seat_pressed(self, state: HandState, press: Press, t: float) -> None:
        table = self._table
        seat = next((seat for seat in state.live if seat.number == self._seat_at(press.station)), None)
        if seat is None:
            return  # a fold that the camera saw first, or a sleeve on an empty seat's buttons
        if not self._is_again(press) and (choice := button_choice(state, seat.number, press.button)):
            table.submit(choice, t, origin="button", quiet=False)
            if not isinstance(choice, Drawn):
                return
            state = table.state or state  # the press that ends a draw is also that seat's bet
        if press.button == FOLD and state.phase == "showdown":
            table.submit(Muck(seat.number), t, origin="button", quiet=False)
            return
        if self._is_for_an_earlier_turn(seat.number, press):
            inferred = any(entry.origin == "inferred" and entry.seat == seat.number for entry in table.entries[-20:])
            if press.button > CALL and inferred and state.tracked:
                table.submit(Input(Untrack()), t, origin="inferred")  # the inferred call was really a bet
            return
        act = button_act(state, seat.number, press.button)
        if act is None and state.ways:
            return
        if act is None:
            table.notice(phrase("devices.asks_for_time", who=name_of(seat)), t)
        elif _passes_a_silent_seat(state, act):
            # Play has gone on behind it, so it has more likely forgotten to press than been skipped.
            silent = name_of(state.seat(state.turn or 0))
            table.notice(phrase("devices.not_pressed", who=silent), t, Caution())
            table.submit([Input(Untrack(), origin="inferred"), *([act] if press.button == FOLD else [])], t, "button")
        elif _needs_an_amount(state, act) and (self._asked is None or self._asked[0] is not state):
            self._asked = state, press.t
            table.notice(phrase("devices.how_much", who=name_of(seat)), t, AmountWanted(seat.number))
        elif self._asked and self._asked[0] is state and act.act in WAGERS and press.t - self._asked[1] < REPEAT:
            return  # the same press again, and not yet a wish for the least
        elif press.button == FOLD or (state.tracked and not self._has_had_its_turn(state, seat.number)):
            unheard = any(each.t > last_card_at(table.entries) for each in self._refused.values())
            if unheard and state.tracked and self._cards_are_due() and not state.live[2:]:
                table.submit(Input(Untrack()), t, origin="inferred")  # it ends a hand whose last bets were refused
            table.submit(Input(act, tag={"since": press.t}), t, origin="button", quiet=False)
        elif not self._is_again(press):
            self._watcher.doubt_the_betting()  # it owed nothing, unless someone raised without pressing

    def _is_for_an_earlier_turn(self, seat: int, press: Press) -> bool:
        entries = self._table.entries
        acts = [(happened_at(entry), entry.event) for entry in entries if isinstance(entry.event, Act)]
        since = [act for t, act in acts if t > press.t + 0.05]
        dealt_at = min((entry.t for entry in entries), default=0.0)
        if press.t < dealt_at - 0.05 or any(act.seat == seat for act in since):
            return True
        if press.button == FOLD:
            return False  # it holds whatever the price, and whichever the street
        # A typed card has no time of landing: the dealer may type it after a quick player has pressed.
        by_camera = any(entry.origin == "camera" and entry.tag for entry in entries)
        too_early = press.t < last_card_at(entries) - (BEFORE_THE_CARD if by_camera else WAIT_FOR_CARDS)
        return too_early or any(act.act in RAISES_THE_PRICE for act in since)

    @staticmethod
    def _has_had_its_turn(state: HandState, seat: int) -> bool:
        return state.phase != "dealing" and seat not in state.round.waiting


def _needs_an_amount(state: HandState, act: Act) -> bool:
    if act.act not in WAGERS or act.amount or state.turn != act.seat:
        return False
    return state.rules.betting != "fixed-limit" and any(
        each.act == act.act and each.least != each.most for each in options(state)
    )


def _passes_a_silent_seat(state: HandState, act: Act) -> bool:
    """Whether the rulebook would now take the turn from a seat that has not acted."""
    if state.turn in (None, act.seat):
        return False
    try:
        _, calls = step(state, act)
    except Refusal:
        return False
    return any(isinstance(call.facts, Ruled) and call.facts.situation == "skipped_player" for call in calls)
