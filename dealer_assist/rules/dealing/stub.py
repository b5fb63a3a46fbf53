"""Counting the stub, and whether it will go round on the last street.

The engine never sees the deck, so it counts. `count` is the cards in the stub, and `spare` the burns and the cards
set aside. If the stub cannot give each player a last card and still spare a burn and its bottom card, the spare
cards are shuffled back in. If that is too few as well, one community card plays for everyone.
"""

from collections.abc import Sequence

from dealer_assist.messages.facts import DeckPlan
from dealer_assist.rules.games.game import Game
from dealer_assist.rules.games.steps import Street
from dealer_assist.rules.rulebooks import Rulebook
from dealer_assist.rules.state import HandState, Stub

_BOTTOM = 1  # the last card of the deck is never dealt


def stub_after(game: Game, players: Sequence[int]) -> int:
    """The cards left after dealing to so many players on each street so far, burns included."""
    opening, *later = players
    return (
        len(game.cards)
        - opening * (game.first.down + game.first.up)
        - sum(later)
        - sum(street.burn for street in game.streets[: len(players)])
    )


def plan_last_street(book: Rulebook, stub: int, players: int, spare: int = 3, burn: bool = True) -> DeckPlan:
    """How to deal the last street. `spare` counts the burns and any cards that were set aside."""
    if stub >= players + burn + _BOTTOM:
        return "enough"
    needed = players + (burn + _BOTTOM if book.short_deck == "keep-two" else 0)
    return "mix-burns" if stub + spare >= needed else "community"


def dealt_to(state: HandState) -> int:
    return sum([seat.status == "live" or seat.still_dealt for seat in state.seats])


def before_last_street(state: HandState) -> Stub:
    """The stub as it will be when the last street is due, if everyone stays."""
    now, players, deck = state.this_street, dealt_to(state), state.deck
    if state.phase == "dealing" and not (now.is_first or now.is_last):
        deck = drawn(burned(deck, now, players), len(state.due))
    for street in state.rules.game.streets[:-1]:
        if street.number > now.number:
            deck = drawn(burned(deck, street, players), players)
    if deck.premature:
        deck = set_aside(deck, max(0, players - deck.premature)).but(premature=0)
    return deck


def deck_plan(state: HandState) -> DeckPlan:
    """How the last street will be dealt if everyone stays."""
    if state.common:
        return "community"
    if not state.rules.game.stud or (state.this_street.is_last and state.phase != "dealing"):
        return "enough"
    deck = before_last_street(state)
    last = state.rules.game.last
    burnt = last.burn and deck.burned_for == last.number
    out = sum(seat.ups == last.ups for seat in state.live) if last.up and state.this_street.is_last else 0
    return plan_last_street(state.rules.book, deck.count + burnt + out, dealt_to(state), deck.spare - burnt, last.burn)


def can_spare_a_card(state: HandState) -> bool:
    """Whether, if everyone stays, an extra card would still leave one for the last street."""
    street, last = state.this_street, state.rules.game.last
    owed = 0 if street.is_first else sum(street.ups - seat.ups for seat in state.live)
    to_come = max(0, last.index - street.index - 1) * dealt_to(state)
    maybe = sum(seat.may_hold for seat in state.live)
    return state.deck.count + state.deck.spare - owed - to_come - maybe > 1


def after_burn(deck: Stub, street: Street) -> Stub:
    """In a game with a button."""
    if deck.burned_for >= street.number:
        return deck
    burn = street.burn and deck.count > 1
    return deck.but(count=deck.count - burn, spare=deck.spare + burn, burned_for=street.number)


def burned(deck: Stub, street: Street, players: int) -> Stub:
    """After this street's burn. First, premature cards are made up for, and a short stub is refilled."""
    if deck.burned_for >= street.number:
        return deck
    if deck.premature:
        deck = set_aside(deck, max(0, players - deck.premature))
    if deck.count < players + street.burn + _BOTTOM:
        deck = _refilled(deck)
    burn = street.burn and deck.count > players
    return deck.but(count=deck.count - burn, spare=deck.spare + burn, burned_for=street.number, premature=0)


def drawn(deck: Stub, cards: int) -> Stub:
    if not cards:
        return deck
    if deck.count < cards:
        deck = _refilled(deck)
    return deck.but(count=max(0, deck.count - cards))


def set_aside(deck: Stub, cards: int) -> Stub:
    cards = min(cards, deck.count)
    return deck.but(count=deck.count - cards, spare=deck.spare + cards)


def _refilled(deck: Stub) -> Stub:
    return deck.but(count=deck.count + deck.spare, spare=0, aside=())
