"""Who is still in, and so whether the hand is over and who has won it.

The seats' signs are weighed together, because somebody wins: a seat whose cards went last may only have thrown in a
hand that had won.
"""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import chain

from dealer_assist.inference import odds
from dealer_assist.inference.layout import Zone
from dealer_assist.inference.proposals import happened_at
from dealer_assist.inference.showdown import Tabled, tabled_hands
from dealer_assist.inference.signs import Play, Sign, missed_bets, sign_of
from dealer_assist.inference.story import Story
from dealer_assist.rules import Act, Board, Draw, HandState, UpCard

SHOWN = 0  # in place of a seat: whichever of the tabled hands is best


class Standing:
    def __init__(self, story: Story) -> None:
        self.still_in: dict[int, float] = {}  # when a person last said so
        self.signs: dict[int, Sign] = {}  # of the live seats that have not tabled their hands
        self.tabled: dict[int, Tabled] = {}
        # Chances, by seat: that the hand is over and it has won; that it has given up; that it was not dealt in.
        self.winners, self.out, self.absent = dict[int, float](), dict[int, float](), dict[int, float]()
        self.pot_settled = False  # it has gone, or will not be seen to, so it has no more to say
        self._was_tabled: set[int] = set()  # read or not
        self._all_called_at = -math.inf  # by the presses. Backs that move then are folded ones being collected.
        self._swaps = False  # at any time in this hand
        self._missed: tuple[object, dict[int, float]] = None, {}
        self._story, self._cloth = story, story.cloth

    @property
    def judged(self) -> bool:
        """Whether a hand is in play, and its cards are followed."""
        return self._story.root.hand.ahead.to_show is not None

    def look(self) -> None:
        """Has the story told, which needs the signs, and then weighs them in its light."""
        story, cloth, state = self._story, self._cloth, self._story.root.hand.state
        self.signs = self._signs(state, cloth.t) if state and self.judged else {}
        just_played = cloth.t - max(self.still_in.values(), default=-math.inf) < odds.PATIENCE * cloth.slow
        story.scene.over_now = sum(self.winners.values()) * (not just_played) if story.record.in_hand else 1.0
        story.tell(self._out_by, ([sign.odds > 1 for sign in self.signs.values()], story.scene.betting))
        if not (state and self.judged):
            return
        spare = [card for card in story.spare if card.first.t < self._stopped_at]
        self.tabled = tabled_hands(story, story.in_play.hand, spare) if spare else {}
        lain = cloth.t - odds.PEEK_TAKES * cloth.slow
        self._was_tabled |= {
            seat
            for seat, each in self.tabled.items()
            if self.may_have_tabled(seat) and each.cards[0].t < lain and each.cards[0].piece.held < 0.5
        }
        cards = self._cards_by_seat()
        empty = [seat for seat in self.signs if not (cards[seat] or state.seat(seat).up)]
        self.absent = {n: each for n, each in self.absences(state).items() if n in empty} if empty else {}
        for seat, sign in self.signs.items():
            no_card, begun = self._no_card_yet(seat)
            passed = sign.odds / no_card
            if story.root.hand.ahead.under_way == 0 and no_card < 1 and sign.since == math.inf:
                passed = sign.odds  # nobody folds before the door card, so it was missed, or came early
            elif sign.since < story.in_play.last:
                passed *= odds.GONE_DURING_A_DEAL**begun if story.in_play.round else odds.IN_THE_OPENING_DEAL
            self.signs[seat] = Sign(max(passed, 1 / (1.001 - self.absent.get(seat, 0)) - 1), sign.since)
        waited = cloth.t - odds.MOVE_TAKES * cloth.slow
        swept_at, sweep = self._swept_at(state), story.sweep
        shown = any(seat.shown for seat in state.live)  # until then, chips that land in play may only be gathered
        moved_at = max([sweep.t, *(chip.t if shown else chip.left for chip in cloth.stakes if chip.t > sweep.t)])
        given_up = swept_at < cloth.t - odds.POT_COMES * cloth.slow or story.next_deal > 0.5
        self.pot_settled = not cloth.has_a_pot or moved_at < waited or given_up
        ended = odds.SWEPT ** (swept_at < waited) * odds.POT_LEFT ** (sweep.t < waited)
        self.winners, self.out = self._weigh(state, self.signs, ended / (1 + 1e-6 - story.next_deal))
        if not (self.still_in or story.was_dealt):
            self.winners, self.out = {}, {}

    def over_by(self, t: float) -> float:
        """The chance that the hand had been won when a card came."""
        state, swept = self._story.root.hand.state, self._story.sweep.t
        bet = any(t < chip.t < swept for chip in self._cloth.bets)
        pressed = self._story.record.between_rounds and bool(self.still_in)
        likely = state and sum(self.winners.values()) > 1e-3 and sum(seat.shown for seat in state.live) < 2
        if not (state and likely) or pressed:
            return 0.0
        return sum(self._weigh(state, self._signs(state, t, closed=True), odds.BET_SINCE if bet else 1.0)[0].values())

    def may_have_folded(self, seat: int) -> bool:
        """Now that a round of betting is over. A folded hand may lie as it did, so only chips show who stayed."""
        story, state = self._story, self._story.root.hand.state
        if not (state and self.judged and state.live[2:]):
            return False
        bets = self._cloth.bets
        cards = (*story.in_play.backs, *filter(None, map(self._cloth.latest.get, story.root.hand.owners)))
        since = max((card.first.t for card in cards if bets and card.first.t < bets[-1].t), default=-math.inf)
        called = max((chip.bet_by(seat) for chip in bets if chip.t > since), default=1)
        sign = self._signs(state, self._cloth.t, closed=True).get(seat, Sign(0))
        return called < odds.SURE_OF_CALL or sign.odds > odds.TOO_DOUBTFUL_TO_OPEN

    def lies_face_up(self, seat: int) -> bool:
        """Alone and before the end, that may be a fold which is shown off, or the first hand of an all-in."""
        return seat in self._was_tabled or (seat in self.tabled and self.tabled[seat].chance > 0.5)

    def may_have_tabled(self, seat: int) -> bool:
        seats = set(filter(self.lies_face_up, (*self._was_tabled, *self.tabled)))
        return seat in self._was_tabled or (
            seat in seats and (self._story.in_play.hand.ahead.showdown or len(seats) > 1)
        )

    @property
    def _stopped_at(self) -> float:
        """When the pot went or the next deal began, if either has."""
        story = self._story
        return min(story.sweep.t, story.next_began if story.next_deal > 0.5 else math.inf)

    def _out_by(self, seat: int, t: float) -> float:
        sign = self.signs.get(seat, Sign(0))
        return odds.LYING[1] if t + odds.ONE_MORE < sign.since < math.inf else sign.odds / (1 + sign.odds)

    def _signs(self, state: HandState, t: float, *, closed: bool = False) -> dict[int, Sign]:
        """Once the hand is over, what becomes of the cards says nothing."""
        story, cloth, ahead = self._story, self._cloth, self._story.root.hand.ahead
        self._swaps |= ahead.swaps
        ahead = replace(ahead, swaps=True) if self._swaps else ahead
        now = min(t, self._stopped_at, self._swept_at(state)) - 0.01
        for entry in story.record.entries[-len(state.seats) :]:
            if isinstance(entry.event, Act | Draw) and entry.origin not in ("camera", "inferred"):
                self.still_in[entry.event.seat] = max(happened_at(entry), self.still_in.get(entry.event.seat, 0))
        dealt = story.in_play
        dealt_at = dealt.backs[-1].t if dealt.backs else -math.inf
        carded = {e.seat: happened_at(e) for e in story.record.entries if isinstance(e.event, UpCard)}
        still_in = {n: max(dealt_at, carded.get(n, dealt_at), self.still_in.get(n, dealt_at)) for n in state.numbers}
        if story.record.between_rounds and self.still_in and not (story.best.hand.claims or story.sweep.seen):
            self._all_called_at = cloth.t
        still_in |= {each.number: max(still_in[each.number], self._all_called_at) for each in state.live if not each.up}
        strays = [card for card in story.spare if not (card.before or ahead.showdown)]
        thrown = [card for card in (*cloth.backs, *strays) if card.where.zone is Zone.MIDDLE and card.t < now]
        tabled = [seat.number for seat in state.live if seat.shown or self.may_have_tabled(seat.number)]
        all_in = tabled if tabled[1:] else ()
        play = Play(ahead, thrown, dealt.last, now)
        betting_is_over = sum(not seat.all_in for seat in state.live) < 2 and not (
            story.record.state and story.record.state.turn
        )
        missed = self._missed_bets(now if closed or story.sweep.t < cloth.t or tabled else None)
        return {
            seat.number: Sign(odds.NOTHING_TO_FOLD_TO)
            if (seat.all_in or betting_is_over or seat.number in all_in) and not ahead.showdown
            else sign_of(cloth, play, seat, still_in[seat.number]).times(missed.get(seat.number, 1))
            for seat in state.live
            if not seat.shown
        }

    def _missed_bets(self, closed_at: float | None) -> dict[int, float]:
        """Each card that came closed a round. Where bets are entered, the record says it better."""
        record = self._story.record
        if record.state and record.state.tracked:
            return {}
        ends = [happened_at(entry) for entry in record.entries if isinstance(entry.event, UpCard | Board)]
        ends += [back.t for back in self._cloth.dealt_backs] if self._swaps else ()
        ends = [*sorted(ends), *filter(None, [closed_at])]
        if self._missed[0] != ends:
            self._missed = ends, missed_bets(self._cloth, ends)
        return self._missed[1]

    def _swept_at(self, state: HandState) -> float:
        """Nobody picks up the board, a tabled hand or everything until the hand is over."""
        names = (*state.community, *(name for seat in state.seats if seat.shown for name in (*seat.up, *seat.tabled)))
        cloth = self._cloth
        left = [card.left for name in names if (card := cloth.latest.get(name))]
        if left:
            return min(left) if max(left) < math.inf else math.inf
        stopped_at = self._stopped_at
        played_at = max((t for t in cloth.plays(drawn=True) if t < stopped_at), default=-math.inf)
        muck = [back.left for back in cloth.backs if back.where.zone is Zone.MIDDLE and back.left > played_at]
        if not muck or math.inf in muck:
            return math.inf
        left = sorted(card.left for card in (*cloth.backs, *cloth.faces) if card.t < stopped_at)
        if not left or left[-1] == math.inf:
            return math.inf
        while left[1:] and (left[-1] > min(muck) or left[-1] - left[-2] < odds.MOVE_TAKES * cloth.slow):
            left.pop()  # the dealer gathers one heap after another
        return left[-1]

    def _no_card_yet(self, seat: int) -> tuple[float, float]:
        """The chance that a seat in the hand would have been seen to get no up-card, and that the round has begun."""
        story, ahead = self._story, self._story.root.hand.ahead
        owed = next((at for at in ahead.steps if at.seat == seat and at.face_up), None)
        if not owed:
            return 1.0, 0.0
        chance = has_one = begun = 0.0
        for account in story.accounts:
            steps = [claim.step for claim in account.hand.claims if claim.card and claim.step]
            under_way = ahead.under_way == owed.round or any(at.face_up and at.round >= owed.round for at in steps)
            if under_way and not account.hand.is_next:
                waiting = odds.still_to_come((self._cloth.t - account.last) / self._cloth.beat)
                waiting /= story.betting_since(account.last)
                unseen = (odds.FACE_UNSEEN * waiting + odds.FACE_NEVER_SEEN) ** (1 + (account.round > owed.round))
                if owed.is_a_roll:
                    waiting = odds.yet_to_roll((self._cloth.t - account.last) / self._cloth.slow)
                if any(at.seat == seat for at in steps):
                    has_one += account.weight
                else:
                    chance += account.weight * (unseen if account.place > owed.place else waiting)
                begun += account.weight
        # A card that it likely has is a sign that it is in. One that it only may have is none.
        return chance + has_one * (1 + has_one / odds.LYING[1]) + max(1 - begun, 0) + 1e-9, begun

    def absences(self, state: HandState, *, dealt: bool = False) -> dict[int, float]:
        """The chance that each seat which has not played was left out. `dealt` says that the deal is surely over."""
        story, cloth, best = self._story, self._cloth, self._story.best
        seats = [seat.number for seat in state.live if not (seat.up or seat.tabled or seat.number in self.still_in)]
        seats += [seat for seat in (story.record.upcoming() or state).numbers if seat not in state.numbers]
        counts = self._cards_by_seat()
        cards = {seat: counts[seat] for seat in seats}
        empty = [seat for seat in state.numbers if cards.get(seat) == 0]
        to_come = (at for at in best.hand.ahead.steps if at.place > best.place and not dealt)
        to_deal = [at.seat for at in to_come if at.way == "down" and not at.round]
        dealing = cloth.t - best.last < odds.PATIENCE * cloth.slow and any(seat not in empty for seat in to_deal)
        if best.hand.is_next:
            return {}
        missed, chances = story.scene.trust[1] / (sum(story.scene.trust) + best.seen), {}
        lost = odds.NO_BACK_SEEN + max(len(empty) - 1, 0) / len(state.seats)
        lost += odds.still_to_come((cloth.t - best.last) / cloth.beat) * bool(to_deal)
        for seat, count in cards.items():
            if seat not in empty or not (dealing or len(state.live) - len(empty) < 2):
                short = min(max(story.root.hand.ahead.hole_cards / len(state.seats) - 2 * count, 0), 2) if count else 2
                away = story.scene.sits_out(seat) * odds.AT_AN_EMPTY_SEAT**count / (lost + missed**short)
                chances[seat] = 1 - 1 / (1 + away / self._no_card_yet(seat)[0])
        return chances

    def _cards_by_seat(self) -> defaultdict[int, float]:
        """A dealer's backs may be the stub, unless they were dealt. Later ones may be a neighbour's fold."""
        cloth, dealt = self._cloth, self._story.best.backs
        until = next((happened_at(e) for e in self._story.record.entries if isinstance(e.event, Act)), math.inf)
        dealing = {seat for seat in cloth.layout.homes if cloth.layout.deals(seat) >= 0.5}
        counts, counted = defaultdict[int, float](float), set()
        for card in chain(cloth.backs, cloth.faces):
            if card.is_at(seat := card.where.seat) and card.piece.size > 0.5 and card.real > 0.5:
                if card.face:
                    counts[seat] = math.inf
                elif card.t < until and (seat not in dealing or card in dealt) and (seat, card.first) not in counted:
                    counted.add((seat, card.first))
                    counts[seat] += 1
        return counts

    def _weigh(
        self, state: HandState, signs: dict[int, Sign], ended: float
    ) -> tuple[dict[int, float], dict[int, float]]:
        """`ended` is the odds, from all but the seats' cards, that play has stopped."""
        shown, cloth = [seat.number for seat in state.live if seat.shown], self._cloth
        sweep, weights, astray = self._story.sweep, {}, 0.0
        ended *= odds.POT_LEFT**sweep.seen
        if sweep.fits:  # beside that, cards that lie as they did say little
            least = {seat: 1 if self.may_have_tabled(seat) else odds.LEAST_ODDS_OUT for seat in signs}
            signs = {seat: sign._replace(odds=max(sign.odds, least[seat])) for seat, sign in signs.items()}
        everyone = math.prod(sign.odds for sign in signs.values())
        for seat, sign in signs.items():
            mucked_first = sign.odds * odds.WINNER_MUCKS_FIRST
            for other in signs.values() if mucked_first > 1 and sign.since < math.inf else ():
                if other is not sign and other.since < math.inf:
                    mucked_first /= 1 + math.exp(min(30, 3 * (other.since - sign.since) / cloth.slow))
            unread = 1 if not shown or self.may_have_tabled(seat) else odds.TABLED_AND_LOST * min(sign.odds, 1)
            weights[seat] = everyone / sign.odds * max(1, mucked_first) * unread
        if shown:
            weights[SHOWN] = everyone
        if elsewhere := [fit for seat, fit in sweep.fits.items() if seat not in (*signs, *shown)]:
            astray = odds.WRONGLY_OUT * max(elsewhere) * max(weights.values(), default=0)
        to_a_tabled_hand = max([odds.POT_MISSEEN, *map(sweep.fit, shown)])
        weights = {n: weight * (sweep.fit(n) if n else to_a_tabled_hand) for n, weight in weights.items()}
        fewest, over = 1 if shown else 2, sum(weights.values())
        playing = _ways_to_play_on([sign.odds for sign in signs.values()], fewest)
        if ended > 2 and over:  # hands that are beaten need not have gone anywhere
            ended *= max(1, odds.LEAST_OVER * playing / over)
        total = playing / ended + over + astray or 1.0
        out = {}
        for seat, sign in signs.items():
            others_play = _ways_to_play_on([other.odds for n, other in signs.items() if n != seat], fewest)
            out[seat] = (sign.odds * others_play / ended + over - weights[seat]) / total
        return {seat: weight / total for seat, weight in weights.items()}, out


def _ways_to_play_on(each: list[float], least: int) -> float:
    """The summed odds of all the ways in which at least one, or two, of these seats are still in."""
    none, one, more = 1.0, 0.0, 0.0
    for out in each:
        none, one, more = none * out, one * out + none, more * (out + 1) + one
    return more + one * (least == 1)
