"""Hands that are turned up. Their cards come in no order, so each face that is no step is simply given to a seat."""

import math
from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

import numpy as np

from dealer_assist.inference import odds
from dealer_assist.inference.accounts import Hand
from dealer_assist.inference.cloth import Arrival, Cloth
from dealer_assist.inference.layout import Zone, bell
from dealer_assist.inference.proposals import happened_at, last_card_at
from dealer_assist.inference.story import Story
from dealer_assist.vision.deck import JOKER


class Tabled(NamedTuple):
    cards: tuple[Arrival, ...]  # the likeliest, and no more than the seat has
    chance: float  # that it has tabled a hand at all
    whole: float  # the chance that these are just its cards


def tabled_hands(story: Story, hand: Hand, spare: Iterable[Arrival]) -> dict[int, Tabled]:
    """`spare` are the faces that no step explains."""
    cloth, since = story.cloth, last_card_at(story.record.entries)
    counts = hand.ahead.to_show or {}
    found = dict[int, dict[object, tuple[float, Arrival]]]()
    for card, seat, chance in _whose(cloth, hand, _left_to_be_seen(story, hand, spare, since)):
        if not card.names:
            has_backs = any(back.is_at(seat) and back.left == math.inf for back in cloth.backs)
            chance *= odds.STRAY_UNREAD if has_backs else odds.UNREAD_HAND
        if seat in counts:
            found.setdefault(seat, {})[card.name or card] = chance, card
    up = (seat for seat, faces in found.items() if sum(chance for chance, _ in faces.values()) > counts[seat][0] / 2)
    hands, up_since = {}, {seat: min(card.t for _, card in found[seat].values()) for seat in up}
    up_since |= {entry.seat or 0: happened_at(entry) for entry in story.record.shows}
    for seat, faces in found.items():
        newest = max((card.t for chance, card in faces.values() if chance > 0.5), default=0)
        worth = {card: chance * odds.outlasts((newest - card.t) / cloth.slow / 2) for chance, card in faces.values()}
        ranked = sorted(faces.values(), key=lambda face: -worth[face[1]])  # older ones may have been thrown there
        count = min(max(sum(chance > 0.5 for chance, _ in ranked), counts[seat][0]), counts[seat][-1])
        best, rest = ranked[:count], sum(worth[card] for _, card in ranked[count:] if card.names)
        lain = cloth.t - max(card.t for _, card in best)
        in_company = min(lain, cloth.t - min((t for other, t in up_since.items() if other != seat), default=cloth.t))
        held_for = odds.HELD_ALONE * lain + odds.HELD_IN_COMPANY * in_company
        peek = math.prod(card.piece.held for _, card in best) * odds.outlasts(held_for / cloth.slow)
        more_to_come = lain < (odds.PEEK_TAKES * cloth.slow if count < counts[seat][-1] else odds.ONE_MORE)
        weakest, boost = min(chance for chance, _ in best), odds.JUST_SO_MANY if len(faces) == count else 1
        if any(len(found[other]) < counts[other][0] for other in up_since if other != seat and other in found):
            boost = 1  # the card that a rival's hand lacks may be among these
        whole = (
            (len(best) == count and not more_to_come)
            * (1 - peek)
            * (weakest * boost / (weakest * boost + 1 - weakest))
            * (1 - min(rest / best[-1][0], 1) ** 3)
        )
        chance = (1 - peek) * min(
            sum(chance * card.piece.size for chance, card in best) * (1 / counts[seat][0] + 0.25), 1
        )
        meant = _meant_to_be_shown(story, hand, seat, [card for _, card in best], alone=up_since.keys() <= {seat})
        hands[seat] = Tabled(tuple(card for _, card in best), chance * meant, whole * meant)
    # A hand that was face up before the last card came had been thrown in, unless another was too.
    dealt_at = max(since, story.best.last) if hand.ahead.showdown else since
    early = {seat for seat, each in hands.items() if median(card.first.t for card in each.cards) < dealt_at}
    entered = (cloth.latest.get(entry.cards[0]) for entry in story.record.shows if entry.cards)
    if sum(hands[seat].chance > 0.5 for seat in early) + sum(not c or c.first.t < dealt_at for c in entered) < 2:
        return {seat: each for seat, each in hands.items() if seat not in early}
    return hands


def _left_to_be_seen(story: Story, hand: Hand, spare: Iterable[Arrival], since: float) -> Iterator[Arrival]:
    """Not those that were peeked at or thrown in."""
    ahead, played_on = hand.ahead, _last_play(story, hand)
    for card in (each for each in spare if not (each.came_again or each.misread)):
        first, free = card.first, card.piece.held < 0.5 and card.piece.is_named(0.7)
        lain = free and first.t > since and card.left - first.t > odds.PEEK_TAKES * story.cloth.slow
        stays = card.left >= story.sweep.t or (lain and ahead.showdown and not ahead.swaps)
        thrown = first.where.zone is Zone.MIDDLE and (first.t < since or not ahead.showdown)
        thrown |= card.t < played_on or (first.t < played_on and first.piece.held < 0.5)
        if stays and not thrown and card.name not in (*hand.owners, JOKER):
            yield card


def _whose(cloth: Cloth, hand: Hand, cards: Iterable[Arrival]) -> Iterator[tuple[Arrival, int, float]]:
    """The likeliest seat for each, and its chance. Cards that come together, side by side, are seldom two hands."""
    assert hand.state
    seats = hand.state.numbers
    fits = {card: np.array([_lies_at(cloth, hand, seat, card.first) for seat in seats]) for card in cards}
    for card, own in fits.items():
        first = card.first
        together = (each for each in fits if each is not card and abs(each.first.t - first.t) < odds.ONE_MORE)
        beside = (fits[each] for each in together if abs(each.first.where.at - first.where.at) < odds.THROWN_APART)
        pooled = own * math.prod(odds.TWO_AT_ONCE + each / each.sum() for each in beside)
        anybodys = own.sum() / (own.sum() + odds.STRAY_FACE * first.where.anywhere)
        yield card, seats[pooled.argmax()], float(card.real * anybodys * pooled.max() / pooled.sum())


def _last_play(story: Story, hand: Hand) -> float:
    """The last bet or draw. Nobody tables a hand before that, so what was face up then had been thrown in."""
    until = min(story.sweep.t, story.next_began) - odds.MOVE_TAKES
    times = [t for t in story.cloth.plays(drawn=hand.ahead.swaps) if t < until]
    presses = [t - odds.LATE_PRESS for t in story.scene.betting.acts]
    return max([-math.inf, *times[-2:-1], *presses[-2:-1]])  # the very last may be a trick of the light, or late


def _meant_to_be_shown(story: Story, hand: Hand, seat: int, cards: list[Arrival], *, alone: bool) -> float:
    """A hand under fingers may be a long peek. One thrown forward may be anybody's fold. The pot will tell."""
    assert hand.state and story.record.state
    cloth, at = story.cloth, min(card.t for card in cards) + odds.ONE_MORE
    best_fit = max(story.sweep.fit(each.number) for each in hand.state.live)
    by_the_pot = story.sweep.fit(seat) / max(best_fit, odds.POT_ELSEWHERE) if story.sweep.fits else odds.THROWN_TO_SHOW
    kept = [back for back in cloth.backs if back.left == math.inf and back.piece.in_view and back.is_at(seat)]
    unturned = sum(back.first in story.in_play.backs for back in kept) >= len(cards)
    if cloth.has_a_pot and all(card.piece.held > 0.5 or (unturned and not card.is_at(seat)) for card in cards):
        return by_the_pot
    others = (cloth.latest.get(name) for entry in story.record.shows for name in entry.cards)
    if any(not card or card.t < at for card in others) or (story.record.state.tracked and not story.record.state.turn):
        return 1.0
    ups = [up.as_of(at).where for name in hand.state.seat(seat).up if (up := cloth.latest.get(name))]
    places = [card.first.where for card in cards]
    forward = any(each.zone is not Zone.HOME for each in places)
    heaped = all(
        each.zone is not Zone.HOME and abs(each.at - places[0].at) < odds.THROWN_APART for each in (*places, *ups)
    )
    ragged = heaped and any(cards[0].first.is_askew_to(card.first) for card in cards)
    dealt_at = max([last_card_at(story.record.entries), *(back.t for back in cloth.dealt_backs if back.t < at)])
    bets = [chip.bet_by(seat) for chip in cloth.bets if dealt_at < chip.t < at]
    far_out = any(each.zone is Zone.MIDDLE for each in (*places, *ups))
    uncalled = forward and (alone or far_out) and bool(bets) and max(bets) < odds.BET_UNSEEN
    ragged |= all(card.where.is_in_play and not card.is_at(seat) for card in cards)
    return by_the_pot if uncalled or (ragged and (alone or len(hand.state.live) > 2)) else 1.0


def _lies_at(cloth: Cloth, hand: Hand, seat: int, card: Arrival) -> float:
    """At its place, beside its up-cards wherever those are, or pushed out from its side."""
    assert hand.state
    ups = [up for name in hand.state.seat(seat).up if (up := cloth.latest.get(name))]
    beside = max(
        (bell(abs(card.where.at - up.as_of(card.t + odds.ONE_MORE).where.at), odds.BOARD_STEP) for up in ups), default=0
    )
    there = card.where.dealt.get(seat, 0) + beside + odds.TABLED_FAR_OUT * card.where.anywhere / len(hand.state.seats)
    way = card.trail.seats.get(seat, 1) ** (odds.TRAIL_AT_HOME if card.where.zone is Zone.HOME else 1)
    return there * way * (1 if hand.state.seat(seat).live else odds.FOLDED_AND_SHOWN)
