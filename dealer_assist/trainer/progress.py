"""Each student's answers and auditions, kept in one SQLite file that is only ever added to."""

import sqlite3
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from typing import Any, TypeVar

from dealer_assist.errors import DealerAssistError
from dealer_assist.folders import user_folder

T = TypeVar("T")
VERSION = 1
LONGEST_NAME = 40
LIMIT_BYTES = 50_000_000
DEFAULT_STUDENT = "Student"

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS student (id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL, book TEXT NOT NULL, seen INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS attempt (student INTEGER NOT NULL REFERENCES student, at REAL NOT NULL,
    kind TEXT NOT NULL, trap TEXT NOT NULL, game TEXT NOT NULL, book TEXT NOT NULL, level INTEGER NOT NULL,
    correct INTEGER NOT NULL, seconds REAL NOT NULL, in_time INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS attempt_by_student ON attempt (student);
CREATE TABLE IF NOT EXISTS audition (student INTEGER NOT NULL REFERENCES student, at REAL NOT NULL,
    game TEXT NOT NULL, book TEXT NOT NULL, hands INTEGER NOT NULL, calls INTEGER NOT NULL,
    correct INTEGER NOT NULL, seconds_per_call REAL NOT NULL, hands_per_hour REAL NOT NULL);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class ProgressError(DealerAssistError):
    pass


@dataclass(frozen=True)
class Student:
    name: str
    game: str
    book: str


@dataclass(frozen=True)
class Attempt:
    at: float
    kind: str
    trap: str
    game: str
    book: str
    level: int
    correct: bool
    seconds: float
    in_time: bool


@dataclass(frozen=True)
class AuditionResult:
    at: float
    game: str
    book: str
    hands: int
    calls: int
    correct: int
    seconds_per_call: float
    hands_per_hour: float


Result = TypeVar("Result", Attempt, AuditionResult)
Record = TypeVar("Record", Student, Attempt, AuditionResult)
_TABLES = {Attempt: "attempt", AuditionResult: "audition"}


def tidy_name(name: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", name).split())
    if not tidy:
        raise ProgressError("A student needs a name.")
    if len(tidy) > LONGEST_NAME:
        raise ProgressError(f"A student's name can have at most {LONGEST_NAME} letters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidy):
        raise ProgressError("A student's name cannot hold control characters.")
    return tidy


class Progress:
    """Opens the file for each use, so the window and a terminal can share it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_folder() / "progress.sqlite3"

    def students(self) -> list[Student]:
        """The one who practised last comes first."""
        with self._open() as store:
            rows = store.execute("SELECT name, game, book FROM student ORDER BY seen DESC")
            return [_record(Student, row) for row in rows]

    def enrol(self, name: str, game: str, book: str) -> None:
        """Adds a student, or remembers what a known one chose. Letter case does not make a new student."""
        name = tidy_name(name)
        with self._open() as store:
            store.execute(
                "INSERT INTO student (name, folded, game, book, seen)"
                " VALUES (?, ?, ?, ?, (SELECT coalesce(max(seen), 0) + 1 FROM student))"
                " ON CONFLICT (folded) DO UPDATE"
                " SET game = excluded.game, book = excluded.book, seen = excluded.seen",
                (name, name.casefold(), game, book),
            )

    def record(self, name: str, *results: Attempt | AuditionResult) -> None:
        name = tidy_name(name)
        with self._open() as store:
            for result in results:
                table, values = _TABLES[type(result)], astuple(result)
                store.execute(
                    "INSERT OR IGNORE INTO student (name, folded, game, book, seen) VALUES (?, ?, ?, ?, 0)",
                    (name, name.casefold(), result.game, result.book),
                )
                store.execute(
                    f"INSERT INTO {table} SELECT id{', ?' * len(values)} FROM student WHERE folded = ?",
                    (*values, name.casefold()),
                )

    def attempts(self, name: str) -> list[Attempt]:
        return self._results(Attempt, name)

    def auditions(self, name: str) -> list[AuditionResult]:
        return self._results(AuditionResult, name)

    def _results(self, kind: type[Result], name: str) -> list[Result]:
        with self._open() as store:
            rows = store.execute(
                f"SELECT * FROM {_TABLES[kind]}"
                " WHERE student = (SELECT id FROM student WHERE folded = ?) ORDER BY rowid",
                (tidy_name(name).casefold(),),
            )
            return [_record(kind, row[1:]) for row in rows]

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > LIMIT_BYTES:
                raise ProgressError(f"{self.path} is larger than the limit of {LIMIT_BYTES // 10**6} MB. Move it away.")
            with closing(sqlite3.connect(self.path, timeout=2)) as store:
                self._prepare(store)
                with store:
                    yield store
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            raise ProgressError(f"Progress cannot be kept in {self.path}: {error}.") from error

    def _prepare(self, store: sqlite3.Connection) -> None:
        (version,) = store.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise ProgressError(
                f"{self.path} was written by a newer Dealer Assist (format {version}; this one reads {VERSION})."
            )
        if version == 0:
            store.executescript(_SCHEMA)


def _record(kind: type[Record], row: tuple[Any, ...]) -> Record:
    """SQLite has no checksums and lets any column hold any type, so damage can get this far."""
    types = [field.type for field in fields(kind)]
    if [type(value) for value in row] != [int if each is bool else each for each in types]:
        raise sqlite3.DatabaseError("a record in it is damaged")
    values: list[Any] = [bool(value) if each is bool else value for each, value in zip(types, row, strict=True)]
    return kind(*values)


class Notebook:
    """The progress of the student who is practising. Trouble with the file is told once and stops nobody."""

    def __init__(self, warn: Callable[[str], object], progress: Progress | None = None) -> None:
        self._warn, self._progress = warn, progress or Progress()
        self._warned = False
        self.name = next((student.name for student in self.students()), DEFAULT_STUDENT)

    def students(self) -> list[Student]:
        return self._safely(self._progress.students) or []

    def choose(self, name: str | None, game: str, book: str) -> None:
        name = self.name if name is None else tidy_name(name)
        self.name = next((s.name for s in self.students() if s.name.casefold() == name.casefold()), name)
        self._safely(lambda: self._progress.enrol(name, game, book))

    def record(self, *results: Attempt | AuditionResult) -> None:
        self._safely(lambda: self._progress.record(self.name, *results))

    def attempts(self) -> list[Attempt]:
        return self._safely(lambda: self._progress.attempts(self.name)) or []

    def auditions(self) -> list[AuditionResult]:
        return self._safely(lambda: self._progress.auditions(self.name)) or []

    def _safely(self, use: Callable[[], T]) -> T | None:
        try:
            return use()
        except ProgressError as error:
            if not self._warned:
                self._warned = True
                self._warn(f"{error} You can practise, but nothing will be saved.")
            return None
