"""The running game. Each input is worked out in a draft, saved, and only then announced."""

import os
import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from dealer_assist.basics.errors import DealerAssistError
from dealer_assist.journal.file import Attachment, Journal, JournalError
from dealer_assist.messages import commands, facts
from dealer_assist.messages.calls import NumberedCall
from dealer_assist.messages.commands import TableCommand
from dealer_assist.messages.events import Act, Deal, EnterPot, Slip, UpCard
from dealer_assist.messages.facts import Facts
from dealer_assist.messages.hand_lines import legal_reading
from dealer_assist.messages.lines import LONGEST_LINE, is_blank
from dealer_assist.messages.phrases import capitalised, phrase
from dealer_assist.messages.refusals import Unreadable
from dealer_assist.messages.shorthand import parse_at_table, parse_shorthand
from dealer_assist.messages.view import Debt, HandSummary, LogLine, Note, Origin, PhhExport, Settlement, View
from dealer_assist.rules import HandState
from dealer_assist.table import beginning, changing, dispatch
from dealer_assist.table.corrections import late_winner, questions, restarting
from dealer_assist.table.corrections.undo import what_undo_takes_back
from dealer_assist.table.corrections.wanted import ask_what_is_wanted
from dealer_assist.table.draft import Draft
from dealer_assist.table.entries import Change, Choice, Entry, Input, Question, Result
from dealer_assist.table.evening import RefusedError
from dealer_assist.table.hands import history
from dealer_assist.table.hands.highlights import Highlights, highlights
from dealer_assist.table.hands.next_hand import Plan, plan_next
from dealer_assist.table.hands.story import stories
from dealer_assist.table.journal.names import latest_of, next_path
from dealer_assist.table.journal.recovery import checked_or_recovered
from dealer_assist.table.journal.store import Store, TableState
from dealer_assist.table.ledger import earlier_debts
from dealer_assist.table.ledger.players import reseat
from dealer_assist.table.public import ShownHand, public_view
from dealer_assist.table.secrecy import Secrets
from dealer_assist.table.settings import TableSettings

Item = Input | TableCommand
# Calls and changes that nobody collects are forgotten, oldest first.
_MOST_UNCOLLECTED = 5000
# These leave the large type at the next call, even if that is a quiet one.
_SOON_STALE = facts.Refused | facts.Asked | facts.SaidAgain | facts.TakenBack | facts.Corrected | facts.AnswerGiven


WallClock = Callable[[], float]


def _no_clock() -> float:
    return 0.0


def _has_a_bet(command: object) -> bool:
    if isinstance(command, commands.Correct | commands.InLastHand):
        return _has_a_bet(command.event)
    return (
        _has_a_bet(command.action)
        if isinstance(command, commands.Overrule)
        else isinstance(command, Act | EnterPot | Slip)
    )


class Table:
    """It belongs to one thread at a time, and reads no clock of its own.

    Callers give the time of play, `t`, in seconds, and a `wall_clock` for the times of day in the log.
    """

    def __init__(self, store: Store, wall_clock: WallClock = _no_clock, *, resumed: bool = False) -> None:
        self.wall_clock, self.resumed = wall_clock, resumed
        # The time of the last input. The clock of a resumed evening goes on from it.
        self.t = store.row(store.rows).t
        # Run just before each deal, with the time. It may call `configure` and `add_note`.
        self.before_hand: Callable[[float], None] | None = None
        # Whoever watches the cloth may know that a call of the record's would come too late, or go to the wrong seat.
        self.is_worth_calling: Callable[[NumberedCall], bool] = lambda call: True
        self._outbox: deque[NumberedCall] = deque(maxlen=_MOST_UNCOLLECTED)
        self._changes: deque[Change] = deque(maxlen=_MOST_UNCOLLECTED)
        self._shown = ShownHand(), ShownHand()
        self._view: View | None = None
        self._planned: tuple[object, Plan] | None = None
        self._upcoming: tuple[Plan | None, HandState | None] = None, None
        self._latest: tuple[NumberedCall, ...] = ()
        self._undo_words: tuple[TableState | None, str] = None, ""
        self._adopt(store)

    @classmethod
    def in_memory(cls, settings: TableSettings, wall_clock: WallClock = _no_clock) -> Self:
        return cls(beginning.begin(None, settings, wall_clock()), wall_clock)

    @classmethod
    def start(cls, folder: str | os.PathLike[str], settings: TableSettings, wall_clock: WallClock = _no_clock) -> Self:
        """A new evening. Earlier journals stay in the folder as they are."""
        return cls(beginning.begin_in(Path(folder), settings, wall_clock()), wall_clock)

    @classmethod
    def open(
        cls, folder: str | os.PathLike[str], settings: TableSettings | None = None, wall_clock: WallClock = _no_clock
    ) -> Self:
        """Resumes the folder's unfinished evening, or else starts one."""
        if not (store := beginning.unfinished(Path(folder))):
            if not settings:
                raise JournalError(f"{folder}: there is no unfinished evening to resume")
            news = beginning.news_of_the_last(Path(folder))
            table = cls.start(folder, settings, wall_clock)
            if news:
                table.notice(news, table.t)
            return table
        try:
            table = cls(store, wall_clock, resumed=True)
        except BaseException:
            store.journal.close()
            raise
        table._run(beginning.greet, table.t)
        if settings:
            table._run(lambda draft: beginning.follow_file(draft, settings), table.t)
        return table

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """An evening to look back on. It refuses every change."""
        return cls._of(Journal(Path(path), read_only=True), _no_clock)

    @classmethod
    def reopen(cls, path: Path, wall_clock: WallClock = _no_clock) -> Self:
        """Any evening, as it was left, to be put right."""
        return cls._of(Journal(checked_or_recovered(latest_of(path))), wall_clock)

    @classmethod
    def _of(cls, journal: Journal, wall_clock: WallClock) -> Self:
        try:
            journal.checked_rows()
            return cls(Store(journal), wall_clock)
        except BaseException:
            journal.close()
            raise

    def release(self) -> None:
        """Frees the journal. The evening can be resumed."""
        self._store.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    # Inputs

    def enter(self, line: str, t: float = 0.0, origin: Origin = "typed", *, shorthand: bool = False) -> Result:
        """Parses a typed line and carries it out. A blank one, or a comment, does nothing."""
        if is_blank(line):
            return Result(True)
        gone = [player.name for player in self._now.evening.accounts if not player.seat]

        def parsed(text: str) -> list[commands.LineCommand]:
            return (parse_shorthand if shorthand else parse_at_table)(text, self.view(), gone)

        def is_legal(text: str) -> bool:
            """It is tried on a draft that is never saved."""
            try:
                draft, (command, *_) = self._draft(t, origin), parsed(text)
                dispatch.carry_out(draft, Input(command))
            except DealerAssistError:
                return False
            return True

        try:
            plain = re.sub(r"(?<=[0-9])[.,](?=[0-9]{3})", "", line)
            in_a_hand = plain != line and _has_a_bet(parsed(plain)[0])
            given = parsed(legal_reading(line, is_legal) if in_a_hand else line)
        except Unreadable as error:
            return self._refuse(error, t, line.strip(), quiet=False)
        return self.submit(given, t, origin, quiet=False, typed=line.strip())

    def submit(
        self,
        items: Item | Iterable[Item],
        t: float,
        origin: Origin = "camera",
        *,
        quiet: bool = True,
        note: str = "",
        typed: str = "",
    ) -> Result:
        """Carries out all the items or none, to be undone as one. A `quiet` refusal is not announced."""
        given = [items] if isinstance(items, Item) else items
        inputs = [Input.of(self._with_its_seat(item)) for item in given]
        said = typed or "; ".join(each.line for each in inputs)
        if [each.command for each in inputs] == [commands.NewEvening()]:
            return self._new_evening(t)

        def carry_out(draft: Draft) -> None:
            if draft.status.frozen and origin != "typed":
                raise RefusedError(phrase("refused.stopped"))
            draft.note, draft.alone = note, len(inputs) == 1
            for each in inputs:
                dispatch.carry_out(draft, each)

        if self.before_hand and not self.in_hand and any(isinstance(each.command, Deal) for each in inputs):
            self.before_hand(t)
        result = self._run(carry_out, t, origin, said, quiet, inputs)
        while result.ok and (freed := questions.freed(self._now.hand, self.questions)):
            result = replace(result, calls=result.calls + self._let_in(freed, t).calls)
            if freed in self.questions:
                break
        return result

    def withdraw(self, entry_id: int, t: float, origin: Origin = "camera") -> Result:
        """Takes out an entry that need not be the last, such as a fold whose cards have come back."""
        return self.submit(commands.Withdraw(entry_id), t, origin)

    def ask(self, text: str, choices: Sequence[Choice], t: float, seat: int | None = None, tag: Any = None) -> Result:
        """It lapses at the next deal, or when `seat` folds. See `late_winner` for the one that does not."""
        return self._run(lambda draft: draft.ask(text, choices, seat=seat, tag=tag), t, "camera")

    def put_off_winner(self, question_id: int, t: float) -> Result:
        """Closes the hand with that question still open, so that the next hand can be called."""
        return self._run(lambda draft: late_winner.put_off(draft, question_id), t, "camera", quiet=True)

    def deal_again(self, seats: Collection[int], dealer: int | None, t: float) -> Result:
        """For this hand only: these seats got cards, from that one's left if a `dealer` was seen."""
        return self._run(lambda draft: restarting.deal_again(draft, seats, dealer), t, "camera", quiet=True)

    def as_dealt(self, seats: Collection[int], dealer: int | None) -> HandState | None:
        """How the hand would then begin, if it could."""
        try:
            return restarting.as_dealt(self._draft(self.t, "camera"), seats, dealer).begin()[0]
        except DealerAssistError:
            return None

    def withdraw_question(self, id: int, t: float) -> Result:
        def close(draft: Draft) -> None:
            for question in draft.status.questions:
                if question.id == id:
                    questions.give_up(draft, question)

        return self._run(close, t, "camera")

    def notice(self, text: str, t: float, call: Facts | None = None) -> Result:
        """Says something, and keeps it in the log if the disk allows."""
        stated = call or facts.Notice()
        result = self._run(lambda draft: draft.record(stated, text), t, "inferred", quiet=True)
        return result if result.ok else self._run(lambda draft: draft.say(stated, text), t)

    def configure(self, t: float, announce: bool = True, **keys: Any) -> Result:
        """Changes settings from the next hand on. An undo passes over it."""
        return self._run(lambda draft: changing.configure(draft, keys, announce), t)

    def place_seats(self, places: Mapping[int, tuple[float, float]], t: float) -> Result:
        return self._run(lambda draft: changing.place_seats(draft, places), t)

    def reseat(self, seats: Mapping[int, int], t: float) -> Result:
        return self._run(lambda draft: reseat(draft, seats), t, "inferred", quiet=True)

    def add_note(self, kind: str, data: Any, t: float, version: int = 1) -> Note:
        """Keeps data in the journal for good. Raises JournalError."""
        draft = self._draft(t, "typed")
        note = Note(draft.new_id(), self.hand_number, draft.clock, kind, version, data)
        draft.attachments.append(Attachment(f"note:{kind}", 0, note))
        self._now = draft.save()
        return note

    def note_debts(self, debts: Sequence[Debt], t: float) -> None:
        """What is still owed from earlier nights, for the settlement. Raises JournalError."""
        if tuple(debts) != earlier_debts.noted(self._store)[1]:
            self.add_note(earlier_debts.NOTE, earlier_debts.as_note(debts), t)

    # What the table knows

    def view(self) -> View:
        if not self._view:
            self._view = public_view(self._now, self._plan(), self._latest, self._shown)
        return self._view

    def undo_words(self) -> str:
        """What an undo would take back, as in "Ann: call 4"."""
        if self._undo_words[0] is not self._now:
            try:
                self._undo_words = self._now, what_undo_takes_back(self._store, self._now)
            except JournalError:  # the undo itself will be refused, and say why
                self._undo_words = self._now, ""
        return self._undo_words[1]

    def upcoming(self) -> HandState | None:
        """The opening state of the hand that the next deal would begin, if there can be one."""
        plan, (known_for, state) = self._plan(), self._upcoming
        if known_for is not plan:
            try:
                state = plan.start(self.hand_number + 1).begin()[0]
            except DealerAssistError:  # too few players, or too many
                state = None
            self._upcoming = plan, state
        return state

    def _plan(self) -> Plan:
        """Of the next hand. The play of this one does not change it."""
        now, hand = self._now, self._now.hand
        key = now.settings, now.evening, now.status.questions, hand and (hand.start, hand.outcome)
        if not self._planned or self._planned[0] != key:
            self._planned = key, plan_next(now.settings, now.evening, hand, now.status.questions)
        return self._planned[1]

    def take_calls(self) -> list[NumberedCall]:
        return [self._outbox.popleft() for _ in range(len(self._outbox))]

    def take_changes(self) -> list[Change]:
        return [self._changes.popleft() for _ in range(len(self._changes))]

    @property
    def settings(self) -> TableSettings:
        """For the next hand, with today's players and the chips that each first bought."""
        return beginning.settings_now(self._now)

    @property
    def places(self) -> dict[int, tuple[float, float]]:
        return {seat.number: seat.at for seat in self._now.settings.seats if seat.at}

    @property
    def state(self) -> HandState | None:
        """The engine's own state. It holds folded cards, so it is never for showing."""
        try:
            return self._now.hand.state if self._now.hand else None
        except RefusedError:
            return None

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self._now.hand.entries if self._now.hand else ()

    @property
    def questions(self) -> tuple[Question, ...]:
        return self._now.status.questions

    @property
    def hand_number(self) -> int:
        return self._now.evening.hands

    @property
    def in_hand(self) -> bool:
        return bool(self._now.hand and not self._now.hand.outcome)

    @property
    def read_only(self) -> bool:
        return self._store.journal.read_only

    @property
    def journal_path(self) -> Path | None:
        return self._store.journal.path

    @property
    def frozen(self) -> bool:
        return self._now.status.frozen

    def log(self, hand: int | None = None) -> tuple[LogLine, ...]:
        number = max(self.hand_number, 1) if hand is None else hand
        hidden = Secrets.of(self._now.hand, self._now.status.revealed_hand)
        return history.full_log(self._store, number, hidden, self.hand_number)

    def hands(self, last: int | None = None) -> list[HandSummary]:
        newest = self.hand_number - self.in_hand
        return history.summaries(self._store, 1 if last is None else newest - last + 1, newest)

    def history(self, number: int) -> list[View]:
        return [replace(step, chip_set=self.view().chip_set) for step in history.steps(self._store, number)]

    def settlement(self) -> Settlement:
        return dispatch.settlement(self._draft(self.t, "typed"))

    def highlights(self) -> Highlights:
        return highlights(self._store, self._now.evening)

    def stories(self, hand: int | None = None) -> str:
        """One finished hand in plain words, or all of them."""
        return stories(self._store, hand or 1, min(hand or self.hand_number, self.hand_number))

    def export_phh(self) -> PhhExport:
        return history.as_phh(self._store, self.hand_number)

    def notes(self, kind: str) -> list[Note]:
        return [Note(**fields) for fields in self._store.journal.attachments(f"note:{kind}")]

    def _adopt(self, store: Store) -> None:
        self._store, self._now = store, beginning.playable(store.table_state())
        self._view, self._latest = None, ()

    def _with_its_seat(self, item: Item) -> Item:
        if isinstance(item, commands.CardForDueSeat) and (seat := self.view().due_seat):
            return UpCard(seat.number, item.card)
        return item

    def _draft(self, t: float, origin: Origin) -> Draft:
        return Draft(self._store, self._now, round(t, 3), self.wall_clock(), origin)

    def _run(
        self,
        work: Callable[[Draft], object],
        t: float,
        origin: Origin = "typed",
        line: str = "",
        quiet: bool = False,
        inputs: Sequence[Input] = (),
    ) -> Result:
        draft, ok = self._draft(t, origin), True
        try:
            try:
                work(draft)
                questions.let_lapse(draft)
                ask_what_is_wanted(draft)
            except dispatch.SecondCardError as error:
                if error.given not in inputs:
                    raise
                draft, ok = self._draft(t, origin), False
                questions.ask_about_twin(draft, inputs, error.given, error.cause)
            self._now = draft.save()
        except DealerAssistError as error:
            return self._refuse(error, t, line, quiet and not (inputs and isinstance(error, JournalError)))
        self._changes += draft.changes
        return Result(ok, self._announce(draft.announcements(), t), tuple(draft.ids))

    def _refuse(self, error: DealerAssistError, t: float, line: str, quiet: bool) -> Result:
        """A refusal is not saved: its line may hold down cards that were typed too soon."""
        draft, text = self._draft(t, "typed"), str(error)
        unsaved = isinstance(error, JournalError)
        line = line[:LONGEST_LINE].encode(errors="replace").decode()
        call = draft.say(facts.Refused(line, "storage" if unsaved else None), text if unsaved else capitalised(text))
        if quiet:
            return Result(False, (call,))
        self._now = replace(self._now, status=draft.status)
        return Result(False, self._announce([call], t))

    def _announce(self, calls: Sequence[NumberedCall], t: float) -> tuple[NumberedCall, ...]:
        calls = list(filter(self.is_worth_calling, calls))
        loud = tuple(call for call in calls if not call.quiet)
        self._latest = loud or tuple(
            call for call in self._latest if not calls or not isinstance(call.facts, _SOON_STALE)
        )
        self._outbox += calls
        self._view, self.t = None, t
        return tuple(calls)

    def _let_in(self, question: Question, t: float) -> Result:
        def enter_held(draft: Draft) -> None:
            draft.close_question(question)
            for held in question.held:
                dispatch.carry_out(draft, held)

        result = self._run(enter_held, t, quiet=True)
        return result if result.ok else self.withdraw_question(question.id, t)

    def _new_evening(self, t: float) -> Result:
        settings, path = self.settings, self._store.journal.path
        closing = Result(True) if self._now.evening.closed else self.submit(commands.Close(), t, "typed", quiet=False)
        if not closing.ok:
            return closing
        try:
            store = beginning.begin(next_path(path.parent) if path else None, settings, self.wall_clock())
        except DealerAssistError as error:
            return self._refuse(error, t, "new-evening", quiet=False)
        self.release()
        self._adopt(store)
        return Result(True, closing.calls + self.notice(phrase("table.new_evening"), t, facts.TableChanged()).calls)
