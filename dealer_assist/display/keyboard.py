"""What a dealer at the keyboard may leave out."""

import re

from dealer_assist.display.controls import ACTS_BY_KEY, CARD, due_seat
from dealer_assist.table.view import View

SEAT_WORDS = ("fold", "check", "call", "bet", "raise", "complete", "bring-in", "all-in")


def whole_line(typed: str, view: View) -> str:
    """Supplies the seat that a dealer at the keyboard would not bother to type."""
    words = typed.lower().split()
    if len(words) == 1 and re.fullmatch(CARD, words[0]) and (seat := due_seat(view)):
        return f"{seat.number} {typed}"
    if words and view.turn is not None:
        keyed = [option.line for option in view.options if option.act in ACTS_BY_KEY.get(words[0], ())]
        if keyed and len(words) == 1:
            return keyed[0]
        if words[0] in SEAT_WORDS:
            return f"{view.turn} {typed}"
    return typed
