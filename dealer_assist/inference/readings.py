"""What holds however a doubtful card or deal is read. The engine is asked once for each likely reading."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, product

from dealer_assist.inference import odds
from dealer_assist.inference.cloth import Arrival
from dealer_assist.inference.proposals import Record
from dealer_assist.inference.story import Story
from dealer_assist.messages.calls import Call
from dealer_assist.messages.events import Event
from dealer_assist.messages.facts import BestShowing, BringIn
from dealer_assist.rules import Act, HandState, Refusal, UpCard, step
from dealer_assist.rules.engine import Outcome
from dealer_assist.rules.next_steps import as_dealt_by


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
    pressing: int, record: Record, dealers: Mapping[int | None, float], absent: Mapping[int, float]
) -> tuple[int | None, set[int]]:
    """The likeliest dealer and seats without cards, given a press that the record has out of turn."""
    state = record.state
    assert state
    doubtful = sorted((n for n in absent if n != pressing and n in state.numbers), key=absent.__getitem__)[-3:]
    best = odds.OUT_OF_TURN ** (1 + len(state.round.early)) * dealers.get(state.dealer, 1), state.dealer, set[int]()
    for dealer, *gone in product(dealers, *[(False, True)] * len(doubtful)):
        away = set(compress(doubtful, gone))
        weight = dealers[dealer] * math.prod(absent[seat] / (1.001 - absent[seat]) for seat in away)
        if weight > best[0] and len(state.seats) - len(away) > 1 and (away or dealer != state.dealer):
            played = (entry.event for entry in record.entries[1:] if entry.seat not in away)
            if (outcome := _after(as_dealt_by(state, dealer, away), played)) and outcome[0].turn == pressing:
                best = weight, dealer, away
    return best[1:]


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
