"""What the floor does to a table."""

from dataclasses import replace

from dealer_assist.table.draft import Draft
from dealer_assist.table.evening import RefusedError


def freeze(draft: Draft) -> None:
    if draft.desk.frozen:
        raise RefusedError("Play is stopped already")
    draft.desk = replace(draft.desk, frozen=True)
    draft.record("floor", "Floor, please. Hold the action", cancels=True)


def resume(draft: Draft) -> None:
    if not draft.desk.frozen:
        raise RefusedError("Play is not stopped")
    draft.desk = replace(draft.desk, frozen=False, revealed_hand=None)
    draft.record("floor", "Play on")


def reveal(draft: Draft) -> None:
    if not draft.in_play:
        raise RefusedError("No hand is in play, so no folded cards are hidden")
    draft.desk = replace(draft.desk, revealed_hand=draft.in_play.number)
    draft.record("floor", "The floor is showing the folded up-cards")


def conceal(draft: Draft) -> None:
    draft.desk = replace(draft.desk, revealed_hand=None)
    draft.record("floor", "The folded up-cards are hidden again")


def lock(draft: Draft) -> None:
    draft.desk = replace(draft.desk, locked=True)
    draft.record("floor", "The rulebook is locked")


def unlock(draft: Draft) -> None:
    if draft.settings.tournament:
        raise RefusedError("The rulebook stays locked throughout a tournament")
    draft.desk = replace(draft.desk, locked=False)
    draft.record("floor", "The rulebook is unlocked")


def note(draft: Draft, words: str) -> None:
    if not words:
        raise RefusedError("Write that as 'note Seat 3 was warned'")
    draft.record("floor", words, quiet=True)
