"""Second opinions that share no code with the rules engine: PokerKit's hand values, and pots chip by chip."""

from collections import Counter
from functools import cache
from itertools import combinations

from pokerkit import EightOrBetterLowHand, RegularLowHand, StandardHighHand

SUITS = "cdhs"


@cache
def _worth(kind, ranks, suited):
    """Only ranks and whether they are suited can matter, so PokerKit is asked once for each such class."""
    cards = "".join(rank + ("s" if suited else SUITS[at % 4]) for at, rank in enumerate(ranks))
    try:
        index = kind(cards).entry.index
    except ValueError:
        return None
    return -index if kind.low else index


def worth(kind, five):
    return _worth(kind, "".join(sorted(card[0] for card in five)), len({card[1] for card in five}) == 1)


def best(kind, cards):
    return max((w for five in combinations(cards, 5) if (w := worth(kind, five)) is not None), default=None)


def halves(game):
    return {
        "stud": {"high": StandardHighHand},
        "five-card": {"high": StandardHighHand},
        "razz": {"low": RegularLowHand},
        "stud8": {"high": StandardHighHand, "low": EightOrBetterLowHand},
    }[game]


def winners(kind, hands):
    values = {seat: value for seat, cards in hands.items() if (value := best(kind, cards)) is not None}
    return [seat for seat, value in values.items() if value == max(values.values())]


def side_pots(put_in, live):
    """Takes one chip at a time from everyone who has one left, into the pot of the live seats among them."""
    pots = Counter()
    for layer in range(max(put_in.values())):
        paying = [seat for seat, chips in put_in.items() if chips > layer]
        pots[tuple(seat for seat in paying if seat in live)] += len(paying)
    return pots


def pushed(game, book, put_in, hands):
    """Chips won by each seat. Odd chips are dealt out singly, in the book's order."""
    won = Counter()
    for seats, chips in side_pots(put_in, hands).items():
        contending = {seat: hands[seat] for seat in seats}
        sides = [
            _in_odd_chip_order(book, name, kind, {seat: hands[seat] for seat in tied})
            for name, kind in halves(game).items()
            if (tied := winners(kind, contending))
        ]
        if len(sides) == 2 and set(sides[0]) == set(sides[1]):
            sides = sides[:1]
        for side, share in zip(sides, [chips] if len(sides) == 1 else [chips - chips // 2, chips // 2], strict=True):
            won.update(side[chip % len(side)] for chip in range(share))
    return won


def _in_odd_chip_order(book, half, kind, hands):
    ranks = "23456789TJQKA" if half == "high" else "A23456789TJQK"

    def places(cards):
        return [4 * ranks.index(card[0]) + SUITS.index(card[1]) for card in cards]

    def top_of_five(seat):
        value = best(kind, hands[seat])
        return max(max(places(five)) for five in combinations(hands[seat], 5) if worth(kind, five) == value)

    if book == "home":
        return sorted(hands)
    if book != "roberts":
        return sorted(hands, key=top_of_five, reverse=True)
    if half == "high":
        return sorted(hands, key=lambda seat: max(places(hands[seat])), reverse=True)
    return sorted(hands, key=lambda seat: min(places(hands[seat])))
