"""Turns the camera's sightings into the table's events and questions.

Each sighting is compared afresh with the record, so it does not matter who entered what, or in which order.
"""

from dealer_assist.live import disputes, folds, opening, showdown, streets
from dealer_assist.live.look import MIDDLE, Doubt, HandMemory, Look, Pins
from dealer_assist.rules import Act, Muck
from dealer_assist.table.entries import Answered, Entry, Removed, Replaced
from dealer_assist.table.table import Table
from dealer_assist.vision.sightings import Sighting, Spot

# Seconds.
PIN_OUTLASTS = 1.0  # its card, so that a nudge does not free it
DOUBT_OUTLASTS = 1.0  # its cause, so that a flicker does not ask twice
FIRST_LOOK = 0.8  # for everything on the cloth to be read after a gap
TAG = "camera"


class Watcher:
    def __init__(self, table: Table) -> None:
        self.cards_waiting_since: float | None = None  # cards that lie unentered because the betting is open
        self._table = table
        self._memory = HandMemory(table.hand_number)
        self._pins = Pins()
        self._open: dict[str, tuple[int, float]] = {}  # each question's id, and when it was last in doubt
        self._dealt_out: dict[int, int] = {}
        self._cleared_at: float | None = None
        self._joining = True  # a hand may have been dealt while the camera was not watching
        self._was_over = False
        # A gap in watching that the cloth has yet to be checked against: its name, and whether to ask first.
        self._gap: tuple[str, bool] | None = ("resumed", True) if table.in_hand else None
        self._watching_since: float | None = None
        self._bumped: float | None = None

    def lost_sight(self, t: float) -> None:
        """Whatever happens from now until the next sighting goes unseen."""
        if self._watching_since is not None:
            self._gap = self._gap or (f"outage {t}", False)
            self._watching_since = self._cleared_at = None
            self._memory.seen_from_start = False
            self._joining = True
        self.cards_waiting_since = None

    def doubt_the_betting(self) -> None:
        """Nothing more may be inferred on this street."""
        self._memory.stray_press = self._table.state.street if self._table.state else None

    def see(self, sighting: Sighting) -> None:
        table = self._table
        if sighting.too_dark:
            self.lost_sight(sighting.t)
            return
        if self._watching_since is None:
            self._watching_since = sighting.t
        self.cards_waiting_since = None
        self._take_changes(sighting.t)
        if table.frozen:
            return
        if sighting.bumped != self._bumped:
            self._bumped = sighting.bumped
            table.place_seats(sighting.places, sighting.t)
            table.notice("The camera was bumped. The seats have moved with it.", sighting.t)
        look = Look(table, sighting, self._memory, self._pins)
        self._free_pins(look)
        if not table.in_hand:
            self._between_hands(look)
        if table.in_hand:
            self._in_hand(look)
        self._was_over = not table.in_hand
        self._keep_questions(look.doubts, sighting.t)

    def _in_hand(self, look: Look) -> None:
        memory = self._memory
        if self._gap:
            key, ask = self._gap
            if not self._has_looked(look) or not disputes.cloth_agrees(look, key, ask_before_following=ask):
                return
            self._gap = None
        self._joining = self._joining and not any(map(look.shows_its_board, look.state.live))
        if folds.watch_for_a_sweep(look):
            self._cleared_at = memory.swept_at
            return
        self._cleared_at = None
        for seat in look.state.seats:
            there = look.at(seat.number)
            memory.seen.setdefault(seat.number, set()).update(c.card for c in there.cards if c.card in seat.up)
            if there.landings or look.unrecorded(seat) or memory.seen[seat.number]:
                memory.dealt_in.add(seat.number)
        for watch in (
            folds.withdraw_folds,
            disputes.watch_for_other_cards,
            opening.watch_for_exposed_cards,
            self._watch_the_cards,
            folds.watch_for_folds,
            lambda look: opening.watch_for_a_seat_dealt_out(look, self._dealt_out),
        ):
            if self._table.in_hand:
                watch(look)

    def _has_looked(self, look: Look) -> bool:
        return look.t - (self._watching_since or 0) >= FIRST_LOOK

    def _watch_the_cards(self, look: Look) -> None:
        if showdown.boards_complete(look):
            showdown.watch_the_last_card(look)
        showdown.watch_for_tabled_hands(look)
        if self._table.in_hand:
            self.cards_waiting_since = streets.watch_the_street(look)

    def _between_hands(self, look: Look) -> None:
        table, seats = self._table, look.sighting.seats
        self._gap = None
        last_hand = table.state.seats if table.state else ()
        if last_hand and self._cleared_at is None:
            folds.withdraw_folds(look)
            if table.in_hand:
                return
        in_use = [there for there in seats.values() if there.spot is not Spot.BARE]
        faces = [card for there in in_use for card in there.cards]
        if self._cleared_at is None and not any(card.sure or card.whole for card in faces):
            self._cleared_at, self._joining = look.t, False
        if self._cleared_at is not None:
            backs = sum(bool(there.landings) and there.since >= self._cleared_at for there in in_use)
            new = [card for card in faces if card.sure and card.whole and not card.held]
            # One face is an exposed hole card, and a face at each of several seats is a deal with unseen backs.
            # A row of them is the last hand, shown again.
            singly = all(sum(card.sure for card in there.cards) < 2 for there in in_use)
            begun = backs > 1 or (bool(new) and singly)
        else:
            old = any(look.shows_its_board(seat) for seat in last_hand)
            if not self._has_looked(look):
                return
            begun = self._joining and not old and sum(bool(there.backs) for there in in_use) > 1
            self._joining = False
        if begun and table.submit(["deal"], look.t).ok:
            look.memory = self._memory = HandMemory(table.hand_number, seen_from_start=self._cleared_at is not None)
            self._pins.empty_seats.clear()
        elif self._cleared_at is None:
            # If someone now says "deal", what is left of the last hand must not become its door cards.
            for number, there in seats.items():
                for card in there.cards:
                    look.pin(number, card.card)

    def _take_changes(self, t: float) -> None:
        table, undone = self._table, False
        for change in table.take_changes():
            if isinstance(change, Answered):
                for key, (question, _) in list(self._open.items()):
                    if question == change.question_id:
                        del self._open[key]
                        if change.choice is not None:
                            self._memory.answers[key] = change.choice
            elif isinstance(change, Replaced):
                self._pin(change.old, t)
            elif isinstance(change, Removed) and change.why != "withdrawn":
                self._pin(change.entry, t)
                undone = True
        if table.hand_number != self._memory.number:
            onward = table.hand_number > self._memory.number
            self._memory = HandMemory(table.hand_number, seen_from_start=onward and self._cleared_at is not None)
            self._gap = self._cleared_at = None
            self._was_over |= not onward
            if onward:
                self._pins.empty_seats.clear()
        if undone and self._was_over and table.in_hand:
            self._gap, self._memory.swept_at = (f"undone {t}", True), None

    def _pin(self, entry: Entry, t: float) -> None:
        event = entry.event
        if entry.origin == "inferred" and self._table.state:
            self._memory.betting_reopened = self._table.state.street
        if entry.seat is None:
            self._pins.cards.update({(MIDDLE, card): t for card in entry.cards})
        elif isinstance(event, Muck) or (isinstance(event, Act) and event.act == "fold"):
            self._pins.empty_seats.add(entry.seat)
        else:
            self._pins.cards.update({(entry.seat, card): t for card in entry.cards})

    def _free_pins(self, look: Look) -> None:
        lying = {(number, card.card) for number, there in look.sighting.seats.items() for card in there.cards}
        lying |= {(MIDDLE, card.card) for card in look.sighting.middle}
        self._pins.cards = {
            pin: look.t if pin in lying else seen
            for pin, seen in self._pins.cards.items()
            if pin in lying or look.t - seen < PIN_OUTLASTS
        }
        self._pins.empty_seats = {seat for seat in self._pins.empty_seats if look.at(seat).spot is not Spot.FACES}

    def _keep_questions(self, doubts: dict[str, Doubt], t: float) -> None:
        for key, doubt in doubts.items():
            if key in self._open:
                self._open[key] = self._open[key][0], t
            elif asked := self._table.ask(doubt.text, doubt.choices, t, seat=doubt.seat, tag=TAG).ids:
                self._open[key] = asked[0], t
        self._open = {key: held for key, held in self._open.items() if t - held[1] < DOUBT_OUTLASTS}
        wanted = {question for question, _ in self._open.values()}
        for question in self._table.questions:
            if question.tag == TAG and question.id not in wanted:
                self._table.withdraw_question(question.id, t)
