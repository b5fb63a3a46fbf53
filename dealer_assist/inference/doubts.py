"""The questions. One is asked only when the hand is held up, and has been for a while."""

import math
from collections.abc import Iterator, Sequence

from dealer_assist.inference import odds
from dealer_assist.inference.accounts import Account, Claim, Hand
from dealer_assist.inference.cloth import Arrival
from dealer_assist.inference.explaining import advance, silence
from dealer_assist.inference.proposals import Doubt, Record, last_played_at, name_of
from dealer_assist.inference.standing import Standing
from dealer_assist.inference.story import Story
from dealer_assist.messages.commands import ChangeGame, CorrectCards, SitOut
from dealer_assist.messages.events import Event, cards_in, seat_in
from dealer_assist.messages.phrases import capitalised, card_name, phrase
from dealer_assist.rules import GAMES, UNKNOWN, AwardPot, Board, Deal, HandState, Muck, Show, Slip, Untrack, Void
from dealer_assist.rules.next_steps import as_game
from dealer_assist.table.entries import Choice, Input
from dealer_assist.table.hands.describe import with_cards
from dealer_assist.vision.deck import JOKER

WHO_WON, OTHER_GAME = "who won", "game"
MOST_OFFERED = 4


def seen_as(event: Event | CorrectCards, cards: Sequence[Arrival]) -> Input:
    others = tuple(name for name, _ in cards[0].names[1:] if name != JOKER) if len(cards) == 1 else ()
    return Input(event, tag={"track": cards[-1].piece.track, "since": cards[-1].t}, alternatives=others[:3])


def award(state: HandState, seat: int) -> tuple[Event, ...]:
    unheard = state.tracked and state.phase != "showdown" and not state.run_out
    return (*[Untrack()] * unheard, AwardPot((seat,)))


def who_won(record: Record, standing: Standing) -> Doubt:
    assert record.state
    live = sorted(record.state.live, key=lambda seat: -standing.winners.get(0 if seat.shown else seat.number, 0))
    choices = [Choice(name_of(seat), award(record.state, seat.number)) for seat in live]
    return Doubt(WHO_WON, phrase("cloth.who_won", hand=record.number), [*choices, _choice("no_hand", Void())])


def held_up(story: Story, standing: Standing) -> Iterator[Doubt | None]:
    cloth, record, ahead, best = story.cloth, story.record, story.root.hand.ahead, story.best
    state, since = record.state, cloth.t - odds.PATIENCE * cloth.slow
    assert state

    def lies(card: Arrival | None) -> bool:
        return card is not None and card.left == math.inf and card.t < since

    if sum(standing.winners.values()) > odds.WORTH_ASKING and standing.pot_settled and not state.undeclared:
        cards = (*cloth.faces, *cloth.backs)
        cleared = story.sweep.t < since or all(card.left < math.inf for card in cards)
        if cleared and all((card.t if card.left == math.inf else card.left) < 2 * since - cloth.t for card in cards):
            yield who_won(record, standing)
    for claim in best.hand.claims[:1]:
        if claim.card and lies(claim.card) and story.used[claim.card] > odds.WORTH_ASKING:
            yield _about(claim, claim.card, story, state)
    shown_at = max((entry.t for entry in record.entries if isinstance(entry.event, Show | Muck)), default=0)
    for seat, each in standing.tabled.items():
        if (
            standing.may_have_tabled(seat)
            and each.whole > odds.WORTH_ASKING
            and all(map(lies, each.cards))
            and shown_at < since
        ):
            yield _unread(Show(seat, tuple(map(best.hand.name_for, each.cards))), each.cards, story, state)
    for at in ahead.steps if story.root.last < 2 * since - cloth.t and best.last < since else ():
        passed = at.seat and at.face_up and at.round == ahead.under_way and at.place < best.place
        if passed and at.seat not in standing.absent and not any(c.step == at and c.card for c in best.hand.claims):
            choices = [_choice("will_enter_it"), _choice("folded", Muck(at.seat))]
            yield Doubt(
                f"unread {at.place}", phrase("cloth.unread", who=name_of(state.seat(at.seat))), choices, at.seat
            )
    for card in story.spare:
        if card.name == JOKER and lies(card) and card.where.seat in standing.signs and card.piece.held < 0.5:
            choices = [_choice("joker", Slip("joker", card.where.seat)), _choice("no_joker")]
            text = phrase("cloth.joker", who=name_of(state.seat(card.where.seat)))
            if card.sure * card.piece.chance > odds.SURE_OF_NAME[0]:
                yield Doubt(f"card {card.piece.track}", text, choices, cards=[card])
    if (
        state.turn is not None
        and standing.absent.get(state.turn, 0) > 0.5
        and last_played_at(record.entries) < 2 * since - cloth.t > best.last
    ):
        choices = [_choice("sitting_out", Void(), SitOut(state.turn), Deal()), _choice("has_cards")]
        yield Doubt("no cards", phrase("cloth.no_cards", who=name_of(state.seat(state.turn))), choices)


def _about(claim: Claim, card: Arrival, story: Story, state: HandState) -> Doubt | None:
    """The question for the first claim of the likeliest account that has not been entered."""
    event, at, key, claims = claim.event, claim.step, f"card {card.piece.track}", story.best.hand.claims
    if isinstance(event, CorrectCards):
        entry = next(entry for entry in story.record.entries if entry.id == event.entry)
        recorded = card_name(next(name for name in entry.cards if name not in event.cards))
        who, seen = name_of(state.seat(entry.seat)) if entry.seat else "", card_name(card.names[0][0])
        text = phrase("cloth.other_card" if who else "cloth.other_board_card", who=who, recorded=recorded, seen=seen)
        choices = [Choice(capitalised(seen), (event,)), Choice(capitalised(recorded))]
        return Doubt(key, text, choices, entry.seat, [card]) if card.sure > odds.SURE_OF_NAME[0] else None
    if slips := [each.event for each in claims if isinstance(each.event, Slip)]:
        choices = [_choice("long_flop", slips[0]), _choice("will_enter_them")]
        return Doubt(key, phrase("cloth.board_too_long"), choices, cards=[each.card for each in claims if each.card])
    if not (at and at.seat):
        row = [each for each in claims if each.step and at and each.step.round == at.round]
        cards, names = (
            [each.card for each in row if each.card],
            tuple(story.root.hand.name_for(each.card) for each in row if each.card),
        )
        due = sum(
            step.face_up and step.round == row[0].step.round for step in story.root.hand.ahead.steps if row[0].step
        )
        return _unread(Board(names), cards, story, state) if len(cards) == due and isinstance(event, Board) else None
    rivals = {
        c.step.seat: c.event
        for a in story.accounts[::-1]
        if a.weight > 0.05
        for c in a.hand.claims
        if c.card is card and c.step
    }
    if len(rivals) > 1 and card.name:
        choices = [Choice(name_of(state.seat(n)), (seen_as(each, [card]),)) for n, each in rivals.items() if n]
        return Doubt(
            key, phrase("cloth.whose", card=card_name(card.name)), [*choices, _choice("nobodys")], cards=[card]
        )
    if at.face_up and len(claims) == 1 and state.turn is not None:
        choices = [_choice("betting_was_over"), _choice("premature", Slip("premature", at.seat, card.name))]
        return Doubt(key, phrase("cloth.lone_card", who=name_of(state.seat(at.seat))), choices, at.seat)
    return _unread(event, [card], story, state)


def _unread(event: Event, cards: Sequence[Arrival], story: Story, state: HandState) -> Doubt | None:
    if all(map(story.is_read, cards)):
        return None
    seat, shows = seat_in(event), isinstance(event, Show)
    text = phrase(
        f"cloth.{'tabled_unread' if shows else 'unread' if seat else 'board_unread'}",
        who=seat and name_of(state.seat(seat)),
    )
    choices = [*_guesses(event, cards), _choice("will_enter_them" if cards[1:] else "will_enter_it")]
    choices += [_choice("mucked" if shows else "folded", Muck(seat))] if seat else []
    return Doubt(f"card {cards[0].piece.track}", text, choices, seat)


def _guesses(event: Event, cards: Sequence[Arrival]) -> list[Choice]:
    """The likeliest reading, and those that differ from it in the least legible card."""
    names, worst = cards_in(event), min(cards, key=lambda card: card.sure)
    readings = [
        [each if card is worst else name for card, name in zip(cards, names, strict=True)]
        for each, _ in worst.names[:3]
    ]
    return [
        Choice(capitalised(", ".join(map(card_name, reading))), (seen_as(guess, cards),))
        for reading in readings
        if not {UNKNOWN, JOKER} & set(reading) and (guess := with_cards(event, reading))
    ]


def what_is_odd(story: Story, standing: Standing) -> tuple[int, int] | None:
    """The stray faces and the extra backs, if they are enough to suggest another game."""
    state, ahead = story.root.hand.state, story.root.hand.ahead
    if not state or story.root.hand.owners or state.round.acts or state.left or not story.pending:
        return None
    lying = [card for card in (*story.root.backs, *story.pending) if card.left == math.inf and card.piece.chance > 0.9]
    faces = (
        card
        for card in lying
        if card.names and card.piece.held < 0.5 and story.used[card] < 0.9 + (story.next_deal > 0.5)
    )
    strays = len({card.where.seat if card.is_at(card.where.seat) else card for card in faces})  # a seat counts once
    extra = sum(not card.face for card in lying) - ahead.hole_cards
    tabled = any(each.whole for each in standing.tabled.values())
    if tabled or (strays < min(3, len(state.seats)) and (ahead.swaps or extra < len(state.seats))):
        return None
    return strays, extra * (not ahead.swaps)


def other_game(story: Story) -> Doubt | None:
    """The forgotten tap. The deal is told again as each of the other games."""
    state = story.root.hand.state
    assert state
    games = [game for game in (*GAMES.values(), state.rules.game) if game.steps and len(state.seats) <= game.max_seats]
    hands, fits = {game: Hand(as_game(state, game), {}) for game in games}, {}
    for steps, hand in {hand.ahead.steps: hand for hand in reversed(hands.values())}.items():
        accounts, fits[steps] = [Account(1.0, hand)], 0.0
        for card in (*story.root.backs, *story.pending):
            accounts, foreseen = advance(accounts, card, story.scene)
            fits[steps] += math.log(foreseen)
        fits[steps] += math.log(sum(each.weight * silence(each, story.cloth.t, story.scene) for each in accounts))
    best = max(fits.values())
    if best - fits[hands[state.rules.game].ahead.steps] < math.log(odds.OTHER_GAME):
        return None
    offered = [game for game, hand in hands.items() if fits[hand.ahead.steps] > best - 0.5][:MOST_OFFERED]
    offered += [game for game in GAMES.values() if not game.steps]
    choices = [Choice(game.title, (ChangeGame(game.name),)) for game in offered]
    choices.append(Choice(phrase("answers.same_game", game=state.rules.game.title)))
    return Doubt(OTHER_GAME, phrase("cloth.which_game", game=state.rules.game.title), choices)


def _choice(answer: str, *lines: Event | SitOut) -> Choice:
    return Choice(phrase(f"answers.{answer}"), lines)
