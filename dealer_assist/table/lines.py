"""Which typed line does what. A line that is none of the table's own is an event of the hand."""

import difflib
import os
import re
from collections.abc import Callable
from pathlib import Path

from dealer_assist.rules import Deal, Impossible, Unreadable, parse_line
from dealer_assist.table import corrections, history, hosting, oversight, questions
from dealer_assist.table.draft import Draft
from dealer_assist.table.entries import Input
from dealer_assist.table.evening import RefusedError
from dealer_assist.table.outcomes import transfer
from dealer_assist.table.play import deal, enter_event
from dealer_assist.table.secrecy import Secrets
from dealer_assist.table.settle_up import settle_up
from dealer_assist.table.undo import undo
from dealer_assist.table.view import LedgerLine, Settlement
from dealer_assist.text_files import write_text

LONGEST_LINE = 1000
HELP = """\
A hand: deal · 3 Ks · 3 bring-in, complete, check, call, bet [N], raise [N], all-in, fold
Showdown: 3 show Ah Kd 9c · 3 muck · award 3 · pot 120
Slips: 3 exposed Ks · 3 off-table Ks · 3 absent · 3 picked-up · common 6h · misdeal · void
Putting right: undo · log · correct ID LINE · withdraw ID · answer ID CHOICE · again
Players: 4 join 100 Dora · 4 rebuy 100 · 4 sit-out · 4 sit-in · 4 move 7 · 4 name Dora · 4 count 87 · 4 leave
The evening: game razz · set ante=2 · dealer 3, house or rotate · settle · export FILE · close · new-evening
The floor: freeze · resume · reveal · conceal · lock · note TEXT · overrule LINE # NOTE · last LINE"""

_TWO_WORDS = re.compile(r"^(\d+ )?(sit|cash|re|new)[ _-]?(out|in|buy|evening)\b", re.IGNORECASE)
_SHAPE = re.compile(r"(?:([0-9]{1,3}) )?(\S*) ?(.*)")


class SecondCardError(RefusedError):
    """One card twice."""

    def __init__(self, given: Input, cause: Impossible) -> None:
        super().__init__(str(cause) if cause.holder else "That card has been seen already in this hand")
        self.given, self.cause = given, cause


def tidy(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise RefusedError(f"That line is longer than the limit of {LONGEST_LINE:,} characters")
    # Undecodable input arrives as lone surrogates, which nothing downstream can print.
    line = " ".join(line.replace("\ufeff", "").encode(errors="replace").decode().split())
    return _TWO_WORDS.sub(
        lambda found: f"{found[1] or ''}{found[2]}-{found[3]}".lower().replace("re-buy", "rebuy"), line
    )


def carry_out(draft: Draft, given: Input) -> None:
    draft.line = line = tidy(given.line)
    shape = _SHAPE.fullmatch(line)
    seat, word, rest = (shape[1], shape[2].lower(), shape[3]) if shape else (None, "", "")
    if seat and word in _SEAT_LINES:
        _SEAT_LINES[word](draft, int(seat), rest)
    elif not seat and word in _TABLE_LINES:
        _TABLE_LINES[word](draft, rest)
    elif not seat and word in _BARE_LINES and not rest:
        _BARE_LINES[word](draft)
    elif word in _SEAT_LINES or word in _TABLE_LINES or word in _BARE_LINES:
        why = "goes after a seat number" if word in _SEAT_LINES else "is not used that way"
        raise RefusedError(f"'{word}' {why}. Type 'help' for examples")
    else:
        _play(draft, given, line, word)


def settlement(draft: Draft) -> Settlement:
    return settle_up(draft.evening, draft.store.all(LedgerLine, "ledger"), draft.settings.chip)


def _say_again(draft: Draft) -> None:
    hand, said = draft.hand, []
    secrets = Secrets.of(hand)
    for entry in reversed(hand.entries if hand else ()):
        if said := [call.text for call in secrets.calls(entry.calls) if not call.quiet]:
            break
    said += [question.text for question in draft.desk.questions]
    draft.say("again", " ".join(map(_sentence, said)) or "Nothing has been called yet")


def _play(draft: Draft, given: Input, line: str, word: str) -> None:
    try:
        event = parse_line(line)
    except Unreadable:
        known = [*_SEAT_LINES, *_TABLE_LINES, *_BARE_LINES]
        if close := difflib.get_close_matches(word, known, n=1, cutoff=0.75):
            raise RefusedError(f"Did you mean '{close[0]}'? Type 'help' for examples") from None
        raise
    try:
        deal(draft, given) if isinstance(event, Deal) else enter_event(draft, event, given)
    except Impossible as error:
        raise SecondCardError(given, error) from None


def _id_and_rest(words: str, example: str, needs_rest: bool = True) -> tuple[int, str]:
    id, _, rest = words.removeprefix("#").partition(" ")
    if not re.fullmatch(r"[0-9]{1,12}", id) or bool(rest) != needs_rest:
        raise RefusedError(f"Write that as '{example}'")
    return int(id), rest


def _answer(draft: Draft, id: int | None, words: str) -> None:
    for line in questions.choose(draft, id, words):
        carry_out(draft, line)


def _undo(draft: Draft) -> None:
    if draft.calls or not draft.alone:
        raise RefusedError("'undo' goes on a line of its own")
    undo(draft)


def _overrule(draft: Draft, words: str) -> None:
    line, _, note = words.partition("#")
    if draft.note or not line.strip() or not note.strip():
        raise RefusedError("Write that as 'overrule 3 kill # the reason'")
    draft.note = note.strip()
    carry_out(draft, Input(line))


def _log(draft: Draft) -> None:
    secrets = Secrets.of(draft.hand, draft.desk.revealed_hand)
    lines = history.in_force(draft.last, Secrets()) if draft.last else ()
    lines += history.in_force(draft.hand, secrets) if draft.hand else ()
    draft.show("log", "\n".join(f"{line.id:>5}  {line.text}" for line in lines) or "Nothing has been entered yet")


def _settle(draft: Draft) -> None:
    found = settlement(draft)
    payments = [{"from": each.payer, "to": each.payee, "amount": each.amount} for each in found.payments]
    draft.show("settlement", found.text, gap=None if found.uncounted else found.gap, payments=payments)


def _close(draft: Draft) -> None:
    hosting.close(draft)
    _settle(draft)


def _export(draft: Draft, words: str) -> None:
    try:
        path = Path(words.strip("\"'")).expanduser()
    except RuntimeError:
        path = Path(words)
    if os.path.lexists(path):
        raise RefusedError(f"There is a file {path} already. Choose another name")
    if path.suffix.lower() == ".csv":
        # Without the mark, Excel misreads names with accents.
        write_text(path, settlement(draft).csv, encoding="utf-8-sig")
    elif path.suffix.lower() == ".phhs":
        write_text(path, history.as_phh(draft.store, draft.evening.hands))
    else:
        raise RefusedError("Export the ledger to a file that ends in .csv, or the hands to one that ends in .phhs")
    draft.show("notice", f"Saved {path}")


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else text + "."


_SEAT_LINES: dict[str, Callable[[Draft, int, str], None]] = {
    "join": hosting.join,
    "leave": hosting.leave,
    "sit-out": hosting.sit_out,
    "sit-in": hosting.sit_in,
    "move": hosting.move,
    "name": hosting.rename,
    "rebuy": hosting.rebuy,
    "cash-out": hosting.cash_out,
    "count": hosting.count,
    "pay": hosting.pay,
}
_TABLE_LINES: dict[str, Callable[[Draft, str], None]] = {
    "correct": lambda draft, words: corrections.correct(draft, *_id_and_rest(words, "correct 12 3 Ks")),
    "withdraw": lambda draft, words: corrections.withdraw(draft, _id_and_rest(words, "withdraw 12", False)[0]),
    "recheck": lambda draft, words: questions.recheck(draft, _id_and_rest(words, "recheck 12", False)[0]),
    "answer": lambda draft, words: _answer(draft, *_id_and_rest(words, "answer 12 1")),
    "transfer": lambda draft, words: transfer(draft, _id_and_rest(words, "transfer 7", False)[0] if words else None),
    "last": lambda draft, words: enter_event(draft, parse_line(words), Input(words), in_last_hand=True),
    "game": hosting.choose_game,
    "set": hosting.set_keys,
    "dealer": hosting.choose_dealer,
    "overrule": _overrule,
    "note": oversight.note,
    "export": _export,
}
_BARE_LINES: dict[str, Callable[[Draft], None]] = {
    "undo": _undo,
    "confirm": lambda draft: _answer(draft, None, ""),
    "again": _say_again,
    "log": _log,
    "help": lambda draft: draft.show("help", HELP),
    "settle": _settle,
    "close": _close,
    "freeze": oversight.freeze,
    "resume": oversight.resume,
    "reveal": oversight.reveal,
    "conceal": oversight.conceal,
    "lock": oversight.lock,
    "unlock": oversight.unlock,
}
