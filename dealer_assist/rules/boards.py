"""Who brings it in and who opens. Boards are given in order from the dealer's left."""

from collections.abc import Mapping, Sequence

from dealer_assist.rules.cards import UNKNOWN, by_rank_and_suit
from dealer_assist.rules.games import Game
from dealer_assist.rules.ranking import HandValue, best_high, lowest
from dealer_assist.rules.setup import Rules


def who_brings_in(game: Game, doors: Mapping[int, str]) -> int:
    """The lowest door card, or in razz the highest, among those that are known."""
    known = {
        seat: by_rank_and_suit(card, ace_low=not game.high) for seat, card in doors.items() if card != UNKNOWN
    }
    return (min if game.high else max)(known, key=known.__getitem__, default=next(iter(doors)))


def who_opens(rules: Rules, boards: Mapping[int, Sequence[str]]) -> int:
    """The best board, or in razz the lowest, with ties broken by the book."""
    game, ties = rules.game, rules.book.tied_boards
    known = {seat: cards for seat, board in boards.items() if (cards := [c for c in board if c != UNKNOWN])}
    if not known:
        return next(iter(boards))
    # A fifth up-card would only add a high card to a low, so lows are compared on equal numbers of cards.
    size = min(5, *map(len, known.values()))
    values = {seat: best_high(cards) if game.high else lowest(cards, size) for seat, cards in known.items()}
    best = max(value.strength for value in values.values())
    tied = [seat for seat, value in values.items() if value.strength == best]
    if ties == "suit" or (ties == "suit-in-high" and game.low is None):
        return max(
            tied, key=lambda seat: max(by_rank_and_suit(c, ace_low=not game.high) for c in known[seat])
        )
    return tied[0]


def board_value(game: Game, board: Sequence[str]) -> HandValue | None:
    known = [card for card in board if card != UNKNOWN]
    return (best_high if game.high else lowest)(known) if known else None
