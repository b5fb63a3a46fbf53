"""Amounts of money as people write them, and as a dealer cuts them out."""

import re
from collections.abc import Iterable
from decimal import Decimal

from dealer_assist.rules import money_text

LARGEST = Decimal(10) ** 12
FINEST = Decimal("0.0001")
USUAL_CHIPS = tuple(Decimal(chip) for chip in ("0.05", "0.25", 1, 5, 25, 100, 500, 1000, 5000, 25000))

_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?", re.ASCII)
_PLAIN = re.compile(r"\d+(?:[.,]\d*)?|[.,]\d+", re.ASCII)


def read_amount(value: object) -> Decimal:
    """Raises ValueError, with the cause, unless the value is plainly an amount of zero or more."""
    if isinstance(value, str):
        amount = _read_words(value)
    elif isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        amount = Decimal(str(value)) if isinstance(value, float) else Decimal(value)
    else:
        raise ValueError("it must be a number")
    if not amount.is_finite() or amount > LARGEST:
        raise ValueError(f"it must be at most {LARGEST:,}")
    if amount < 0:
        raise ValueError("it cannot be negative")
    if amount != amount.quantize(FINEST):
        raise ValueError("it can have at most four decimal places")
    return Decimal(money_text(abs(amount).quantize(FINEST)))


def chips_text(amount: Decimal) -> str:
    """For the eye, with its thousands parted: 1,250 and 0.50."""
    _, point, fraction = money_text(amount).partition(".")
    return f"{'-' * (amount < 0)}{int(abs(amount)):,}{point}{fraction}"


def pot_name(index: int, pots: int) -> str:
    if index == 0:
        return "Main pot" if pots > 1 else "Pot"
    return "Side pot" if pots == 2 else f"Side pot {index}"


def in_chips(amount: Decimal, denominations: Iterable[Decimal]) -> tuple[tuple[Decimal, int], ...]:
    """How a dealer would cut the amount out: the largest chips first."""
    piles = []
    for denomination in sorted(denominations, reverse=True):
        count, amount = divmod(amount, denomination)
        if count:
            piles.append((denomination, int(count)))
    return (*piles, (amount, 1)) if amount else tuple(piles)


def _read_words(text: str) -> Decimal:
    digits = " ".join(text.replace("’", "'").split()).strip("$€£¥ ")
    if digits.startswith(("-", "−")):
        raise ValueError("it cannot be negative")
    if grouped := _GROUPED.fullmatch(digits):
        mark, fraction = grouped[1], grouped[2]
        if mark in ",." and digits.count(mark) == 1 and fraction is None:
            raise ValueError(f"{digits} can be read two ways; write it without a thousands separator")
        whole = digits[: grouped.start(2) - 1] if fraction else digits
        return Decimal(f"{whole.replace(mark, '')}.{fraction or 0}")
    if not _PLAIN.fullmatch(digits):
        raise ValueError(f"“{text[:30]}” is not a number")
    return Decimal(digits.replace(",", "."))
