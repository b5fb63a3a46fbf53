"""What the cloth says of each seat: the odds that it has given up."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from dealer_assist.inference import odds
from dealer_assist.inference.cloth import Arrival, Cloth
from dealer_assist.inference.layout import Layout, Zone
from dealer_assist.rules import SeatState
from dealer_assist.rules.next_steps import NextSteps


class Sign(NamedTuple):
    odds: float
    since: float = math.inf  # when it first seemed to give up; never, if its cards lie as they did

    def times(self, factor: float) -> "Sign":
        return Sign(self.odds * factor, self.since)


class Play(NamedTuple):
    """The hand up to `now`, after which nothing counts."""

    ahead: NextSteps
    thrown: Sequence[Arrival]  # what has reached the middle
    dealt_at: float  # the last card
    now: float


def sign_of(cloth: Cloth, play: Play, seat: SeatState, still_in: float) -> Sign:
    """By its up-cards if the camera has seen any, or else by its backs. It was in the hand at `still_in`."""
    number, now, window, layout = seat.number, play.now, odds.MOVE_TAKES * cloth.slow, cloth.layout
    faces = [cloth.latest[name].as_of(now) for name in seat.up if name in cloth.latest]
    backs = [back for back in cloth.backs if back.t <= now and back.is_at(number) and back.kept_by == number]
    kind = 1 + play.ahead.showdown if faces else 0
    aside = {card: by for card in faces or backs if (by := _pushed_out(card, number, still_in, layout))}
    kept = [card for card in faces or backs if card not in aside]
    lying = [card for card in kept if card.left > now]
    bets = [chip for chip in cloth.bets if chip.t <= now]
    bet_at = next((c.t for c in reversed(bets) if c.bet_by(number) > 0.5), -math.inf)
    if lying and 2 * len(lying) > len(faces) - bool(aside):
        # Whoever wins without a showdown made the last bet.
        latest = bool(bets) and bets[-1].t == bet_at > play.dealt_at
        lies = (odds.LYING if any(card.piece.in_view for card in lying) else odds.COVERED)[kind]
        return Sign(lies * (odds.BET_SINCE if latest else 1))
    went = [card for card in (*kept, *(card.before for card in aside)) if card and card.left <= now]
    left = max((card.left for card in went), default=-math.inf)
    went = [card for card in {*went, *backs} if max(left - window, still_in) < card.left <= left + odds.ONE_MORE]
    leaving = min(math.prod(_way_out(card, layout) for card in went), odds.WENT_TO_THE_MIDDLE[kind])
    landing = [Sign((odds.THROWN_IN if by > odds.THROWN else odds.PUSHED_OUT)[kind], c.t) for c, by in aside.items()]
    if faces and went and not lying:
        settled = (back for back in backs if back.t < cloth.t - odds.ONE_MORE)  # the faces may be set down with them
        landing += [Sign(odds.TURNED_DOWN[kind], left) for back in settled if abs(back.t - left) < window]
    leaving = max(leaving, 1 if landing else odds.WENT_NOWHERE[kind])
    for card in play.thrown:
        if max(left - odds.ONE_MORE, still_in) <= card.t <= now:
            way = odds.MUCK_FROM_ITS_SIDE * card.odds_from(number)
            if (card.before and card.before.is_at(number)) or (card.turned and card.t < left + window):
                landing.append(Sign(odds.MUCK_AS_IT_LEFT * way**0.5, left))
            elif not (card.before or card.turned):
                landing.append(Sign(way, card.t))
    landed = max([*landing, Sign(odds.NONE_LANDED[kind])])
    since = min(landed.since, left if went and (faces or leaving > 1) else math.inf)
    weight = min(leaving * landed.odds, odds.MOST_FROM_SIGNS)
    if not faces:  # a dealer's backs may be the stub, and anybody's may be a discard
        weight = min(weight ** (1 - odds.STUB * layout.deals(number)), odds.DISCARDED if play.ahead.swaps else weight)
    if cloth.t - left < window and landed.odds < odds.MUCK_AS_IT_LEFT:  # they may be on their way to another place
        weight = min(weight, odds.IN_THE_AIR[kind])
    if bet_at > (since if since < math.inf else max(left, still_in)) + window:
        weight *= odds.BET_SINCE
    elif not play.ahead.showdown and (before := [chip for chip in bets if chip.t < since]):
        weight *= 1 - (1 - odds.NOT_BET_AT) * before[-1].bet_by(number)
    away = min((now - left) / (odds.LIFT_TAKES * cloth.slow), odds.LONGEST_GONE) ** 2 if went else 0
    gone = odds.GONE[kind] * (odds.LONG_GONE[kind] / odds.GONE[kind]) ** away
    return Sign((gone if went or not faces else odds.COVERED[kind]) * weight, since)


def missed_bets(cloth: Cloth, ends: Sequence[float]) -> dict[int, float]:
    """Multiplies the odds for a seat that put nothing in during a round in which others did."""
    missed = dict.fromkeys(cloth.layout.homes, 1.0)
    for start, end in pairwise([-math.inf, *ends]):
        bets = [chip for chip in cloth.put_in if start < chip.t <= end and not chip.unwatched]
        for seat in missed if bets else ():
            seen = sum(chip.bet_by(seat) for chip in bets)
            missed[seat] /= odds.BET_UNSEEN + (1 - odds.BET_UNSEEN) * min(2 * seen, 1)
    return {seat: min(each, odds.MOST_FROM_BETS) for seat, each in missed.items()}


def _pushed_out(card: Arrival, seat: int, since: float, layout: Layout) -> float:
    """How much further out it lies than it once did, if that is enough to tell. One that was pitched short does not."""
    lay = [layout.offset(seat, each.where.at) for each in card.stays[1:] if each.is_at(seat) and each.left > since]
    if not (lay or card.face) and card.from_the_deck < 1:
        lay = [0j]
    if not lay or card.t < since or (card.where.zone is Zone.HOME and not card.face):
        return 0.0
    moved = layout.offset(seat, card.where.at) - min(lay, key=lambda at: at.real)
    by = moved.real if card.is_at(seat) else abs(moved)
    return by if by > odds.NUDGED else 0.0


def _way_out(card: Arrival, layout: Layout) -> float:
    """What the end of one card's movement says. Now and then it is a passing arm's."""
    if card.toward is None:
        return 1.0
    far = abs(card.toward - card.where.at) > odds.SEAT_REACH
    return odds.TOWARD_THE_MIDDLE if far and layout.where(card.toward).is_in_play else 1.0 if far else odds.NOT_FAR
