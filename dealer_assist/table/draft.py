"""One input while it is being worked out. Nothing in it counts until it has been saved."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from dealer_assist import rules
from dealer_assist.table.entries import Answered, Change, Choice, Input, Question
from dealer_assist.table.evening import RefusedError
from dealer_assist.table.hand import Hand
from dealer_assist.table.journal import Attachment
from dealer_assist.table.secrecy import Secrets
from dealer_assist.table.store import Game, Row, Store, attach, with_questions
from dealer_assist.table.view import Call, LineStatus, LogLine, Origin


class Draft:
    def __init__(self, store: Store, game: Game, t: float, clock: float, origin: Origin) -> None:
        self.store, self.before = store, game
        self.t, self.clock, self.origin = t, clock, origin
        self.settings, self.evening, self.desk = game.settings, game.evening, game.desk
        self.hand, self.last = game.hand, game.last
        # The line being carried out, and the floor's reason for it.
        self.line = self.note = ""
        # False for a line that is one of several.
        self.alone = True
        self.calls: list[Call] = []
        self.ids: list[int] = []
        self.changes: list[Change] = []
        self.remarks: list[LogLine] = []
        self.attachments: list[Attachment] = []
        self.strikes: dict[int, LineStatus] = {}
        self.old_settings: dict[str, Any] = {}
        self.answered: Question | None = None
        self.undoes: int | None = None

    @property
    def hands(self) -> list[Hand]:
        return [hand for hand in (self.last, self.hand) if hand]

    @property
    def in_play(self) -> Hand | None:
        return self.hand if self.hand and not self.hand.outcome else None

    def require_open(self) -> None:
        if self.evening.closed:
            raise RefusedError("The evening is closed. Type undo to reopen it, or new-evening")

    def put(self, hand: Hand) -> None:
        if self.hand and hand.number < self.hand.number:
            self.last = hand
        else:
            self.hand = hand

    def new_id(self) -> int:
        self.desk = replace(self.desk, next_id=self.desk.next_id + 1)
        return self.desk.next_id - 1

    def number(self, kind: str, text: str, **fields: Any) -> Call:
        """A call with the next id, not yet announced."""
        return Call(kind, self.new_id(), text, max(self.evening.hands, 1), self.t, fields)

    def adopt(self, made: Iterable[rules.Call], hand: int, earlier: Sequence[Call] = ()) -> tuple[Call, ...]:
        """The engine's calls as the table's. One that was made `earlier` keeps its id."""
        calls = []
        for call in made:
            same = (old for old in earlier if (old.call, old.text, old.fields) == (call.kind, call.text, call.fields))
            quiet = call.kind in ("card", "noted")
            calls.append(
                next(same, None)
                or Call(
                    call.kind,
                    self.new_id(),
                    call.text,
                    hand,
                    self.t,
                    dict(call.fields),
                    quiet=quiet,
                    brief=call.brief,
                )
            )
        return tuple(calls)

    def say(self, kind: str, text: str, **fields: Any) -> Call:
        self.calls.append(self.number(kind, text, **fields))
        return self.calls[-1]

    def show(self, kind: str, text: str, **fields: Any) -> None:
        """Something to be read, too long to be spoken."""
        self.calls.append(replace(self.number(kind, text, **fields), quiet=True))

    def repeat(self, call: Call) -> None:
        self.calls.append(replace(call, id=self.new_id(), t=self.t))

    def record(self, kind: str, text: str, *, quiet: bool = False, cancels: bool = False, **fields: Any) -> None:
        """Says something that is not an entry of a hand, and keeps it in the log."""
        self.keep(replace(self.number(kind, text, **fields), quiet=quiet, cancels_earlier=cancels))

    def keep(self, call: Call) -> None:
        self.calls.append(call)
        seat, cards = call.fields.get("seat"), tuple(call.fields.get("cards", ()))
        line = LogLine(
            call.id,
            call.hand,
            self.t,
            self.clock,
            self.origin,
            self.line,
            call.text,
            (),
            call.call,
            seat,
            cards,
        )
        self.remarks.append(replace(line, note=self.note))

    def ask(self, text: str, choices: Sequence[Choice], **details: Any) -> None:
        choices = [Choice(choice.label, tuple(map(Input.of, choice.lines))) for choice in choices]
        seat = {"seat": details["seat"]} if details.get("seat") else {}
        self.record("question", text, choices=[choice.label for choice in choices], **seat)
        if card := details.get("card"):
            self.remarks[-1] = replace(self.remarks[-1], cards=(card,))
        question = Question(self.calls[-1].id, text, tuple(choices), **details)
        self.desk = with_questions(self.desk, (*self.desk.questions, question))
        self.ids.append(question.id)

    def close_question(self, question: Question, choice: int | None = None) -> None:
        self.desk = with_questions(self.desk, (each for each in self.desk.questions if each.id != question.id))
        label = "" if choice is None else question.choices[choice].label
        self.changes.append(Answered(question.id, choice, label, question.tag))

    def announcements(self) -> list[Call]:
        """The calls, less anything about cards that were folded before this input and still are."""
        revealed = self.desk.revealed_hand
        before, after = Secrets.of(self.before.hand, revealed), Secrets.of(self.hand, revealed)
        secrets = Secrets(before.seats & after.seats, before.cards & after.cards)
        announced = []
        for call in self.calls:
            if call.hand != self.evening.hands or call.call == "question":
                announced.append(call)
            elif shown := secrets.call(call):
                announced.append(shown)
            elif call.call == "correction":
                announced.append(
                    replace(call, text="Correction to a folded card", fields={"entry": call.fields["entry"]})
                )
        return announced

    def save(self) -> Game:
        """Writes the row, if there is anything to keep, and returns the table as it then stands."""
        before = {hand.number: hand for hand in self.before.hands}
        changed = [] if self.undoes else [hand for hand in self.hands if hand is not before.get(hand.number)]
        attachments = list(self.attachments)
        if self.settings != self.before.settings:
            attachments.append(attach("settings", self.settings))
        if not self.undoes and (changed or self.old_settings or self.evening != self.before.evening):
            self.desk = replace(self.desk, head=self.store.rows + 1)
            if self.evening != self.before.evening:
                attachments.append(attach("evening", self.evening))
        first_id = self.before.desk.next_id
        self.desk = with_questions(
            self.desk,
            (replace(each, since=self.desk.head) if each.id >= first_id else each for each in self.desk.questions),
        )
        if attachments or self.remarks or replace(self.desk, next_id=first_id) != self.before.desk:
            row = Row(
                t=self.t,
                clock=self.clock,
                desk=self.desk,
                first_id=first_id,
                parent=self.desk.head if self.undoes else self.before.desk.head,
                changes=tuple(hand.change_from(before.get(hand.number)) for hand in changed),
                remarks=tuple(self.remarks),
                strikes=self.strikes,
                old_settings=self.old_settings,
                answered=self.answered,
            )
            self.store.save(row, self.evening.hands, attachments, self.undoes)
        return Game(self.settings, self.evening, self.desk, self.hand, self.last)
