"""Carries the follower's proposals out at the table, and keeps at most one question open."""

import math
from collections.abc import Collection

from dealer_assist.inference import odds
from dealer_assist.inference.doubts import WHO_WON, award
from dealer_assist.inference.follower import Follower
from dealer_assist.inference.proposals import (
    Cards,
    DealtTo,
    Doubt,
    Folds,
    NextDeal,
    Opener,
    Proposal,
    Record,
    StillIn,
    Won,
    name_of,
)
from dealer_assist.inference.readings import dealt_so_that
from dealer_assist.messages.calls import NumberedCall
from dealer_assist.messages.facts import BestShowing, BringIn, Caution, Facts, FirstToAct, Turn
from dealer_assist.messages.phrases import phrase
from dealer_assist.rules import Act, Deal, Event, HandState, Muck, Restore, Untrack, outstanding
from dealer_assist.table.entries import Answered, Choice, Input, Removed, Replaced
from dealer_assist.table.table import Table
from dealer_assist.vision.sightings import Fault, Sighting, advice_for

TAG = "camera"


class Watcher:
    def __init__(self, table: Table) -> None:
        self.cards_waiting_since: float | None = None  # cards that lie unentered because the betting is open
        self.follower = Follower()
        self._table = table
        self._t = self._stirred_at = self._looked_at = self._looks_at = 0.0
        self._declined = False  # a proposal waits for the presses
        self._seen: object = None  # the record, when it was last looked at
        self._asked: tuple[Doubt, int] | None = None
        self._wanted: tuple[float, object] = 0.0, None  # when that question was last in doubt, and the record then
        self._stray_press: tuple[int, int] | None = None  # a hand and street on which a raise may not have been pressed
        self._reopened: tuple[int, int] | None = None  # and one on which a person took inferred bets back
        self._bumped: float | None = None
        self._told: set[str] = set()  # what has been said of the picture, which is said once
        self._called_ahead: tuple[int, Facts] | None = None  # with its hand
        table.is_worth_calling = self._is_worth_calling

    def lost_sight(self, t: float) -> None:
        """Whatever happens from now until the next sighting goes unseen."""
        self.follower.cloth.watching_since = math.inf
        self.cards_waiting_since = None

    def doubt_the_betting(self) -> None:
        """Nothing more may be inferred on this street."""
        self._stray_press = self._street()

    def pressed_for_cards(self, station: int, t: float) -> None:
        """Somebody is betting on a street that the record lacks."""
        self.follower.story.pressed[station] = self._stirred_at = self._looks_at = t

    def plays(self, pressing: int, t: float) -> None:
        """A press shows that a doubtful deal was one. One that seems out of turn may show who was dealt in."""
        table, follower = self._table, self.follower
        if not table.in_hand and follower.story.next_deal > odds.PLAYED_ON:
            self._submit(Deal())
            follower.look(self._record())
        if (state := table.state) and state.turn not in (None, pressing) and follower.story.next_deal < 0.5:
            absent = follower.standing.absences(state, dealt=True) if follower.standing.judged else {}
            if dealt := dealt_so_that(pressing, self._record(), follower.story.dealers, absent, table.as_dealt):
                table.deal_again(dealt.seats, dealt.dealer, t)

    def see(self, sighting: Sighting) -> None:
        table, t = self._table, sighting.t
        if sighting.too_dark:
            self.lost_sight(t)
            return
        self._t = t
        self._mind_the_picture(sighting)
        changed = self.follower.see(sighting, table.places)
        if self._take_changes() or (table.entries, table.frozen) != self._seen or self.follower.cloth.face_came_at == t:
            self._stirred_at = self._looks_at = t
        elif changed:
            self._stirred_at, self._looks_at = t, min(self._looks_at, self._looked_at + odds.UNHURRIED)
        if t >= max(self._looks_at, self.follower.cloth.watching_since + odds.FIRST_LOOK) and not table.frozen:
            for _ in range(odds.MOST_AT_A_LOOK):
                if not self._act():
                    break
                self._take_changes()
            waits, still_for = self._declined or self.follower.in_doubt, t - self._stirred_at
            self._looked_at, self._looks_at = t, t + odds.LOOKS_AGAIN[waits] * still_for + odds.UNHURRIED * (not waits)
        self._seen = table.entries, table.frozen

    def _act(self) -> bool:
        """Carries out one proposal. Returns whether there was one that changed the record."""
        table, follower, doubt = self._table, self.follower, None
        self.cards_waiting_since, self._declined, entries = None, False, table.entries
        for proposal in follower.proposals(self._record()):
            if isinstance(proposal, NextDeal) and doubt and doubt.key == WHO_WON and self._ask(doubt) and self._asked:
                table.put_off_winner(self._asked[1], self._t)
                self._asked = None
            result = self._carry_out(proposal)
            if table.entries is not entries:
                return True
            self._declined |= result is None
            doubt = doubt or (result if result and result.key not in follower.answered else None)
        self._ask(doubt)
        return False

    def _carry_out(self, proposal: Proposal) -> Doubt | None:
        table, state = self._table, self._table.state
        match proposal:
            case Doubt():
                return proposal
            case NextDeal():
                self._submit(Deal())
            case DealtTo(seats, dealer):
                table.deal_again(seats, dealer, self._t)
            case Cards() if state:
                self._enter(state, proposal)
            case Opener(call) if self._called_ahead != (table.hand_number, call.facts):
                table.notice(call.text, self._t, call.facts)
                self._called_ahead = table.hand_number, call.facts
            case Folds() if state:
                self._fold(state, proposal)
            case Won(seat) if state:
                self._submit(*award(state, seat))
            case StillIn(fold) if state and fold.seat and not table.withdraw(fold.id, self._t).ok:
                choices = [Choice(phrase("answers.folded")), Choice(phrase("answers.still_in"), (Restore(fold.seat),))]
                return Doubt(
                    f"back {fold.id}", phrase("cloth.back_on_the_table", who=name_of(state.seat(fold.seat))), choices
                )
        return None

    def _is_worth_calling(self, call: NumberedCall) -> bool:
        """Nobody is told to open a street that is over, nor twice, nor when they may have folded unseen."""
        follower, state = self.follower, self._table.state
        if not state or call.hand != follower.story.record.number:
            return True
        match call.facts:
            case BringIn(street=street) | BestShowing(street=street):
                return street > follower.street_passed and (call.hand, call.facts) != self._called_ahead
            case FirstToAct(seat=seat) if not state.tracked:
                return not follower.standing.may_have_folded(seat)
            case Turn():
                return state.street > follower.street_passed
        return True

    def _enter(self, state: HandState, cards: Cards) -> None:
        table = self._table
        later = not state.may_show if cards.round is None else cards.round > state.this_street.index
        if later and state.turn is not None:
            lone = len(cards.sure) == 1 and not cards.whole
            if lone or self._t - cards.sure[-1].t < (odds.LATE_PRESS if cards.whole else odds.PRESSES_OVERDUE):
                self.cards_waiting_since = cards.sure[0].t
                return
            out = self.follower.standing.out
            if not self._close_betting([seat.number for seat in state.live if out.get(seat.number, 0) < 0.5]):
                return
            if state.round.acts and cards.round is not None:
                table.notice(phrase("cloth.early_cards", who=name_of(state.seat(state.turn))), self._t, Caution())
        elif later and state.tracked and (state.draws_remain or cards.round is None) and not state.undeclared:
            self._submit(Input(Untrack(), origin="inferred"))  # nobody entered the draws, or the all-in
        else:
            self._submit(cards.first)

    def _fold(self, state: HandState, folds: Folds) -> None:
        """With bets tracked, a fold that is seen early waits a little for its turn: the presses may be late."""
        seat = state.seat(folds.seats[0])
        facing_a_bet = state.round.to_match > seat.bet and bool(state.round.acts)
        if folds.ends_the_hand:
            staying = [each.number for each in state.live if each.number not in folds.seats]
            if state.tracked and state.phase == "dealing" and not (state.in_opening_deal or state.run_out):
                self._submit(Input(Untrack(), origin="inferred"))  # the bet that won it was not entered
            elif not self._close_betting(staying, folds.unseen):
                return
        elif state.turn is not None and not (state.turn == seat.number and facing_a_bet):
            if self._t - folds.since < odds.PRESSES_OVERDUE:
                return
            if not facing_a_bet:  # players do not fold to no bet, so there was one that nobody entered
                self._submit(Input(Untrack(), origin="inferred"))
        for number in folds.seats:
            if (now := self._table.state) and not now.over and now.seat(number).live:
                showdown = now.phase == "showdown" or (now.may_show and any(other.shown for other in now.live))
                event = Muck(number) if showdown else Act(number, "fold", manner="out-of-turn")
                self._submit(Input(event, origin="inferred" if number in folds.unseen else "camera"))

    def _close_betting(self, staying: Collection[int], unseen: Collection[int] = ()) -> bool:
        """Infers the checks and calls if only one reading fits. Otherwise the pot is unknown from here on."""
        state = self._table.state
        if not state or state.turn is None:
            return True
        if self._reopened == self._street():
            return False
        # One button checks and calls, so a press behind a silent seat may have been a call of its bet.
        unheard_bet = not state.round.to_match and (state.round.early or "fold" in state.round.acts)
        acts = None if unheard_bet or self._stray_press == self._street() else outstanding(state, staying)
        seen = [act for act in acts or () if act.act == "fold" and act.seat not in unseen]
        if acts and self._submit(*(Input(act, origin="camera" if act in seen else "inferred") for act in acts)):
            return True
        return self._submit(Input(Untrack(), origin="inferred"))

    def _record(self) -> Record:
        table = self._table
        return Record(table.hand_number, table.state, table.entries, table.upcoming)

    def _submit(self, *items: Input | Event) -> bool:
        return self._table.submit(items, self._t).ok

    def _street(self) -> tuple[int, int] | None:
        return (self._table.hand_number, state.street) if (state := self._table.state) else None

    def _ask(self, doubt: Doubt | None) -> bool:
        """An open question outlasts a flicker in its cause."""
        table = self._table
        if self._asked and doubt and self._asked[0].key == doubt.key:
            self._wanted = self._t, table.entries
        if (
            self._asked
            and self._wanted[1] is table.entries
            and self._t - self._wanted[0] < odds.PEEK_TAKES
            and (not doubt or doubt.key != WHO_WON or self._asked[0].key == WHO_WON)
        ):
            return True
        self._wanted = self._t, table.entries
        self._asked = None
        for question in table.questions:
            if question.tag == TAG:
                table.withdraw_question(question.id, self._t)
        if doubt and doubt.choices:
            asked = table.ask(doubt.text, doubt.choices, self._t, seat=doubt.seat, tag=TAG).ids
            self._asked = (doubt, asked[0]) if asked else None
        return self._asked is not None

    def _take_changes(self) -> bool:
        follower, changes = self.follower, self._table.take_changes()
        for change in changes:
            if isinstance(change, Answered) and self._asked and change.question_id == self._asked[1]:
                doubt, self._asked = self._asked[0], None
                if change.choice is not None and doubt.key != WHO_WON:
                    follower.dismiss(doubt.key, list(doubt.cards))
            elif isinstance(change, Replaced) or (isinstance(change, Removed) and change.why != "withdrawn"):
                entry = change.old if isinstance(change, Replaced) else change.entry
                follower.overrule(entry)
                self._reopened = self._street() if entry.origin == "inferred" else self._reopened
        return bool(changes)

    def _mind_the_picture(self, sighting: Sighting) -> None:
        news = [advice_for(fault) for fault in sighting.faults] + (
            [phrase("picture.mirrored")] if sighting.mirrored else []
        )
        for text in news:
            if text not in self._told:
                self._told.add(text)
                self._table.notice(text, sighting.t)
        if sighting.bumped != self._bumped:
            self._bumped = sighting.bumped
            self._table.place_seats(sighting.places, sighting.t)
            if advice_for(Fault.MOVING) not in self._told:
                self._table.notice(phrase("picture.bumped"), sighting.t)
