"""Proposes what the likely accounts share. It touches no table."""

import math
from bisect import insort
from collections.abc import Iterator, Mapping, Sequence

from dealer_assist.inference import doubts, odds
from dealer_assist.inference.accounts import Claim
from dealer_assist.inference.cloth import Arrival, Cloth
from dealer_assist.inference.layout import Zone
from dealer_assist.inference.pot import sweep_of
from dealer_assist.inference.proposals import (
    Cards,
    DealtTo,
    Doubt,
    Folds,
    NextDeal,
    Opener,
    Proposal,
    Record,
    StillIn,
    Won,
)
from dealer_assist.inference.readings import opener, readings, winners
from dealer_assist.inference.standing import SHOWN, Standing
from dealer_assist.inference.story import Story
from dealer_assist.messages.commands import CorrectCards
from dealer_assist.messages.events import Event, cards_in
from dealer_assist.rules import Act, Board, Exposed, HandState, Muck, Show, Slip
from dealer_assist.rules.next_steps import Step
from dealer_assist.table.entries import Entry
from dealer_assist.vision.evidence import Place
from dealer_assist.vision.sightings import Sighting


class Follower:
    def __init__(self) -> None:
        self.cloth = Cloth()
        self.story = Story(self.cloth)
        self.standing = Standing(self.story)
        self.street_passed = 0  # the cloth shows that its betting has begun, so nobody is called to open it
        self.answered: set[str] = set()  # questions of this hand
        self._overruled: set[str | None] = set()
        self._undecided_at = 0.0  # when there was last no sure winner
        self._game: tuple[object, Doubt | None] = None, None

    @property
    def in_doubt(self) -> bool:
        """Whether time alone may soon settle something."""
        story = self.story
        ending = story.record.in_hand and bool(story.sweep.seen or self.standing.tabled)
        return ending or bool(story.best.hand.claims) or story.root.hand.ahead.under_way is not None

    def see(self, sighting: Sighting, places: Mapping[int, Place]) -> bool:
        """Returns whether anything has changed."""
        came = self.cloth.see(sighting, places)
        for card in came or ():
            known = card.only_moved and (card.name in self.story.root.hand.owners or card.name in self._overruled)
            if not known and (card.face or not (card.where.zone is Zone.MIDDLE or card.unwatched)):
                insort(self.story.pending, card, key=lambda each: each.t)
        return came is not None

    def overrule(self, entry: Entry) -> None:
        """A person has taken this back, and the camera must not say it again."""
        self._overruled.update(entry.cards)
        if entry.seat and not entry.cards:
            self.standing.still_in[entry.seat] = self.cloth.t

    def dismiss(self, key: str, cards: list[Arrival]) -> None:
        """A question has been answered."""
        self.answered.add(key)
        self._overruled.update(card.name for card in cards if card.name)
        self.story.drop(cards)

    def look(self, record: Record) -> None:
        if record.number != self.story.record.number:
            self.standing, self.street_passed, self.answered, self._overruled = Standing(self.story), 0, set(), set()
        elif record.state and (was := self.story.record.state) and record.state.rules.game != was.rules.game:
            self.street_passed = 0
        self.story.follow(record)
        self.standing.look()

    def dealt(self) -> list[tuple[Event, Arrival, Step, bool]]:
        """The faces of the round that is due, by the likeliest account, and whether each is sure."""
        story, ahead, faces = self.story, self.story.root.hand.ahead, []
        due = next((at.round for at in ahead.steps if at.face_up), math.inf)
        for event, card, at in story.best.hand.claims:
            if card and at and at.round <= due and not isinstance(event, CorrectCards):
                played = not at.round or ahead.under_way is not None or self._came_in_play(card)
                if card.t < self.cloth.t - odds.STALE * self.cloth.slow:  # it was long in doubt, and may be no news now
                    played &= card.lies and not sweep_of(self.cloth, card.t).seen
                lain = card.lies and card.piece.held < 0.5 and card.first.t < self.cloth.t - odds.MOVE_TAKES
                least = odds.SURE_OF_RULING[lain] if isinstance(event, Exposed) else odds.SURE_OF_CARD
                faces.append((event, card, at, played and story.chance_of(event) > least and self.is_read(card)))
        return faces

    def _came_in_play(self, card: Arrival) -> bool:
        over = self.standing.over_by(card.t - max(odds.MOVE_TAKES, odds.BURN_COMES * self.cloth.beat))
        no_betting = card.t - self.story.root.last < odds.RUN_OUT_TAKES * self.cloth.beat
        no_betting &= not (self.story.record.shows or self.story.scene.betting.run_out) and self.cloth.has_a_pot
        return (1 - over) / (1 - over + over * (odds.RABBIT_RUN_OUT if no_betting else odds.RABBIT)) > odds.SURE_OF_PLAY

    def is_read(self, card: Arrival) -> bool:
        return self.story.is_read(card)

    def proposals(self, record: Record) -> Iterator[Proposal]:
        """The most pressing first. Once one has been carried out, the rest are out of date."""
        self.look(record)
        story, standing, state = self.story, self.standing, self.story.root.hand.state
        if state and story.next_deal < 0.5:
            yield from self._cards_come_back(record, state)
        if not (state and standing.judged):
            yield from [NextDeal()] * (self._deal_is_sure() and not record.in_hand)
            return
        if doubt := self._other_game():
            yield doubt
        elif story.next_deal >= 0.5:
            sure = self._deal_is_sure()
            if story.next_began > self.cloth.watching_since + odds.FIRST_LOOK and (sure or story.scene.over_now > 0.5):
                yield from self._ending(state)
            yield from (doubts.who_won(record, standing), NextDeal()) if sure else ()
        else:
            if record.state and not (record.state.tracked and record.state.round.acts):
                seen = (seat for seat, chance in story.dealers.items() if chance > odds.SURE_OF_RULING[0])
                yield from (DealtTo(frozenset(state.numbers), seat) for seat in seen if seat != state.dealer)
            yield from self._cards()
            yield from self._opener(state) if record.state and not record.state.tracked else ()
            yield from self._shows(state)
            played_on = any(claim.card and claim.card.t < story.sweep.t for claim in story.best.hand.claims)
            yield from self._ending(state) if played_on or not record.between_rounds else ()
            yield from self._folds(state) if not story.sweep.seen else ()  # after that, a fold is no news
            yield from filter(None, doubts.held_up(story, standing))

    def _deal_is_sure(self) -> bool:
        story = self.story
        if story.scene.over_now < odds.SURE_OF_PLAY:
            return story.next_deal > odds.SURE_OF_DEAL[1]
        played_on = any(each.hand.is_next and each.seen > 1 and story.was_bet_on(each) for each in story.accounts[:2])
        return story.next_deal > (odds.PLAYED_ON if played_on else odds.SURE_OF_DEAL[0])

    def _other_game(self) -> Doubt | None:
        story = self.story
        if doubts.OTHER_GAME in self.answered or not (odd := doubts.what_is_odd(story, self.standing)):
            return None
        stopped = self.cloth.t - story.pending[-1].t > odds.DEAL_STOPS * self.cloth.beat
        if not (odd[0] or stopped):
            return Doubt("", "", ())  # nothing is said until the deal stops
        if self._game[0] != (asked := (story.root.hand, odd, sum(card.face for card in story.pending))):
            self._game = asked, doubts.other_game(story)
        return self._game[1]

    def _cards(self) -> Iterator[Proposal]:
        story, told = self.story, self.story.best.hand
        if told.state and story.best.weight > odds.SURE_OF_PLAY and any(c.card and c.step for c in told.claims):
            self.street_passed = max(self.street_passed, told.state.street - 1)
        if not (sure := [each for each in self.dealt() if each[3]]):
            return
        (event, _, at, _), cards = sure[0], [card for _, card, _, _ in sure]
        due = [each for each in story.root.hand.ahead.steps if each.face_up and each.round == at.round]
        whole = {each[2] for each in sure} >= {each for each in due if self.standing.out.get(each.seat, 0) < 0.5}
        if not isinstance(event, Board):
            yield Cards(doubts.seen_as(event, cards[:1]), at.round, cards, whole)
        elif whole and not any(isinstance(claim.event, Slip) for claim in told.claims):
            row = [each for each in sure if each[2].place < at.place + len(due)]  # of the first board
            if len(row) == 1 or self.cloth.t - cards[-1].t > odds.ONE_MORE:
                names = tuple(name for each in row for name in cards_in(each[0]))
                yield Cards(doubts.seen_as(Board(names), cards[: len(row)]), at.round, cards, whole)

    def _opener(self, state: HandState) -> Iterator[Proposal]:
        """A card in doubt keeps the next ones out of the record. Who opens is still said, if no reading changes it."""
        story, claims = self.story, self.story.best.hand.claims
        cards = [claim.card for claim in claims if claim.card]
        if all(map(self.is_read, cards)) or self.cloth.t - cards[-1].t < odds.ONE_MORE:
            return
        sure = all(story.chance_of(claim.event) > odds.SURE_OF_CARD for claim in claims)
        if sure and self._came_in_play(cards[-1]) and (call := opener(story, state)):
            yield Opener(call)

    def _shows(self, state: HandState) -> Iterator[Proposal]:
        """One hand face up before the end may be a fold that is shown off. Two are an all-in."""
        hand, ended = self.story.best.hand, self.story.sweep.seen
        hands = {
            seat: each.cards for seat, each in self.standing.tabled.items() if each.whole > odds.SURE_OF_HAND[ended]
        }
        if not hand.claims and (
            (hand.ahead.showdown and (ended or not hand.ahead.swaps)) or len(hands) + len(self.story.record.shows) > 1
        ):
            for seat, cards in hands.items():
                names = tuple(hand.name_for(card) for card in cards)
                if all(map(self.is_read, cards)) and hand.after(Claim(Show(seat, names))):
                    yield Cards(doubts.seen_as(Show(seat, names), cards), None, cards, True)
                elif hand.ahead.showdown and cards[0].t < self.cloth.t - odds.MOVE_TAKES:
                    yield from self._however_it_reads(state, seat, cards)

    def _however_it_reads(self, state: HandState, seat: int, cards: Sequence[Arrival]) -> Iterator[Proposal]:
        """The last hand to be tabled need not be read, if every likely reading has the same result."""
        rest = [each.number for each in state.live if not each.shown and each.number != seat]
        if not state.undeclared and all(self.standing.out.get(n, 0) > odds.SURE_OF_PLAY for n in rest):
            hands = (Show(seat, each) for each in readings(self.story, cards))
            results = {winners(state, (*map(Muck, rest), hand)) for hand in hands} - {frozenset()}
            if results == {frozenset([seat])}:
                yield Won(seat)
            elif len(results) == 1 and seat not in results.pop():
                yield Folds([*rest, seat], self.cloth.t, True, [*rest, seat])

    def _winner(self, state: HandState) -> int | None:
        """Once it is sure, and the pot has had its chance to say otherwise."""
        standing, story, cloth = self.standing, self.story, self.cloth
        winner = max(standing.winners, key=standing.winners.__getitem__, default=SHOWN)
        # A folded hand's backs may lie as they did, so they alone do not name a winner if a pot could have.
        by_its_backs = winner != SHOWN and not state.seat(winner).up
        borne_out = standing.pot_settled and not (by_its_backs and cloth.has_a_pot and not story.sweep.fits)
        if standing.winners.get(winner, 0) < odds.SURE_OF_WINNER[borne_out]:
            self._undecided_at = cloth.t
            return None
        if standing.pot_settled:
            return winner
        if story.sweep.seen:  # while chips still land in play, the bets may only be being gathered
            return None if cloth.stakes[-1].t > story.sweep.t else winner
        if cloth.t - cloth.face_came_at < odds.ONE_MORE and story.next_deal <= 0.5:
            return None  # a hand that is pushed forward to be tabled lands a card at a time
        # The last hand to go may be the winner's, after a fold that was only said.
        bet_last = not winner or standing.signs[winner].odds < odds.LEAST_ODDS_OUT
        return winner if bet_last or cloth.t - self._undecided_at >= odds.POT_COMES * cloth.slow else None

    def _ending(self, state: HandState) -> Iterator[Proposal]:
        standing, sweep, cloth = self.standing, self.story.sweep, self.cloth
        if (winner := self._winner(state)) is None:
            return
        losers = {seat: sign for seat, sign in standing.signs.items() if seat != winner}
        takers = {winner} if winner else winners(state, map(Muck, losers))
        elsewhere = [sweep.fit(seat) <= odds.POT_ELSEWHERE for seat in takers]
        if takers and sweep.whole and all(elsewhere):
            return  # a hand may have been given to the wrong seat, and the dealer is asked
        rival = max((sweep.fits.get(seat, 0) for seat in losers), default=0)
        if (winner and sweep.fit(winner) < odds.POT_DISAGREES * rival) or (rival == 1 and not sweep.whole):
            return  # the pot, or a share of it, went to a seat that seemed to have lost
        if sweep.seen and sweep_of(cloth, sweep.t + odds.STALE * cloth.slow).seen:
            return  # another hand has been played unnoticed, and any winner would be taken for that one's
        pushed = standing.pot_settled and bool(sweep.fits and takers) and (sweep.whole or len(takers) > 1)
        pushed &= not any(elsewhere)
        tabled = set(filter(standing.may_have_tabled, losers))
        if any(map(standing.lies_face_up, losers)) and not (sweep.seen or self.story.next_deal > 0.5):
            return
        if winner and any(seat.shown for seat in state.live):
            side_pot = any(seat.shown and seat.all_in for seat in state.live)  # which may be all that was seen to go
            yield from [Won(winner)] * (pushed and not (state.undeclared or side_pot))
        elif losers and (pushed or not tabled):
            unseen = tabled | {seat for seat, sign in losers.items() if sweep.seen or sign.odds < odds.SEEN_TO_FOLD}
            yield Folds(sorted(losers, key=lambda seat: losers[seat].since), cloth.t, True, {*unseen, *standing.absent})

    def _folds(self, state: HandState) -> Iterator[Proposal]:
        standing, story, ahead = self.standing, self.story, self.story.root.hand.ahead
        if away := {seat for seat, chance in standing.absent.items() if chance > odds.SURE_OF_ABSENCE}:
            yield DealtTo(frozenset(state.numbers) - away)
        out = [seat for seat, chance in standing.out.items() if chance > odds.SURE_OF_FOLD[bool(state.seat(seat).up)]]
        out.sort(key=lambda seat: standing.signs[seat].since)
        for seat in out[: max(len(standing.signs) - 1 - (not any(each.shown for each in state.live)), 0)]:
            since = standing.signs[seat].since
            owed = any(at.seat == seat and at.face_up and at.round == ahead.under_way for at in ahead.steps)
            if owed and story.root.last + odds.MOVE_TAKES * self.cloth.slow < since < math.inf:
                self.street_passed = state.street  # it had its card, unread, and has since folded to a bet
            may_come_back = story.best.last < since and 0 < self.cloth.t - since < odds.LIFT_TAKES * self.cloth.slow
            dealing = not story.best.round and self.cloth.t - story.best.last < odds.DEAL_STOPS * self.cloth.beat
            if (may_come_back and standing.signs[seat].odds < odds.PLAINLY_FOLDED) or (dealing and not owed):
                continue
            played_at = max([story.best.last, *self.cloth.plays(drawn=False)[-2:-1]])
            pot_may_tell = self.cloth.has_a_pot and played_at < since
            may_have_won = pot_may_tell and standing.winners.get(seat, 0) > odds.MAY_HAVE_WON
            if seat not in standing.absent and not (may_have_won or standing.lies_face_up(seat)):
                yield Folds([seat], min(since, story.best.last) if owed else since)

    def _cards_come_back(self, record: Record, state: HandState) -> Iterator[Proposal]:
        """At a seat that the camera folded, or left out."""
        cloth = self.cloth
        lying = [f for f in cloth.faces if f.left == math.inf and f.piece.held < 0.5 and f.where.zone is Zone.HOME]
        lying = [face for face in lying if face.where.seat in state.numbers and not state.seat(face.where.seat).live]
        for entry in record.entries if lying and not self.story.sweep.seen else ():
            if entry.origin == "camera" and entry.seat and isinstance(entry.event, Act | Muck):
                seat = state.seat(entry.seat)
                own = [f for f in lying if f.where.seat == seat.number and f.t < cloth.t - odds.ONE_MORE]
                there = [face for face in own if face.t > entry.t - odds.ONE_MORE]
                dealt_to = record.in_hand and any(f.sent and f.names and f in self.story.spare for f in there)
                board = sum(f.name in seat.up for f in (own if dealt_to else there)) > max(len(seat.up) / 2, state.over)
                if board or (
                    record.in_hand and not seat.up and sum(not face.before for face in there) == seat.down > 0
                ):
                    yield StillIn(entry)
        sweep = self.story.sweep
        if record.in_hand and sweep.whole and all(sweep.fit(seat.number) < odds.POT_ELSEWHERE for seat in state.live):
            folds = (e for e in record.entries if e.origin == "camera" and isinstance(e.event, Act | Muck))
            yield from (StillIn(fold) for fold in folds if fold.seat and sweep.fit(fold.seat) == 1)
        for card in self.story.pending if record.in_hand and state.this_street.is_first else ():
            number = card.where.seat
            dealt = number not in state.numbers and card.is_at(number) and card.left == math.inf and not card.before
            # After a pause it is a neighbour's fold, unless the presses show that nobody has acted.
            dealt &= card.t < self.story.best.last + odds.PATIENCE * cloth.slow or (card.face and record.is_unopened)
            if dealt and (card.sent or card.names) and self.standing.absences(state).get(number, 1) < odds.SURELY_DEALT:
                yield DealtTo(frozenset((*state.numbers, number)))
