"""The table that a recorded hand was played at."""

import math
import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, TypeVar

from dealer_assist.basics.hints import closest, too_new
from dealer_assist.messages.amounts import ZERO, read_amount
from dealer_assist.messages.refusals import quoted
from dealer_assist.records.phh_files import EXTENSION_VERSION, VARIANTS, BadRecord
from dealer_assist.rules import Entrant, Post, Posts, Rulebook, Rules, Unreadable, make_rules

DEFAULT_BOOK = "wsop-live"
_UNKNOWN_STACK = Decimal(10) ** 14  # PHH writes it as inf
_BET_IN_CENTS = re.compile(r"cbr\s+([0-9]{1,15}\.[0-9]{1,8})\b")

T = TypeVar("T")
Fields = Mapping[str, Any]


def listed(fields: Fields, key: str, length: int | None = None) -> list[Any]:
    values = _required(fields, key)
    if not isinstance(values, list):
        raise BadRecord(f"{key} must be a list")
    if length is not None and len(values) != length:
        raise BadRecord(f"{key} has {len(values)} entries for {length} players")
    return values


def unknown_stacks(fields: Fields) -> list[bool]:
    return [stack == math.inf for stack in listed(fields, "starting_stacks")]


def turned_heads_up(each: list[T]) -> list[T]:
    """With two players, PHH lists the second one's ante and blind first."""
    return each[::-1] if len(each) == 2 else each


def entrants_of(fields: Fields) -> list[Entrant]:
    """In the record's order, which starts at the dealer's left."""
    stacks = [
        _UNKNOWN_STACK if unknown else _amount("starting_stacks", stack)
        for stack, unknown in zip(listed(fields, "starting_stacks"), unknown_stacks(fields), strict=True)
    ]
    count = len(stacks)
    antes = turned_heads_up([_amount("antes", ante) for ante in listed(fields, "antes", count)])
    if _trims_antes(fields) and len(set(antes)) > 1:  # the part of an ante that nobody matches is handed back
        matched = sorted(map(min, antes, stacks))[-2]
        antes = [min(ante, matched) for ante in antes]
    names = listed(fields, "players", count) if "players" in fields else [""] * count
    return [
        Entrant(seat, stack, str(name) or None, ante)
        for seat, stack, name, ante in zip(_seats(fields, count), stacks, names, antes, strict=True)
    ]


def rules_of(fields: Fields, entrants: list[Entrant], book: str | Rulebook | None) -> tuple[Rules, Posts]:
    """A book that is asked for wins over the one that the record names."""
    code = str(_required(fields, "variant")).strip().upper()
    if code not in VARIANTS:
        raise BadRecord(f"variant {quoted(code)} is not one that Dealer Assist plays; those are {', '.join(VARIANTS)}")
    game, betting = VARIANTS[code]
    small, big = (
        _amount(key, _required(fields, key))
        for key in (("small_bet", "big_bet") if betting == "fixed-limit" else ("min_bet", "min_bet"))
    )
    bring_in = _amount("bring_in", _required(fields, "bring_in")) if game.stud else ZERO
    blinds, late = _blinds(fields, entrants) if game.button else ({}, {})
    antes = [Decimal(entrant.ante or 0) for entrant in entrants]
    amounts = [small, big, bring_in, *blinds.values(), *late.values(), *antes, *_bets(fields)]
    ours = _extension(fields)
    choices = {} if book else ours.get("choices", {})
    table = make_rules(
        game,
        book or ours.get("rules", DEFAULT_BOOK),
        ante=max(antes, default=0),
        bring_in=bring_in,
        small_bet=small,
        big_bet=big,
        blinds=blinds.values(),
        betting=betting,
        chip=ours.get("chip", _smallest_chip([*amounts, *(Decimal(entrant.stack or 0) for entrant in entrants)])),
        overrides={**choices, "fold_without_bet": "final"},  # a record deals nothing to a seat that folded
        whole_antes=not _trims_antes(fields),
    )
    live = tuple(Post(seat, "missed_blind", amount) for seat, amount in late.items())
    return table, Posts(blind_seats=tuple(blinds), live=live)


def _blinds(fields: Fields, entrants: list[Entrant]) -> tuple[dict[int, Decimal], dict[int, Decimal]]:
    """By seat: the blinds and straddles in order, and the posts of late players, which PokerKit writes below zero."""
    key = "blinds_or_straddles"
    blinds, late = {}, {}
    for entrant, written in zip(turned_heads_up(entrants), listed(fields, key, len(entrants)), strict=True):
        if isinstance(written, int | Decimal) and str(written).startswith("-"):
            late[entrant.number] = _amount(key, -written)
        elif amount := _amount(key, written):
            blinds[entrant.number] = amount
    return blinds, late


def _bets(fields: Fields) -> list[Decimal]:
    return list(map(Decimal, _BET_IN_CENTS.findall(";".join(map(str, listed(fields, "actions"))))))


def _trims_antes(fields: Fields) -> bool:
    written = str(fields.get("ante_trimming_status", False)).strip().lower()
    if written not in ("true", "false"):
        raise BadRecord("ante_trimming_status must be true or false")
    return written == "true"


def _required(fields: Fields, key: str) -> Any:
    if key not in fields:
        likely = closest(key, fields, 0.8)
        raise BadRecord(f"{key} is missing" + (f"; is {quoted(likely)} meant for it?" if likely else ""))
    return fields[key]


def _amount(key: str, value: object) -> Decimal:
    try:
        return read_amount(value, decimal_marks=".")
    except Unreadable as error:
        raise BadRecord(f"{key}: {error}") from None


def _seats(fields: Fields, count: int) -> list[int]:
    if "seats" not in fields:
        return list(range(1, count + 1))
    written = [str(seat).strip() for seat in listed(fields, "seats", count)]
    if not all(seat.isascii() and seat.isdigit() and len(seat) < 4 for seat in written):
        raise BadRecord("seats must be whole numbers from 1 to 999")
    seats = [int(seat) for seat in written]
    if sum(seat > following for seat, following in zip(seats, seats[1:] + seats[:1], strict=True)) > 1:
        raise BadRecord("seats must rise clockwise from the dealer's left")
    return seats


def _extension(fields: Fields) -> Fields:
    ours = fields.get("_dealer_assist", {})
    if not (isinstance(ours, dict) and isinstance(ours.get("choices", {}), dict)):
        raise BadRecord("_dealer_assist is damaged")
    if ours.get("version", 1) not in range(1, EXTENSION_VERSION + 1):
        raise BadRecord(too_new("hand", str(ours["version"])[:40]))
    return ours


def _smallest_chip(amounts: list[Decimal]) -> Decimal:
    """A record does not say. Whole amounts mean chips of 1, and any others mean cents or finer."""
    places = max(len(format(amount, "f").partition(".")[2].rstrip("0")) for amount in set(amounts))
    return Decimal(1).scaleb(-max(2, places)) if places else Decimal(1)
