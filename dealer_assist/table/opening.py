"""Beginning an evening, and taking one up again."""

import contextlib
import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from dealer_assist.rules import money_text
from dealer_assist.table import hosting
from dealer_assist.table.corrections import call_turn_again
from dealer_assist.table.draft import Draft
from dealer_assist.table.evening import Evening, RefusedError, unnamed
from dealer_assist.table.hand import Hand
from dealer_assist.table.journal import Journal, JournalError, JournalInUseError, journal_paths, next_path
from dealer_assist.table.play import next_dealer
from dealer_assist.table.settings import SeatSettings, TableSettings, check_seats
from dealer_assist.table.stakes import rules_of
from dealer_assist.table.store import Desk, Game, Row, Store, attach
from dealer_assist.table.view import LedgerLine


def begin(path: Path | None, settings: TableSettings) -> Store:
    check_seats(settings)
    rules_of(settings)
    evening, now = Evening.begin(settings), time.time()
    buy_ins = [LedgerLine(now, player.name, "buy_in", player.bought) for player in evening.players if player.bought]
    attachments = [attach("settings", settings), attach("file", settings), attach("evening", evening)]
    store = Store(Journal(path))
    try:
        store.save(Row(0.0, now, Desk()), 0, [*attachments, *(attach("ledger", line) for line in buy_ins)])
    except JournalError:
        store.journal.close()
        raise
    return store


def begin_in(folder: Path, settings: TableSettings) -> Store:
    for newest in journal_paths(folder)[:1]:
        try:
            Journal(newest, read_only=True).close()
        except JournalInUseError:
            raise
        except JournalError:
            pass  # a damaged journal is no reason not to begin another
    return begin(next_path(folder), settings)


def unfinished(folder: Path) -> Store | None:
    for newest in journal_paths(folder)[:1]:
        with contextlib.ExitStack() as cleanup:
            store = Store(cleanup.enter_context(contextlib.closing(Journal(newest))))
            if store.rows and not store.read(Evening, store.journal.latest("evening")).closed:
                cleanup.pop_all()
                return store
    return None


def playable(game: Game) -> Game:
    """If an upgrade cannot follow the hand in play to its end, the hand goes back to where it can."""
    hand = game.hand
    if not hand or hand.outcome:
        return game
    for count in range(len(hand.entries), 0, -1):
        with contextlib.suppress(RefusedError):
            shorter = Hand(hand.start, hand.entries[:count])
            if not shorter.state.over:
                return replace(game, hand=shorter)
    raise JournalError(f"Hand {hand.number} was begun under another version. Finish it there, or start a new evening")


def greet(draft: Draft) -> None:
    hands = draft.evening.hands
    where = f"in hand {hands}" if draft.in_play else f"after hand {hands}" if hands else "before the first hand"
    if (hand := draft.in_play) and draft.store.hands(hands, hands)[hands].entries != hand.entries:
        where += f", back at entry {hand.entries[-1].id}: this version cannot follow what came after it"
    draft.record("notice", f"Resumed {where}" + (". Play is stopped" if draft.desk.frozen else ""), resumed=True)
    call_turn_again(draft)
    for question in draft.desk.questions:
        choices = [choice.label for choice in question.choices]
        draft.calls.append(replace(draft.number("question", question.text, choices=choices), id=question.id))


def follow_file(draft: Draft, file: TableSettings) -> None:
    """Takes up what has been edited in the table file since it was last read. Chips are the journal's."""
    was = draft.store.read(TableSettings, draft.store.journal.latest("file"))
    if file == was:
        return
    draft.attachments.append(attach("file", file))
    if keys := {key: value for key, value in file if key != "seats" and value != getattr(was, key)}:
        hosting.configure(draft, keys)
    place_seats(draft, {seat.number: seat.at for seat in file.seats if seat.at})
    before = {seat.number: seat for seat in was.seats}
    for seat in file.seats:
        if seat.number not in before and seat.number not in draft.evening.seated and seat.stack != 0:
            hosting.join(draft, seat.number, f"{money_text(seat.stack) if seat.stack else ''} {seat.name}".strip())
    now = {seat.number: (seat.name, seat.stack) for seat in file.seats}
    if any(now.get(number) != (seat.name, seat.stack) for number, seat in before.items()):
        text = "The players and stacks are those of the unfinished evening, not the table file's"
        draft.record("notice", f"{text}. Type 'close' and start again to use the file's")


def place_seats(draft: Draft, places: Mapping[int, tuple[float, float]]) -> None:
    seats = {seat.number: dict(seat) for seat in draft.settings.seats}
    seats |= {number: seats.get(number, {"number": number}) | {"at": at} for number, at in places.items()}
    draft.settings = draft.settings.changed(seats=list(seats.values()))


def settings_now(game: Game) -> TableSettings:
    places = {seat.number: seat.at for seat in game.settings.seats}
    seated, dealer = game.evening.seated, game.evening.dealer
    if dealer not in seated:
        dealer = next_dealer(dealer, game.evening.rotate_dealer, list(seated), None)
    seats = tuple(
        SeatSettings.model_construct(
            number=number,
            name="" if player.name == unnamed(number) else player.name,
            stack=player.stack if player.first_buy_in is None else player.first_buy_in,
            at=places.get(number),
        )
        for number, player in seated.items()
    )
    now = {
        "seats": seats,
        "dealer": dealer,
        "rotate_dealer": game.evening.rotate_dealer,
    }
    return game.settings.model_copy(update=now)
