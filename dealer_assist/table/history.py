"""Looking back: the log of a hand, its steps, and the evening's hands as PHH."""

from collections.abc import Iterator
from dataclasses import replace

from dealer_assist.table.entries import Entry
from dealer_assist.table.evening import RefusedError
from dealer_assist.table.hand import Hand
from dealer_assist.table.outcomes import Record
from dealer_assist.table.secrecy import Secrets, blank
from dealer_assist.table.store import Store
from dealer_assist.table.view import Call, HandSummary, LineStatus, LogLine, Option, SeatView, View


def entry_line(entry: Entry, hand: int, secrets: Secrets) -> LogLine:
    line = LogLine(
        id=entry.id,
        hand=hand,
        t=entry.t,
        clock=entry.clock,
        origin=entry.origin,
        line=entry.line,
        text=entry.text,
        calls=tuple(call.text for call in secrets.calls(entry.calls) if _adds_to(entry, call)),
        kind=entry.kind,
        seat=entry.seat,
        cards=entry.cards,
        alternatives=tuple(Option(label, f"correct {entry.id} {line}") for label, line in entry.alternatives),
        correctable=entry.kind != "deal",
        note=entry.note,
    )
    return secrets.line(line)


def _adds_to(entry: Entry, call: Call) -> bool:
    repeats_it = call.call in ("action", "deal") and call.call == entry.kind and call.fields.get("seat") == entry.seat
    return not (call.quiet or call.call == "turn" or repeats_it)


def in_force(hand: Hand, secrets: Secrets) -> tuple[LogLine, ...]:
    return tuple(entry_line(entry, hand.number, secrets) for entry in hand.entries)


def full_log(store: Store, number: int, hidden: Secrets, current: int) -> tuple[LogLine, ...]:
    """All that happened in a hand, as it was first entered, with what became of it."""
    secrets = hidden if number >= current else Secrets()
    lines: list[LogLine] = []
    strikes: dict[int, LineStatus] = {}
    # Corrections made during the next hand belong to both hands' logs.
    for row, undone in store.rows_of_hands(number if number > 1 else 0, number):
        changes = [change for change in row.changes if change.number == number]
        entries = [entry for change in changes for entry in change.entries if entry.id >= row.first_id]
        new = [entry_line(entry, number, secrets) for entry in entries]
        new += [secrets.line(line) for line in row.remarks if line.hand == number or changes]
        lines += [replace(line, status="undone") if undone else line for line in new]
        strikes |= {} if undone else row.strikes
    struck = (replace(line, status=strikes[line.id]) if line.id in strikes else line for line in lines)
    return tuple(sorted(map(_settled, struck), key=lambda line: line.id))


def summaries(store: Store, first: int, last: int) -> list[HandSummary]:
    found = (store.journal.latest("summary", number) for number in range(max(first, 1), last + 1))
    return [store.read(HandSummary, data) for data in found if data]


def steps(store: Store, number: int) -> list[View]:
    if not (data := store.journal.latest("record", number)):
        raise RefusedError(f"There is no finished hand {number}")
    hand = store.hands(number, number)[number]
    log = tuple(replace(line, correctable=False, alternatives=()) for line in in_force(hand, Secrets()))
    seats: dict[int, SeatView] = {}
    views: list[View] = []
    for count, (step, entry) in enumerate(zip(store.read(Record, data).steps, hand.entries, strict=True), 1):
        seats |= {seat.number: seat for seat in step.seats}
        said = tuple(call for call in entry.calls if not call.quiet)
        views.append(
            replace(
                step,
                seats=tuple(seats.values()),
                latest=said,
                calls=(*(views[-1].calls if views else ()), *said),
                log=log[:count],
                denominations=hand.start.denominations,
            )
        )
    return views


def as_phh(store: Store, last: int) -> str:
    return "\n".join(_sections(store, last))


def _sections(store: Store, last: int) -> Iterator[str]:
    for number in range(1, last + 1):
        if data := store.journal.latest("record", number):
            why = " ".join(data.get("why_no_phh", "").split())
            yield f"[{number}]\n{data['phh']}" if data.get("phh") else f"# Hand {number} is left out: {why}\n"


def _settled(line: LogLine) -> LogLine:
    if line.status == "in_force":
        return line
    # Down cards that were entered by mistake were never tabled.
    if line.kind == "show" or (line.kind == "correction" and " show " in line.line):
        return replace(blank(line, "A hand, shown"), calls=())
    return replace(line, correctable=False, alternatives=())
