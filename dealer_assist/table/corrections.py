"""Putting an earlier entry right, or taking one out, while the turns taken and the chips bet stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from dealer_assist import rules
from dealer_assist.rules import (
    Act,
    Deal,
    Event,
    Impossible,
    Muck,
    Refusal,
    Show,
    UpCard,
    format_line,
    parse_line,
)
from dealer_assist.table.describe import alternatives, cards_of, describe, own_action, with_cards
from dealer_assist.table.draft import Draft
from dealer_assist.table.entries import Entry, Removed, Replaced
from dealer_assist.table.evening import RefusedError
from dealer_assist.table.hand import Hand
from dealer_assist.table.outcomes import conclude, results
from dealer_assist.table.play import with_lead
from dealer_assist.table.view import Call

# One button says either word, so which was meant follows from what came before.
_SAME_BUTTON = {
    "check": "call",
    "call": "check",
    "bet": "raise",
    "raise": "bet",
    "complete": "raise",
    "bring_in": "call",
}


def correct(draft: Draft, id: int, line: str) -> None:
    draft.require_open()
    hand, place = _find(draft, id)
    event = _read(hand.entries[place], line)
    place = _card_meant(hand, place, id, event)
    old = hand.entries[place]
    if isinstance(event, Deal) or not place:
        raise RefusedError("A deal cannot be corrected. Undo it, or call the hand off with 'void'")
    if format_line(event) == old.line:
        raise RefusedError(f"That is what entry {id} already says")
    replay = _Replay(draft, hand, place)
    try:
        replay.add(replace(old, origin=draft.origin), event, likely=[label for label, _ in old.alternatives])
        replay.rest(place + 1, bets_stand=not isinstance(event, Act) and not isinstance(old.event, Act))
    except Impossible as error:
        holder = next((seat.name for seat in hand.state.live if error.card in seat.up + seat.tabled), None)
        where = f"is {holder}'s" if holder else "has been seen already in this hand"
        raise RefusedError(f"That card {where}. Correct the other one first, to ?? if it is not known") from None
    new = replay.entries[place]
    draft.strikes[old.id] = "corrected"
    draft.changes.append(Replaced(old, new))
    draft.line = f"correct {old.id} {new.line}"
    about: dict[str, Any] = {"seat": new.seat} if new.seat else {}
    replay.finish("correction", f"Correction. {new.text}", entry=old.id, cards=list(new.cards), **about)


def withdraw(draft: Draft, id: int) -> None:
    draft.require_open()
    hand, place = _find(draft, id)
    old = hand.entries[place]
    if not place:
        raise RefusedError("A deal cannot be withdrawn. Undo it, or call the hand off with 'void'")
    replay = _Replay(draft, hand, place)
    replay.rest(place + 1, bets_stand=True)
    draft.strikes[old.id] = "withdrawn"
    draft.changes.append(Removed(old, "withdrawn"))
    back_in = old.seat and not hand.states[place].seat(old.seat).live and replay.states[-1].seat(old.seat).live
    text = (
        f"{hand.start.names[old.seat]} is still in"
        if back_in and old.seat
        else f"Taken back: {unnamed_cards(hand, old)}"
    )
    replay.finish("undo", text, entry=old.id)


def unnamed_cards(hand: Hand, entry: Entry) -> str:
    """An entry's words without its cards, for when they are no longer on the table."""
    if not entry.cards:
        return entry.text
    what = "hand" if entry.kind == "show" else "card"
    return f"{hand.start.names[entry.seat]}'s {what}" if entry.seat else "the card"


def call_turn_again(draft: Draft) -> None:
    if (hand := draft.in_play) and hand.state.turn is not None:
        turns = [call for entry in hand.entries for call in entry.calls if call.call == "turn"]
        if turns and turns[-1].fields["seat"] == hand.state.turn:
            draft.repeat(turns[-1])


class _Replay:
    """A hand played again from one of its entries."""

    def __init__(self, draft: Draft, hand: Hand, place: int) -> None:
        self.draft, self.hand = draft, hand
        self.entries, self.states = list(hand.entries[:place]), list(hand.states[:place])
        # The change is announced before any call that follows from it.
        self.id = draft.new_id()

    def add(self, entry: Entry, event: Event, likely: Sequence[str] | None = None) -> None:
        before = self.states[-1]
        state, made = rules.step(before, event)
        calls = self.draft.adopt(with_lead(event, before, made), self.hand.number, entry.calls)
        changed = replace(entry, line=format_line(event), calls=calls, **describe(event, before, calls))
        if likely is not None:
            changed = replace(changed, alternatives=alternatives(event, before, likely))
        self.entries.append(changed)
        self.states.append(state)

    def rest(self, place: int, bets_stand: bool) -> None:
        later = self.hand.entries[place:]
        for count, entry in enumerate(later):
            if self._is_moot(entry.event):
                self.draft.strikes[entry.id] = "withdrawn"
                self.draft.changes.append(Removed(entry, "withdrawn"))
                continue
            self._close_betting(later[count:])
            self.add(entry, self._reading(entry, bets_stand))

    def finish(self, kind: str, text: str, **fields: Any) -> None:
        """Announces the change, and whatever is news and still matters."""
        draft, was = self.draft, self.hand
        draft.keep(Call(kind, self.id, text, draft.evening.hands, draft.t, fields, cancels_earlier=True))
        hand = Hand(was.start, tuple(self.entries), was.outcome, tuple(self.states))
        hand = conclude(draft, hand, pay=False)
        if hand.outcome:
            draft.calls += [] if was.outcome else [call for call in results(hand) if call.id > self.id]
            return
        state = hand.state
        opens_now = state.phase == "betting" and not state.round.acts
        news = [
            call
            for entry in hand.entries
            for call in entry.calls
            if call.id > self.id
            and (
                call.call in ("pair", "ruling", "showdown")
                or (call.call in ("bring_in", "best_board") and opens_now and call.fields["street"] == state.street)
            )
        ]
        draft.calls += news
        if news or _decision(was) != _decision(hand):
            call_turn_again(draft)

    def _is_moot(self, event: Event) -> bool:
        """Giving up, once the correction has ended the hand or that seat's part in it."""
        state = self.states[-1]
        if isinstance(event, Muck):
            return not state.seat(event.seat).live
        return isinstance(event, Act) and event.act == "fold" and (state.over or not state.seat(event.seat).live)

    def _close_betting(self, coming: Sequence[Entry]) -> None:
        """A corrected bet can leave players to act. If they were dealt the next street, they called."""
        state, first = self.states[-1], coming[0]
        if not isinstance(first.event, UpCard | Show) or state.turn is None:
            return
        dealt = {entry.seat for entry in coming if isinstance(entry.event, UpCard | Show | Muck)}
        if set(state.round.waiting) <= dealt:
            for act in rules.outstanding(state) or ():
                self.add(Entry(self.draft.desk.next_id, "", first.t, self.draft.clock, "inferred"), act, likely=())

    def _reading(self, entry: Entry, bets_stand: bool) -> Event:
        """The form of a later entry that still fits."""
        state, was = self.states[-1], own_action(entry.seat, entry.calls)
        refusal = None
        for event in _readings(entry.event, was, bets_stand):
            try:
                made = rules.step(state, event)[1]
            except Impossible:
                raise
            except Refusal as error:
                refusal = refusal or error
                continue
            now = next((call for call in made if call.kind == "action" and call.seat == entry.seat), None)
            if not was or not isinstance(event, Act):
                return event
            if now and (not bets_stand or now.fields.get("to") == was.fields.get("to")):
                return event
        raise RefusedError(
            f"What came later would no longer fit ({unnamed_cards(self.hand, entry)}, entry {entry.id}). "
            "Undo back to it, or type 'untrack' first to let the bets go"
        ) from refusal


def _readings(event: Event, was: Call | None, bets_stand: bool) -> Iterator[Event]:
    yield event
    if isinstance(event, Act):
        if was and bets_stand:
            act = was.fields["act"]
            yield Act(
                event.seat,
                act,
                was.fields.get("to") if act in ("bet", "raise", "complete") else None,
                "standing",
            )
        yield replace(event, manner="standing")
        if not bets_stand:
            yield replace(event, amount=None)
            yield replace(event, act=_SAME_BUTTON.get(event.act, event.act), amount=None)


def _decision(hand: Hand) -> object:
    return hand.state.turn, rules.options(hand.state)


def _find(draft: Draft, id: int) -> tuple[Hand, int]:
    for hand in draft.hands:
        for place, entry in enumerate(hand.entries):
            if id == entry.id or any(call.id == id for call in entry.calls):
                return hand, place
    raise RefusedError(f"{id} is not an entry of this hand or the last. Type 'log' to list them")


def _read(old: Entry, line: str) -> Event:
    """The new line, or the old one with other cards."""
    try:
        return parse_line(line)
    except Refusal:
        try:
            event = with_cards(old.event, [word if word == "??" else rules.parse_card(word) for word in line.split()])
        except Refusal:
            event = None
        if not event:
            raise
        return parse_line(format_line(event))


def _card_meant(hand: Hand, place: int, id: int, event: Event) -> int:
    """A low card or a best board is called on the street's last card, but is about its own seat's."""
    call = next((call for call in hand.entries[place].calls if call.id == id), None)
    if call and call.call in ("bring_in", "best_board") and isinstance(event, UpCard):
        own = [
            n for n, entry in enumerate(hand.entries[: place + 1]) if entry.seat == event.seat and cards_of(entry.event)
        ]
        return own[-1] if own else place
    return place
