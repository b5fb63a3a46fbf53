"""The ways in which the cards that have come could have come.

Each arrival splits every account, once for each thing that it may be. The weight is multiplied by the chance that such
a thing comes next, by how thickly such things land where this one did, and by the price of any steps that must then
have gone unseen.
"""

import math
from collections.abc import Iterator, Sequence

from dealer_assist.inference import odds
from dealer_assist.inference.accounts import BOARD, Account, Claim, Hand, Scene
from dealer_assist.inference.cloth import Arrival, Cloth
from dealer_assist.inference.layout import Zone, bell
from dealer_assist.messages.commands import CorrectCards
from dealer_assist.rules import UNKNOWN, Act
from dealer_assist.rules.next_steps import Step, seen_at

END = 10**6  # in place of a step


def advance(accounts: Sequence[Account], card: Arrival, scene: Scene) -> tuple[list[Account], float]:
    """The accounts after one more arrival, likeliest first, and how well they foresaw it."""
    merged: dict[object, Account] = {}
    fresh = (_as_dealt(account, card, scene) for account in _fresh_deals(accounts, card, scene))
    for sequels in (*(_explain(account, card, scene) for account in accounts), *fresh):
        for each in sequels:
            key = each.hand, each.place
            if same := merged.get(key):
                each = (each if each.weight > same.weight else same)._replace(weight=each.weight + same.weight)
            merged[key] = each
    ranked = sorted(merged.values(), key=lambda each: -each.weight)[: odds.MOST_ACCOUNTS]
    total = sum(each.weight for each in ranked)
    return [
        each._replace(weight=each.weight / total) for each in ranked if each.weight > odds.LEAST_SHARE * total
    ], total


def silence(account: Account, t: float, scene: Scene) -> float:
    """The chance that nothing more had come by then, if this account is right."""
    waited = odds.still_to_come((t - account.last) / scene.cloth.beat)
    nothing, missed, passed = 1.0, account.missed, 1.0
    for at in account.hand.ahead.steps:
        if at.round > account.round or nothing < 1e-3:
            break
        if at.place > account.place:
            nothing *= _unseen(account, at, missed, t, scene)
            missed += at.way == "down"
        elif at.way == "up":  # a card that was only hidden has had time to show
            passed *= max(chance_out(account, at, t, scene), waited, odds.FACE_NEVER_SEEN / odds.FACE_UNSEEN)
    return passed * (nothing + (1 - nothing) * waited)


def _fresh_deals(accounts: Sequence[Account], card: Arrival, scene: Scene) -> Iterator[Account]:
    """The next hand may begin with this card. Or the deal begins again, since what passed for it was none."""
    if card.where.zone is Zone.MIDDLE:
        return
    weights: dict[Hand, float] = {}
    following = scene.next_hand()
    for account in accounts:
        hand, steps = account.hand, account.hand.ahead.steps
        unfinished = bool(steps) and steps[0].round == 0 and not steps[0].face_up
        dealt_in_full = account.seen > account.missed and all(s.place <= account.place for s in steps if not s.round)
        over, cleared = (0.0, False) if hand.is_next else scene.as_it_came(card, account)
        if unfinished and not (dealt_in_full or len(hand.claims) > hand.is_next or over > odds.SURE_OF_PLAY):
            lying = sum(back.t < card.t < back.left and back.first in account.backs for back in scene.cloth.backs)
            again = odds.DEAL_AGAIN * odds.DEALT_OVER**lying * _bet_on(account, card, scene) * (account.place >= 0)
            weights[hand] = weights.get(hand, 0) + account.weight * again
        elif following and not hand.is_next and card.t > account.began:
            prior = odds.NEXT_DEAL if cleared else odds.NEXT_DEAL_UNCLEARED[card.face]
            prior *= max(over, odds.OVER_UNNOTICED)
            weights[following] = weights.get(following, 0) + account.weight * prior
    for hand, weight in weights.items():
        yield Account(weight, hand, began=card.t)
    weights = {hand: weight for hand, weight in weights.items() if hand.is_next}
    weights |= {each.hand: each.weight for each in accounts if each.place < 0 and not each.hand.owners}
    for hand, weight in weights.items() if not (card.face or card.unwatched) else ():
        if weight * odds.OTHER_DEALER > odds.LEAST_SHARE and (other := hand.begun_at(card.where.seat)):
            yield Account(weight * odds.OTHER_DEALER, other, began=card.t)


def _explain(account: Account, card: Arrival, scene: Scene) -> Iterator[Account]:
    owners, steps = account.hand.owners, account.hand.ahead.steps
    # A card that was due just then, or came from the deck, is seldom anything but dealt.
    dealing = any(at.round == account.round and at.place > account.place for at in steps)
    at_pace = dealing and odds.still_to_come((card.t - account.last) / scene.cloth.beat)
    not_dealt = (1 + (odds.STRAY_AT_PACE - 1) * at_pace) / card.from_the_deck
    yield from _as_dealt(account, card, scene)
    if not card.face:
        ahead = account.hand.ahead
        not_dealt = odds.DRAWN if (ahead.swaps or ahead.swapped) and not dealing else not_dealt
        there = not_dealt * card.where.anywhere + odds.ON_THE_LAST_BACK * card.heaped
        yield account._replace(weight=account.weight * odds.STRAY_BACK * there)
        return
    known, not_dealt = sum(chance for name, chance in card.names if name in owners), max(not_dealt, odds.MISDEALT)
    stray = card if known < 0.5 < card.real else account.stray
    yield account._replace(weight=account.weight * _as_nothing(account, card, known, not_dealt, scene), stray=stray)
    if (fit := _as_a_new_face(account, card)) > 1e-6:
        yield from _as_misnamed(account, card, account.hand.name_for(card), fit, scene)
        yield from [_as_tabled(account, card, fit * not_dealt, scene)] if account.hand.ahead.to_show else ()


def _as_a_new_face(account: Account, card: Arrival) -> float:
    known = sum(chance for name, chance in card.names if name in account.hand.owners)
    return (1 - known) * card.real * odds.seems(1 - card.piece.held)


def _as_dealt(account: Account, card: Arrival, scene: Scene) -> Iterator[Account]:
    if not card.face:
        yield from _as_a_step(account, card, "", card.piece.chance, scene)
        return
    if (unclear := 1 - card.piece.chance * card.sure) > 0.5:
        yield from _as_a_step(account, card, "", unclear * odds.BACK_FOR_A_FACE, scene)
    if (fit := _as_a_new_face(account, card)) > 1e-6:
        yield from _as_a_step(account, card, account.hand.name_for(card), fit, scene)


def _as_misnamed(account: Account, card: Arrival, name: str, fit: float, scene: Scene) -> Iterator[Account]:
    """As a card that was entered, and has not been seen under that name."""
    latest = scene.cloth.latest
    for entry in () if account.hand.is_next or name == UNKNOWN else scene.entries:
        for old in entry.cards:
            if latest[old].misread if old in latest else card.t < entry.t + odds.PEEK_TAKES * scene.cloth.slow:
                mend = CorrectCards(entry.id, tuple(name if each == old else each for each in entry.cards))
                there = card.where.dealt.get(entry.seat, 0) if entry.seat else _on_the_board(account, card, scene.cloth)
                hand = account.hand.after(Claim(mend, card), name, entry.seat or BOARD) or account.hand
                yield account._replace(weight=account.weight * odds.MISNAMED * there * fit, hand=hand)


def _as_nothing(account: Account, card: Arrival, known: float, not_dealt: float, scene: Scene) -> float:
    """A card that has been moved, a peek, one thrown in or shown off, or a trick of the light."""
    where, cloth, hand = card.where, scene.cloth, account.hand
    stays = odds.outlasts((min(card.left, cloth.t) - card.t) / cloth.slow) if where.zone is Zone.HOME else 1.0
    if hand.state and not hand.state.over:
        weight = odds.STRAY_FACE * where.anywhere * max(stays, odds.SHOWN_OFF)
        weight += odds.PEEK * odds.seems(card.piece.held) * stays * where.at_seats
    elif not scene.as_it_came(card, account)[1]:
        weight, not_dealt = odds.STRAY_FACE_AFTER * where.anywhere, max(not_dealt, odds.RABBIT)
    else:
        weight, known = (odds.STRAY_FACE_CLEARED + odds.PEEK * card.piece.held) * where.anywhere, 0.0
    if card.t - account.last < odds.ONE_MORE and account.hand.claims:
        weight *= odds.AS_A_HAND_IS_THROWN
    weight += odds.STRAY_IN_COMPANY * _in_company(account, card, cloth) * stays
    unlisted = hand.state and not hand.state.over and where.seat not in hand.state.numbers
    weight = weight * not_dealt + (odds.PLAYS_UNLISTED * where.dealt.get(where.seat, 0) if unlisted else 0)
    sent = max(card.from_the_deck, 1)
    junk = _scrap(card, cloth) + odds.MOVED_FACE * card.only_moved + 1 - card.real
    moved = odds.KNOWN_FACE * (where.dealt.get(hand.owners.get(card.name or "", BOARD), 0) + where.anywhere)
    return (1 - known) * (weight + junk * where.anywhere / sent) + known * moved / sent + 1e-15


def _in_company(account: Account, card: Arrival, cloth: Cloth) -> float:
    """How thickly faces show there, going by a stray one that has just come or been taken up."""
    other, lately = account.stray, card.t - odds.ONE_MORE * cloth.slow
    if not other:
        return 0.0
    at_once = other.t > lately or lately < other.left < card.t + odds.ONE_MORE
    return bell(abs(card.where.at - other.where.at), odds.HEAP) * at_once


def _scrap(card: Arrival, cloth: Cloth) -> float:
    """A face that is faint or has no name may be a scrap of anything, and most of all of a card that lies near."""
    if card.names:
        doubt, spread = (1 - card.piece.chance) * (card.sure < odds.SURE_OF_CARD), odds.BOARD_STEP
    else:
        doubt, spread = odds.SCRAP * max(1 - card.piece.size, 0), odds.IN_A_ROW
    lying = (each for each in cloth.faces if doubt and each.names and each.left > card.t and each is not card)
    near = max((bell(abs(each.where.at - card.where.at), spread) for each in lying), default=0)
    return odds.STRAY_UNREAD * (not card.names) + doubt * near / card.where.anywhere


def _unseen(account: Account, at: Step, missed: int, t: float, scene: Scene) -> float:
    """The chance that no card is seen to land for a step."""
    if at.way == "burn":  # it lands among the folded hands, so only its absence tells
        return 1.0 if scene.cloth.burnt_for(t) else odds.BURN_UNSEEN
    if at.way == "board":
        return odds.FACE_NEVER_SEEN
    out = chance_out(account, at, t, scene)
    if at.way == "up":
        return out + (1 - out) * odds.FACE_UNSEEN
    misses = (missed + scene.trust[1]) / (account.seen + missed + sum(scene.trust))
    return out + (1 - out) * misses


def _lost_count(account: Account) -> float:
    """The chance that an opening deal of down cards, which was seen to begin, has been finished unseen."""
    return odds.LOST_COUNT * (account.seen > 0 and not (account.hand.is_next or account.hand.ahead.door_cards_due))


def chance_out(account: Account, at: Step, t: float, scene: Scene) -> float:
    """That a step's seat gets no card. In the opening deal, each trip that passes it makes that likelier."""
    if at.round:
        return odds.GONE[0] if account.hand.is_next else scene.out_by(at.seat, t)
    if any(back.where.seat == at.seat for back in account.backs):
        return 1e-3
    away, passed = scene.sits_out(at.seat), at.trip - 1 if account.backs else 0
    return away / (away + (1 - away) * max((scene.trust[1] / sum(scene.trust)) ** passed, odds.NO_BACK_SEEN))


def _as_a_step(account: Account, card: Arrival, name: str, fit: float, scene: Scene) -> Iterator[Account]:
    """As each step that it could be. `name` is empty for a back."""
    cloth, steps, gap = scene.cloth, account.hand.ahead.steps, card.t - account.last
    too_soon = account.came - card.t  # it was still in doubt when a later card was entered
    at_pace = odds.STEP_AT_PACE * (1 if card.unwatched else odds.still_to_come(max(gap, too_soon) / cloth.beat))
    dealt = (*account.backs, *(claim.card for claim in account.hand.claims if claim.card))
    if account.hand.is_next and dealt and all(each.left < card.t - odds.LIFT_TAKES * cloth.slow for each in dealt):
        fit *= odds.CLEARED_IN_A_PAUSE
    opening = 1.0 if account.round < 0 else odds.STEP_AFTER_BETTING * _bet_on(account, card, scene)
    taken = name and not card.lies and card.left - card.t < odds.PEEK_TAKES * cloth.slow
    if name and card.before and account.began < card.before.t < card.t - odds.ROLL_TAKES:
        fit *= odds.SEEN_AND_DEALT
    in_company = name and _in_company(account, card, cloth) > bell(odds.THROWN_APART, odds.HEAP)
    folding = name and not account.hand.is_next and scene.betting.is_folding(card.t, odds.MOVE_TAKES * cloth.slow)
    if (in_company or folding) and not account.hand.ahead.showdown:
        fit *= odds.AS_A_HAND_IS_THROWN
    skipped, missed, tried = account.weight * fit, account.missed, set()
    if name and (slip := account.hand.ahead.one_too_many) and (hand := account.hand.after(Claim(slip, card))):
        there, again = _on_the_board(account, card, cloth), min(at.place for at in hand.ahead.steps if at.face_up) - 1
        yield account._replace(weight=skipped * at_pace * odds.ONE_TOO_MANY * there, hand=hand, place=again, round=-1)
    last_down = account.hand.last_down
    passing = 1.0  # the price of the steps at one place, which is paid only beyond it
    for index, at in enumerate(steps):
        late = at.place <= account.place or (too_soon > 0 and at.face_up and at.round == account.round)
        if not name and (at.round > last_down or (at.round == last_down and (at.way, at.seat, at.round) in tried)):
            return  # it has been tried at every seat
        if at.place != steps[index - 1].place:
            skipped, passing = skipped * passing, 1.0
        if at.round and name and not steps[index - 1].round:
            skipped = max(skipped, account.weight * fit * _lost_count(account))
        if skipped < odds.LEAST_SHARE * 1e-2 and not late:
            continue
        share = float(at.face_up == bool(name) and at.way != "burn")
        if name and at.way == "down":
            share = odds.ASKED_FOR_UP if at.may_be_up else odds.EXPOSED
        if share and (at.face_up or not late) and (at.way, at.seat, at.round) not in tried:
            if at.face_up or not name:
                tried.add((at.way, at.seat, at.round))
            if late:
                ended = not any(each.round == at.round and each.place > account.place for each in steps)
                turn = odds.STEP_WRAPPED if ended or gap <= 0 else odds.STEP_LATE
                if (card.sent or too_soon > 0) and not at.turned:  # it was out of order, and not merely hidden
                    turn *= max(at_pace, odds.STEP_LATE)
            else:
                turn = at_pace if at.round == account.round else opening
            there = card.where.dealt.get(at.seat, 0.0) if at.seat else _on_the_board(account, card, cloth, at.apart)
            if at.turned:
                there /= card.from_the_deck if at.seat else min(card.from_the_deck, 1)
            if (card.turned and at.seat and not at.turned) or (card.thrown and not at.seat):
                there *= odds.TURNED_AND_DEALT
            if at.seat and not late:
                there *= 1 - odds.SURE_OF_FOLD[1] * chance_out(account, at, card.t, scene) * (at.round > 0)
            if at.face_up and (taken or not (at.seat or card.lies)):  # the board stays until the hand is over
                there *= odds.TAKEN_AT_ONCE
            weight = skipped * turn * share * there
            if weight > odds.LEAST_SHARE * 1e-2 and (hand := _take(account, index, card, name, scene)):
                yield Account(
                    weight,
                    hand,
                    account.place if late else at.place,
                    at.round,
                    card.t + (odds.PATIENCE if name and not at.face_up else 0),  # a dealer stops at a slip
                    account.seen + (at.way == "down"),
                    missed,
                    None,
                    (*account.backs, card) if at.way == "down" and not at.round else account.backs,
                    account.began,
                    card.t,
                )
        if (not late or at.is_a_roll) and not (card.unwatched and not at.face_up):
            passing *= _unseen(account, at, missed, card.t, scene)
            missed += at.way == "down"


def _on_the_board(account: Account, card: Arrival, cloth: Cloth, apart: bool = False) -> float:
    board, lined_up = account.hand.board, 1.0
    row = [cloth.latest.get(each.name or "", each).as_of(card.t + odds.ONE_MORE).where.at for each in board]
    if board and (askew := card.is_askew_to(board[-1])) is not None:
        lined_up = 1 / odds.LINED_UP if askew else odds.LINED_UP
    at_a_seat = odds.BOARD_AT_A_SEAT if card.where.zone is Zone.HOME else 1.0
    return at_a_seat * lined_up * cloth.layout.on_the_board(card.where.at, row, apart)


def _take(account: Account, index: int, card: Arrival, name: str, scene: Scene) -> Hand | None:
    """The hand once a step is taken. An earlier round is closed first. A seat passed in this one may yet be seen."""
    at = account.hand.ahead.steps[index]
    if not name:
        return account.hand
    hand = _close_rounds(account, at.round, card.t, scene)
    if not hand or not hand.state or hand.state.over:
        return None
    return hand.after(Claim(seen_at(hand.state, at, name), card, at), name, at.seat)


def _close_rounds(account: Account, before: int, t: float, scene: Scene) -> Hand | None:
    """Each seat that was passed had folded, or got a card that nobody saw."""
    hand: Hand | None = account.hand
    for at in account.hand.ahead.steps:
        if at.round < before and at.face_up and hand and hand.state and at in hand.ahead.steps:
            out = at.seat and chance_out(account, at, t, scene) > odds.FACE_UNSEEN * 3
            event = Act(at.seat, "fold", manner="out-of-turn") if out else seen_at(hand.state, at, UNKNOWN)
            hand = hand.after(Claim(event, None, at))
    return hand


def _as_tabled(account: Account, card: Arrival, fit: float, scene: Scene) -> Account:
    """Whose hand it is part of is for `showdown` to say. Any last down cards must have been dealt, and bet on."""
    ahead, there = account.hand.ahead, card.where.at_seats
    if not ahead.showdown:
        other = account.stray
        in_company = other and other.lies and other.where.seat in (ahead.to_show or ())
        early = odds.TABLED_TOO if scene.betting.run_out or (in_company and not card.sent) else odds.TABLED_EARLY
        return account._replace(weight=account.weight * fit * there * early, stray=card)
    weight = account.weight * fit * there * odds.TABLED * (1 if account.place == END else _bet_on(account, card, scene))
    passed = enumerate((at for at in ahead.steps if at.place > account.place), account.missed)
    unseen = math.prod(_unseen(account, at, missed, card.t, scene) for missed, at in passed)
    lost_count = _lost_count(account) * (account.hand.last_down < 1)
    return account._replace(weight=weight * max(unseen, lost_count), place=END, stray=card)


def _bet_on(account: Account, card: Arrival, scene: Scene) -> float:
    """The chance that a round of betting has fitted in since the last step."""
    beats = max(card.t - account.last, 0) / scene.cloth.beat
    takes = odds.BETTING_TAKES * (2 + len(account.hand.state.live if account.hand.state else ())) / 8
    bet = any(account.last < chip.t < card.t for chip in scene.cloth.bets[-3:])
    fitted = 1.0 if card.unwatched or bet else min(odds.NO_BETTING + (beats / takes) ** 3, 1)
    if account.hand.is_next or account.hand.claims or card.sent:  # one from the deck may be premature
        return fitted
    return fitted * scene.betting.closed_by(card.t)
