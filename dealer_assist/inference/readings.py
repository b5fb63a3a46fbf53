"""What holds however a doubtful card or deal is read. The engine is asked once for each likely reading."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import compress, product

from dealer_assist.inference import odds
from dealer_assist.inference.cloth import Arrival
from dealer_assist.inference.proposals import DealtTo, Record
from dealer_assist.inference.story import Story
from dealer_assist.messages.calls import Call
from dealer_assist.messages.events import Event
from dealer_assist.messages.facts import BestShowing, BringIn
from dealer_assist.rules import Act, HandState, Refusal, UpCard, step
from dealer_assist.rules.engine import Outcome


def readings(story: Story, cards: Sequence[Arrival]) -> list[tuple[str, ...]]:
    """The likely names of these cards, or none if too much is left to chance."""
    names = [card.names[: 1 if story.is_read(card) else odds.READINGS] for card in cards]
    covered = math.prod(sum(chance for _, chance in each) for each in names) > odds.SURE_OF_CARD
    few = math.prod(map(len, names)) <= odds.MOST_READINGS
    return [tuple(name for name, _ in each) for each in product(*names)] if covered and few else []


def opener(story: Story, state: HandState) -> Call | None:
    """The call to open the street that the likeliest account has just dealt, if every reading gives the same."""
    claims = story.best.hand.claims
    events = [claim.event for claim in claims if isinstance(claim.event, UpCard | Act)]
    cards = [claim.card for claim in claims if claim.card and isinstance(claim.event, UpCard)]
    if len(cards) + sum(isinstance(event, Act) for event in events) < len(claims):
        return None
    calls = set()
    for names in map(iter, readings(story, cards)):
        as_read = (UpCard(event.seat, next(names)) if isinstance(event, UpCard) else event for event in events)
        if outcome := _after(state, as_read):
            calls.add(next((call for call in outcome[1] if isinstance(call.facts, BringIn | BestShowing)), None))
    return calls.pop() if len(calls) == 1 else None


def dealt_so_that(
    pressing: int,
    record: Record,
    dealers: Mapping[int | None, float],
    absent: Mapping[int, float],
    as_dealt: Callable[[Collection[int], int | None], HandState | None],
) -> DealtTo | None:
    """A likelier deal than the record's, given a press that the record has out of turn."""
    state = record.state
    assert state
    wrong = {n: chance if n in state.numbers else 1 - chance for n, chance in absent.items()}  # that the record is
    doubtful = sorted(wrong, key=wrong.__getitem__)[-3:]
    deals = []
    for dealer, *changes in product(dealers, *[(False, True)] * len(doubtful)):
        changed = set(compress(doubtful, changes))
        weight = dealers[dealer] * math.prod(wrong[seat] / (1.001 - wrong[seat]) for seat in changed)
        deals.append((weight, DealtTo(frozenset(state.numbers) ^ changed, None if dealer == state.dealer else dealer)))
    least = odds.OUT_OF_TURN ** (1 + len(state.round.early)) * dealers.get(state.dealer, 1)
    for weight, deal in sorted(deals, key=lambda each: -each[0]):
        played = (entry.event for entry in record.entries[1:] if entry.seat in (None, *deal.seats))
        begun = as_dealt(deal.seats, deal.dealer) if weight > least else None
        if begun and (outcome := _after(begun, played)) and outcome[0].turn == pressing:
            return deal
    return None


def winners(state: HandState, events: Iterable[Event]) -> frozenset[int]:
    """Nobody, if the rules do not allow these or the hand goes on."""
    outcome = _after(state, events)
    return frozenset(award.seat for award in outcome[0].awards) if outcome else frozenset()


def _after(state: HandState, events: Iterable[Event]) -> Outcome | None:
    """With the calls of the last event. None if the rules do not allow these."""
    outcome: Outcome = state, ()
    try:
        for event in events:
            outcome = step(outcome[0], event)
    except Refusal:
        return None
    return outcome
