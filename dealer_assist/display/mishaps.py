"""The irregularities that fit the hand now, as controls: one for each ruling."""

from collections.abc import Sequence

from dealer_assist.display.controls import Control, control
from dealer_assist.rules import HandState, Offer, fitting_lines

COMMONEST = ("exposed_hole_card", "exposed_last_card", "misdeal", "premature_card", "boxed_card", "out_of_turn")
# Tells apart the lines of one ruling. A line that is not here is shown as it is typed.
WAYS = {
    "absent": "Is away",
    "back": "Has come back",
    "exposed {card}": "Dealt face up",
    "off-table {card}": "Fell off the table",
    "flashed {card}": "Flashed",
    "boxed": "Just set it aside",
    "boxed {card}": "Name the card",
    "premature": "Dealt face down, unseen",
    "premature {card}": "Dealt face up",
    "premature-seen": "Dealt face down, and looked at",
    "burn-missed": "No burn",
    "burn-doubled": "Two burns",
    "stub-dropped": "It fell, and stayed apart",
    "stub-mixed": "It mixed with the muck",
    "duplicate-card": "One card twice",
    "foreign-card": "A foreign card in play",
    "foreign-in-stub": "A foreign card in the stub",
    "missing-card": "A card is missing",
    "joker": "Reported before acting",
    "joker-played": "Played on with it",
}


def mishaps(state: HandState | None) -> list[Control]:
    by_ruling: dict[str, list[Offer]] = {ruling: [] for ruling in COMMONEST}
    for offer in fitting_lines(state) if state else ():
        by_ruling.setdefault(offer.ruling, []).append(offer)
    return [_mishap(offers) for offers in by_ruling.values() if offers]


def _mishap(offers: Sequence[Offer]) -> Control:
    ways = [control(o.ruling, way_in_words(o.line), o.line, o.title, seats=list(o.seats)) for o in offers]
    first = ways[0] | {"label": offers[0].title, "overrule": offers[0].overrule}
    return first if len(ways) == 1 else first | {"ways": ways}


def way_in_words(line: str) -> str:
    rest = line.removeprefix("{seat} ")
    return WAYS.get(rest, rest.removesuffix(" out-of-turn").removesuffix(" said").replace("-", " ").capitalize())
