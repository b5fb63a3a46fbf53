"""A floor call: the rulings that fit the hand, and a record of what the floor decided."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from dealer_assist.floor.guide import Advice, advise
from dealer_assist.floor.notes import FloorError, keep, kept
from dealer_assist.floor.situations import SITUATIONS
from dealer_assist.rules import (
    DECK,
    RULINGS,
    HandState,
    Impossible,
    Offer,
    Refusal,
    Rulebook,
    fitting_lines,
    parse_line,
    step,
)
from dealer_assist.table.entries import Result
from dealer_assist.table.stakes import rules_of
from dealer_assist.table.table import Table

LONGEST_NOTE = 160


@dataclass(frozen=True)
class Fit:
    """A line that the engine would carry out now for these seats, and what the guide says will follow."""

    advice: Advice
    line: str
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Incident:
    """It names no card. Those are in the log, which knows when they may be shown."""

    hand: int
    kind: Literal["ruling", "overruling"]
    title: str
    remedy: str = ""
    source: str = ""
    note: str = ""
    entries: Sequence[int] = ()


def book_in_play(table: Table) -> Rulebook:
    return (table.state.rules if table.in_hand and table.state else rules_of(table.settings)).book


def rulings_that_fit(table: Table) -> list[Fit]:
    if not (state := table.state):
        return []
    seats: dict[tuple[str, str, str], list[int]] = {}
    found: dict[tuple[str, str, str], Advice] = {}
    for offer in fitting_lines(state):
        for seat in offer.seats or (0,):
            if advice := _advice(table, offer.ruling, _foreseen(state, offer, seat)):
                key = advice.situation.name, advice.key, offer.line
                found[key] = advice
                seats.setdefault(key, []).extend([seat] if seat else [])
    return [Fit(advice, key[2], tuple(seats[key])) for key, advice in found.items()]


def overrulings_that_fit(table: Table) -> list[Offer]:
    return [offer for offer in fitting_lines(table.state) if offer.overrule] if table.state else []


def apply_ruling(table: Table, line: str, expected: Advice, t: float) -> Advice:
    """Carries out the line, and returns the advice for what the engine then did."""
    result = _accepted(table.submit(line, t, "typed"))
    made = (
        _advice(table, call.fields["situation"], call.fields["now"]) for call in result.calls if call.call == "ruling"
    )
    advices = [advice for advice in made if advice]
    advice = expected if expected in advices or not advices else advices[0]
    _record(table, Incident(table.hand_number, "ruling", *_summary(advice), entries=result.ids), t)
    return advice


def record_ruling(table: Table, advice: Advice, hand: int, t: float) -> None:
    """For a judgement call, which moves no card or chip."""
    result = _accepted(table.submit(f"note Floor: {advice.situation.title}", t, "typed"))
    _record(table, Incident(hand, "ruling", *_summary(advice), entries=result.ids), t)


def overrule(table: Table, title: str, line: str, note: str, hand: int, t: float) -> None:
    if not (note := " ".join(note.split())):
        raise FloorError("An overruling needs a note that says why.")
    if len(note) > LONGEST_NOTE:
        raise FloorError(f"A note can have at most {LONGEST_NOTE} characters.")
    result = _accepted(table.submit(line, t, "typed", note=note))
    _record(table, Incident(hand, "overruling", title, note=note, entries=result.ids), t)


def incidents(table: Table) -> list[tuple[float, Incident]]:
    """Each with its time, oldest first."""
    return [(note.clock, Incident(**note.data)) for note in kept(table, "incident")]


def _summary(advice: Advice) -> tuple[str, str, str]:
    return advice.situation.title, advice.now, advice.source


def _record(table: Table, incident: Incident, t: float) -> None:
    keep(table, "incident", asdict(incident), t)


def _accepted(result: Result) -> Result:
    if not result.ok:
        raise FloorError(result.calls[0].text)
    return result


def _advice(table: Table, ruling: str, now: str | None) -> Advice | None:
    """The guide's entry for that remedy of the engine's, or else for the ruling's first case."""
    book = table.state.rules.book if table.state else book_in_play(table)
    candidates = (
        advice
        for situation in SITUATIONS.values()
        if situation.number in RULINGS[ruling].rows
        for advice in advise(situation, book, table.view().tournament)
    )
    return next((each for each in candidates if each.ruling == ruling and now in (None, each.now)), None)


def _foreseen(state: HandState, offer: Offer, seat: int) -> str | None:
    """The remedy that the line would bring, unless that hangs on an amount."""
    for card in () if "{amount}" in offer.line else DECK:
        try:
            _, calls = step(state, parse_line(offer.line.format(seat=seat, card=card)))
        except Impossible:
            continue
        except Refusal:
            break
        return next((call.fields["now"] for call in calls if call.fields.get("situation") == offer.ruling), None)
    return None
