"""When the pot went, and to whom. The chips need no counting: it has gone when most of those in play have."""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from dealer_assist.inference import odds
from dealer_assist.inference.cloth import Arrival, Cloth
from dealer_assist.inference.layout import Zone


class Sweep(NamedTuple):
    t: float = math.inf
    fits: Mapping[int, float] = {}  # how well each seat fits the way that it went, beside the best
    whole: bool = False  # all of it was seen to go one way
    to: complex | None = None

    @property
    def seen(self) -> bool:
        return self.t < math.inf

    def fit(self, seat: int) -> float:
        return self.fits.get(seat, 1.0)


def sweep_of(cloth: Cloth, played_at: float) -> Sweep:
    """The first since the hand was last known to be in play. The next hand's antes do not undo it."""
    reach, stakes, t = odds.MOVE_TAKES * cloth.slow, cloth.stakes, math.inf
    pushes: list[tuple[float, complex, list[complex]]] = []  # how many chips, from where, and their ends
    counts = dict.fromkeys(stakes, 1.0)  # a heap that is moved lands as one
    for chips in _handfuls([chip for chip in stakes if played_at < chip.left < math.inf], reach / 2):
        began, ended, ends = chips[0].left, chips[-1].left, _ends_of(chips, cloth)
        lying = [chip for chip in stakes if chip.t < ended + reach and chip.left > ended and not chip.unwatched]
        at_a_seat = bool(ends) and not cloth.layout.where(_middle_of(ends)).is_in_play
        at_a_seat &= 2 * sum(chip.before in chips for chip in lying) <= len(chips)  # the pot may be kept before a seat
        gone = cloth.t > ended + reach and all(chip.t < began for chip in lying)
        count = sum(counts[chip] for chip in chips if chip.t < t or counts[chip] > 1)
        if not (at_a_seat or gone):
            landed = [chip for chip in lying if chip.t > began]
            counts |= {chip: max(count / len(landed), 1) for chip in landed}
        elif count:
            pushes.append((count, _middle_of([chip.where.at for chip in chips]), ends))
            stay = sum(counts[chip] for chip in lying if chip.t < began or chip.where.zone is Zone.MIDDLE)
            t = min(t, began) if sum(push[0] for push in pushes) > odds.MOST_OF_THE_POT * stay else t
    if t == math.inf:
        return Sweep()
    if played_on := _played_on(cloth, t + reach):
        return sweep_of(cloth, played_on)
    least = odds.A_SHARE_OF_THE_POT * max(push[0] for push in pushes)
    ways = [(start, _middle_of(ends), len(ends)) for count, start, ends in pushes if ends and count >= least]
    if not ways:
        return Sweep(t)
    fits = [cloth.layout.pushed_to(*way) for way in ways]
    whole = any(all(each[seat] > odds.POT_AGREES for each in fits) for seat in cloth.layout.homes)
    return Sweep(t, {seat: max(each[seat] for each in fits) for seat in cloth.layout.homes}, whole, ways[0][1])


def _played_on(cloth: Cloth, t: float) -> float | None:
    """When there were more bets or cards, before those then on the table were cleared. So it was no pot that went."""
    left = sorted(card.left for card in (*cloth.backs, *cloth.faces) if card.t < t < card.left and card.real > 0.5)
    cleared_at = min(left[len(left) * 3 // 4], cloth.t) if left else t
    plays = [at for at in cloth.plays(drawn=True) if t < at < cleared_at - odds.MOVE_TAKES]
    return plays[1] if plays[1:] else None


def _handfuls(gone: Sequence[Arrival], gap: float) -> Iterator[list[Arrival]]:
    chips: list[Arrival] = []
    for chip in sorted(gone, key=lambda chip: chip.left):
        if chips and chip.left - chips[-1].left > gap:
            yield chips
            chips = []
        chips.append(chip)
    yield from [chips] * bool(chips)


def _ends_of(chips: Sequence[Arrival], cloth: Cloth) -> list[complex]:
    """Where they were seen to go. That says nothing if the cards were cleared away with them."""
    ends = [chip.toward for chip in chips if chip.toward is not None]
    landed = [chip.where.at for chip in cloth.chips if chip.before in chips and not chip.is_a_stake]
    agreeing = [at for at in landed if not ends or abs(at - _middle_of(ends)) < odds.SEAT_REACH]
    if not agreeing and len(landed) >= len(ends):
        return []  # as many were seen to land somewhere else
    ends += agreeing * odds.SEEN_TO_LAND
    cleared = [
        card.toward
        for card in (*cloth.faces, *cloth.backs)
        if card.toward is not None and abs(card.left - chips[0].left) < odds.ONE_MORE
    ]
    return [] if ends and len(cleared) > 2 and abs(_middle_of(cleared) - _middle_of(ends)) < 1 else ends


def _middle_of(points: Sequence[complex]) -> complex:
    return complex(median(at.real for at in points), median(at.imag for at in points))
