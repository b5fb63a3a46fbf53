"""The accounts of all that the record lacks, kept in step with the cloth and with the record."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from dealer_assist.inference import odds
from dealer_assist.inference.accounts import BOARD, Account, Betting, Claim, Hand, Scene
from dealer_assist.inference.cloth import Arrival, Cloth
from dealer_assist.inference.explaining import advance, chance_out, silence
from dealer_assist.inference.pot import Sweep, sweep_of
from dealer_assist.inference.proposals import Record, happened_at, last_card_at, last_played_at
from dealer_assist.rules import Act, Board, Deal, Exposed, HandState, UpCard
from dealer_assist.rules.next_steps import without_bets


class Story:
    def __init__(self, cloth: Cloth) -> None:
        self.cloth, self.record = cloth, Record(-1, None, (), lambda: None)
        self.root = self.best = Account(1.0, Hand(None, {}))  # all that is settled, and the likeliest sequel
        self.pending: list[Arrival] = []
        self.strays: list[Arrival] = []  # faces that are settled as no step
        self.accounts = [self.root]
        self._chances: dict[object, float] = defaultdict(float)  # of each event, in this hand or the next
        self.used: dict[Arrival | None, float] = defaultdict(float)  # the chance that each face is something
        self.next_deal, self.next_began = 0.0, math.inf
        self.sweep = Sweep()
        self.pressed: dict[int, float] = {}  # when each station last checked or bet, while the record lacked its cards
        self.scene = Scene(cloth, self._next_hand)
        self._worked: list[tuple[tuple[object, ...], list[Account]]] = []  # after each pending arrival
        self._next: tuple[HandState | None, Hand | None] = None, None

    @property
    def spare(self) -> list[Arrival]:
        """The faces that no step explains."""
        return [*self.strays, *(card for card in self.pending if card.face and self.used[card] < 0.5)]

    @property
    def in_play(self) -> Account:
        """The table's hand, as it is likeliest to stand."""
        return self.root if self.best.hand.is_next else self.best

    @property
    def was_dealt(self) -> bool:
        """A wash can pass for the start of a deal, and nobody folds or wins such a hand."""
        cloth, ahead, told = self.cloth, self.root.hand.ahead, self.in_play
        if self.root.hand.owners or told.began < cloth.watching_since:
            return True
        if ahead.door_cards_due:
            return any(told.began < face.t < self.next_began and face.real > 0.5 for face in cloth.faces)
        expected = ahead.hole_cards * self.scene.trust[0] / sum(self.scene.trust)
        return self.was_bet_on(told) or bool(self.sweep.fits) or 2 * told.seen > expected

    def was_bet_on(self, deal: Account) -> bool:
        """Chips that come once its cards have gone are the next hand's."""
        until = max((back.left for back in self.cloth.backs if back.first in deal.backs), default=-math.inf)
        until = until if deal.hand.is_next else min(until, self.next_began)
        return any(deal.began + odds.PATIENCE < chip.t < until for chip in self.cloth.bets)

    def betting_since(self, t: float) -> float:
        """The odds that a street was all out by then. Players seldom press or bet before it is."""
        pressed = odds.PRESSED_AFTER_CARDS ** sum(at > t for at in self.pressed.values())
        return max(pressed, odds.BET_AFTER_CARDS ** any(at > t for at in self.cloth.plays(drawn=False)[-1:]))

    @property
    def dealers(self) -> dict[int | None, float]:
        """The chance that each seat dealt the table's hand."""
        chances = defaultdict[int | None, float](float)
        for account in self.accounts:
            if account.hand.state and not account.hand.is_next:
                chances[account.hand.state.dealer] += account.weight
        return chances

    def chance_of(self, event: object) -> float:
        """Until a card is in the record, it is called the same if the deal turns out to have begun again."""
        return self._chances[False, event] + self._chances[True, event] * (not self.root.hand.owners)

    def is_read(self, card: Arrival) -> bool:
        """Whether its name is sure, given that it is none of the known ones."""
        hand, least = self.root.hand, odds.SURE_OF_NAME[self.sweep.seen]
        free = 1 - sum(chance for name, chance in card.names if name in hand.owners)
        return dict(card.names).get(hand.name_for(card), 0) > least * free > 0.05

    def drop(self, cards: Iterable[Arrival]) -> None:
        dropped = set(cards)
        self.pending = [card for card in self.pending if card not in dropped]

    def follow(self, record: Record) -> None:
        """Starts from the record as it now is. What it has taken in is settled, with all that came before."""
        before, self.record = self.record, record
        if record.number != before.number:
            self._begin(before)
        self.cloth.playing = [seat.number for seat in record.state.live] if record.state and record.in_hand else ()
        self.scene.played_at = last_played_at(record.entries)
        self.scene.entered_at = record.entries[-1].t if record.entries else -math.inf
        self.sweep = sweep_of(self.cloth, max(self.scene.played_at, self.in_play.began + odds.PATIENCE))
        if self.next_began < math.inf and (not record.in_hand or self.sweep.t < self.next_began):
            # A hand that was never sure enough to be called is let go with its pot.
            ended = sweep_of(self.cloth, self.next_began + odds.PATIENCE).t
            self.drop(card for card in self.pending if card.t < ended < math.inf)
        if record.number == before.number and record.entries is before.entries and record.state is before.state:
            return
        self.scene.betting = _betting(record)
        was, state, owners = self.root.hand, record.state and without_bets(record.state), _owners(record)
        board = (self.cloth.latest.get(name) for name, owner in owners.items() if owner == BOARD)
        hand = Hand(state, owners, tuple(filter(None, board)))
        self.scene.entries = [entry for entry in record.entries if isinstance(entry.event, UpCard | Board)]
        if was.state and (hand.ahead, hand.owners) == (was.ahead, was.owners):
            return
        tracks = {entry.tag.get("track") for entry in record.entries if isinstance(entry.tag, dict)}
        news = owners.keys() - was.owners.keys()
        entered = {card for card in self.pending if card.name in news or (card.face and card.piece.track in tracks)}
        filled = (c.card for c in self.best.hand.claims if c.step and c.step not in hand.ahead.steps and c.step.face_up)
        if unread := {card for card in filled if card and card.sure < odds.SURE_OF_NAME[0]} if news else None:
            entered |= unread  # a person has named them
            self.cloth.latest = dict.fromkeys(news, next(iter(unread))) | self.cloth.latest
        same_game = was.state and state and was.state.rules.game == state.rules.game
        dealing = any(not at.round and not at.face_up for at in hand.ahead.steps)
        joined = was.state and state and len(state.seats) > len(was.state.seats)
        retold = not same_game or joined or (dealing and was.state and state and was.state.order != state.order)
        root = self.root if retold else self._settle(entered, hand)
        self.drop(entered)
        if was.state and state and (back := {s.number for s in state.live} - {s.number for s in was.state.live}):
            self._think_again([card for card in self.strays if card.sent and card.lies and card.where.seat in back])
        for card in entered if not was.ahead.showdown else ():
            self.cloth.layout.learn_card(owners.get(card.name or "", card.where.seat), card.where.at)
        if was.owners.keys() - owners.keys():  # a card was taken back
            root = root._replace(place=min([root.place, *(at.place - 1 for at in hand.ahead.steps if at.face_up)]))
        last = last_card_at(record.entries) if news and not entered else root.last
        round_ = root.round if hand.ahead.under_way is None else hand.ahead.under_way
        self.root, self._worked = root._replace(weight=1.0, hand=hand, round=round_, last=last, stray=None), []

    def tell(self, out_by: Callable[[int, float], float], mood: object) -> None:
        """Works through what is pending, from the first arrival that has changed. A face also depends on `mood`."""
        t, accounts, self.scene.out_by = self.cloth.t, [self.root], out_by
        self._prune()
        if self.root.hand.ahead.under_way == 0 and t - self.root.last > odds.DEAL_STOPS * self.cloth.beat:
            # A door card that has not come may have come early, if the deal began at another seat.
            owed = [at.seat for at in self.root.hand.ahead.steps if at.face_up and not at.round]
            self._think_again([card for card in self.strays if card.left == math.inf and any(map(card.is_at, owed))])
        for index, card in enumerate(self.pending):
            age = int(2 * math.log2(1 + min(max(min(card.left, t) - card.t, 0) / self.cloth.slow, 12)))
            key = (card, card.revision, age, mood) if card.face else (card,)
            if index >= len(self._worked) or self._worked[index][0] != key:
                self._worked[index:] = [(key, advance(accounts, card, self.scene)[0])]
            accounts = self._worked[index][1]
        del self._worked[len(self.pending) :]
        weights = (
            [a.weight * silence(a, t, self.scene) * self._by_presses(a) for a in accounts] if accounts[1:] else [1.0]
        )
        total, self._chances, self.used = sum(weights), defaultdict(float), defaultdict(float)
        weighed = (account._replace(weight=weight / total) for account, weight in zip(accounts, weights, strict=True))
        self.accounts = sorted(weighed, key=lambda account: -account.weight)
        for account in self.accounts:
            for claim in account.hand.claims:
                self._chances[account.hand.is_next, claim.event] += account.weight
                self.used[claim.card] += account.weight
        self.best, self.next_deal = self.accounts[0], self._chances[True, Deal()]
        self.next_began = min((a.began for a in self.accounts if a.hand.is_next and a.weight > 0.02), default=math.inf)

    def _think_again(self, strays: list[Arrival]) -> None:
        self.strays = [card for card in self.strays if card not in strays]
        self.pending = sorted([*self.pending, *strays], key=lambda card: card.t)

    def _by_presses(self, account: Account) -> float:
        if not self.pressed or account.hand.is_next or not account.hand.claims:
            return 1.0
        owed = (at for at in account.hand.ahead.steps if at.face_up and at.round <= account.round)
        all_out = math.prod(chance_out(account, at, self.cloth.t, self.scene) for at in owed)
        return 1 + all_out * (self.betting_since(account.last) - 1)

    def _begin(self, before: Record) -> None:
        began = min(self.next_began if self.record.number > before.number else math.inf, self.cloth.t)
        seen, missed = self.scene.trust[0] + self.root.seen, self.scene.trust[1] + self.root.missed
        fade = min(1.0, odds.MOST_TRUST / (seen + missed))
        away = set(self.cloth.layout.homes) - set(before.state.numbers) if before.state else set()
        self.scene = replace(
            self.scene, trust=(seen * fade, max(missed * fade, odds.BACKS_MISSED / 2)), sat_out=away, over={}
        )
        self.strays, self.pressed = [], {}
        self.root = self.best = Account(1.0, Hand(None, {}), began=began if began < self.cloth.t else -math.inf)
        if before.number >= 0:  # a table that has just been opened has all of the cloth to explain
            self.drop(card for card in self.pending if card.t < began)
            self.cloth.forget_before(began, self.sweep.t)
        for award in before.state.awards[:1] if before.state and self.sweep.whole else ():
            if self.sweep.to is not None and award.seat in self.sweep.fits:
                self.cloth.layout.learn_stack(award.seat, self.sweep.to)

    def _used_given(self, entered: set[Arrival], hand: Hand) -> dict[Arrival | None, float]:
        """As `used`, without the accounts in which a card that is now entered was a step that is still to come."""
        used, total = defaultdict[Arrival | None, float](float), 0.0
        for account in self.accounts:
            if not any(claim.card in entered and claim.step in hand.ahead.steps for claim in account.hand.claims):
                total += account.weight
                for claim in account.hand.claims:
                    used[claim.card] += account.weight
        return used if total > 0.5 else self.used

    def _settle(self, entered: set[Arrival], hand: Hand) -> Account:
        """The place in the deal, as of the last card that was entered or else the first that is in doubt."""
        root, weighed = self.root, {key[0] for key, _ in self._worked}
        used = self._used_given(entered, hand)
        least = {card: 1 - odds.SURE_OF_CARD if card.lies or not entered else 0.5 for card in self.pending}
        doubtful = [card for card in self.pending if card not in weighed or used[card] > least[card]]
        until = max((card.t + 1e-3 for card in entered), default=min([self.next_began, *(c.t for c in doubtful)]))
        dealt = {card for card in entered if not any(card.name in entry.cards for entry in self.record.shows)}
        for (_, accounts), card in zip(self._worked, self.pending, strict=False):
            for account in accounts if card.t < until else ():
                claimed = {claim.card for claim in account.hand.claims}
                if claimed <= dealt and (card in claimed or card not in dealt):
                    root = account
                    break
        settled = [card for card in self.pending if card.t < until and card not in doubtful and card not in entered]
        self.strays += [card for card in settled if card.face]
        self.drop(settled)
        return root

    def _prune(self) -> None:
        """The oldest are settled."""
        self.pending = [c for c in self.pending if _is_news(c)]
        long_gone = (c for c in self.pending if c.face and not c.lies and c.left < self.cloth.t - odds.PEEK_TAKES)
        if nothing := [card for card in long_gone if self.used[card] < odds.SETTLED_AS_NOTHING]:
            self.strays += nothing
            self.drop(nothing)
        if unwatched := [card for card in self.pending if card.unwatched]:
            self.pending = [
                *sorted(unwatched, key=self._place_in_the_deal),
                *(c for c in self.pending if not c.unwatched),
            ]
        while len(self.pending) > odds.MOST_PENDING and self._worked and self._worked[0][0][0] is self.pending[0]:
            if self.used[self.pending[0]] > 1 - odds.SURE_OF_CARD and len(self.pending) < 2 * odds.MOST_PENDING:
                return
            same = (each for each in self._worked.pop(0)[1] if each.hand is self.root.hand)
            self.root = next(same, self.root)._replace(weight=1.0)
            self.strays += [card for card in [self.pending.pop(0)] if card.face]

    def _place_in_the_deal(self, card: Arrival) -> tuple[int, int]:
        """Of a face that came unseen. A row grows away from its hole cards."""
        state, seat, cloth = self.root.hand.state, card.where.seat, self.cloth
        row = [each for each in (*cloth.backs, *cloth.faces) if each.is_at(seat) and each.left == math.inf]
        nearer = sum(
            each.face and abs(each.where.at - row[0].where.at) < abs(card.where.at - row[0].where.at) for each in row
        )
        return (nearer, state.order.index(seat) if state and seat in state.order else seat) if card in row else (0, 0)

    def _next_hand(self) -> Hand | None:
        if (state := self.record.upcoming()) is not self._next[0]:
            self._next = state, Hand(without_bets(state), {}, claims=(Claim(Deal()),), is_next=True) if state else None
        return self._next[1]


def _is_news(card: Arrival) -> bool:
    """A back that was only moved is none, and nor is a face that went unread."""
    if not card.face:
        return not card.before
    return card.left == math.inf or (bool(card.names) and card.real > 0.5)


def _betting(record: Record) -> Betting:
    if not (record.in_hand and record.state and record.state.tracked):
        return Betting()
    state, since = record.state, last_card_at(record.entries)
    acts = ((happened_at(e), e.event.act) for e in record.entries if isinstance(e.event, Act) and e.origin == "button")
    made = {t: act for t, act in acts if t > since}
    folds = tuple(t for t, act in made.items() if act == "fold")
    return Betting(tuple(made), len(state.round.waiting) if made and state.turn else 0, state.run_out, folds)


def _owners(record: Record) -> dict[str, int]:
    if not (state := record.state):
        return {}
    owners = {e.event.card: e.event.seat for e in record.entries if isinstance(e.event, Exposed)}
    owners |= {card: seat.number for seat in state.seats for card in (*seat.up, *seat.tabled)}
    return owners | dict.fromkeys(state.community, BOARD)
