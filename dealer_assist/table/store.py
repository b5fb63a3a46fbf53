"""What a table writes to its journal, and how it is read back.

Each input is one row. A row holds results, not requests: the entries that it added to a hand, and as
attachments the players' chips and the settings as they then stood. So resuming reads two hands however long
the evening, and an undo is a row that names the row it takes back.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from dealer_assist.table.entries import Question
from dealer_assist.table.evening import Evening
from dealer_assist.table.hand import Hand, HandChange, after_change
from dealer_assist.table.journal import Attachment, Journal
from dealer_assist.table.settings import TableSettings
from dealer_assist.table.view import LineStatus, LogLine

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Desk:
    """The part of a table that no undo takes back."""

    next_id: int = 1
    # The row that an undo would take back.
    head: int = 0
    questions: tuple[Question, ...] = ()
    frozen: bool = False
    locked: bool = False
    revealed_hand: int | None = None


@dataclass(frozen=True, slots=True)
class Row:
    t: float
    clock: float
    desk: Desk
    # Entries from this id on are new in this row.
    first_id: int = 1
    # The head before this row.
    parent: int = 0
    changes: tuple[HandChange, ...] = ()
    # Log lines that are not entries of a hand.
    remarks: tuple[LogLine, ...] = ()
    # Entries, by id, that this row "corrected" or had "withdrawn".
    strikes: dict[int, LineStatus] = field(default_factory=dict)
    # For an undo to put back: settings as they were, and the question that was answered.
    old_settings: dict[str, Any] = field(default_factory=dict)
    answered: Question | None = None


@dataclass(frozen=True, slots=True)
class Game:
    settings: TableSettings
    evening: Evening
    desk: Desk
    hand: Hand | None = None
    last: Hand | None = None

    @property
    def hands(self) -> list[Hand]:
        return [hand for hand in (self.last, self.hand) if hand]


class Store:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.rows = journal.last_row()

    def save(self, row: Row, hand: int, attachments: Sequence[Attachment], undoes: int | None = None) -> None:
        self.journal.append(self.rows + 1, hand, as_data(row), attachments, undoes)
        self.rows += 1

    def row(self, number: int) -> Row:
        return self.read(Row, self.journal.row(number))

    def game(self, without_row: int = 0) -> Game:
        """The table as it stands, or as it would without its latest input."""
        evening = self.read(Evening, self.journal.latest("evening", but_for_row=without_row))
        hands = self.hands(evening.hands - 1, evening.hands, without_row)
        if evening.hands and evening.hands not in hands:
            raise self.journal.damaged(f"hand {evening.hands} is missing")
        return Game(
            self.read(TableSettings, self.journal.latest("settings")),
            evening,
            self.row(self.rows).desk,
            hands.get(evening.hands),
            hands.get(evening.hands - 1),
        )

    def hands(self, first: int, last: int, without_row: int = 0) -> dict[int, Hand]:
        hands: dict[int, Hand] = {}
        for row, undone in self.rows_of_hands(first, last):
            if undone or row.desk.head == without_row != row.parent:
                continue
            for change in row.changes:
                if first <= change.number <= last and (change.start or change.number in hands):
                    hands[change.number] = after_change(hands, change)
        return hands

    def rows_of_hands(self, first: int, last: int) -> Iterable[tuple[Row, bool]]:
        """A hand can still be changed during the next, so that one's rows come too."""
        return ((self.read(Row, body), undone) for body, undone in self.journal.rows_of_hands(first, last + 1))

    def all(self, shape: type[T], kind: str) -> list[T]:
        return [self.read(shape, data) for data in self.journal.attachments(kind)]

    def read(self, shape: type[T], data: Any) -> T:
        try:
            found: T = _adapter(shape).validate_python(data)  # type: ignore[arg-type]
        except ValidationError:
            raise self.journal.damaged(f"a {shape.__name__} record cannot be read") from None
        return found


def as_data(record: object) -> Any:
    return _adapter(type(record)).dump_python(record, exclude_defaults=True)  # type: ignore[arg-type]


def attach(kind: str, record: object, hand: int = 0) -> Attachment:
    """Settings and the evening are kept whole, so that a changed default cannot change them."""
    return Attachment(kind, hand, _adapter(type(record)).dump_python(record))  # type: ignore[arg-type]


def with_questions(desk: Desk, questions: Iterable[Question]) -> Desk:
    return replace(desk, questions=tuple(questions))


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
