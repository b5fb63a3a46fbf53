"""The forgotten tap: the hand in play turns out to be another game, or a bomb pot.

The hand is begun again as what it really is, and its entries are played into it. Those that have no place there
are dropped, such as door cards in hold'em. If the bets that were entered no longer fit, they are let go, and the
hand goes on untracked with its cards and its folds.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from decimal import Decimal

from dealer_assist import rules
from dealer_assist.messages import facts
from dealer_assist.messages.calls import NumberedCall
from dealer_assist.messages.phrases import listed, phrase
from dealer_assist.rules import Act, Event, Game, HandState, Refusal, Untrack
from dealer_assist.table.changing import change_settings, wish
from dealer_assist.table.corrections.correcting import Replay, call_turn_again, readings
from dealer_assist.table.draft import Draft
from dealer_assist.table.entries import Entry, Removed
from dealer_assist.table.evening import RefusedError
from dealer_assist.table.hands.blinds import first_from
from dealer_assist.table.hands.describe import own_action
from dealer_assist.table.hands.next_hand import plan
from dealer_assist.table.hands.outcomes import conclude, results
from dealer_assist.table.hands.played_hand import Circuit, HandStart, PlayedHand
from dealer_assist.table.settings import SettingsError, read_game


def change_game(draft: Draft, name: str) -> None:
    """Also for a hand that has just ended. Outside a fixed rotation, the next hands are that game too."""
    draft.require_open()
    try:
        game = read_game(name)
    except ValueError as error:
        raise SettingsError(f"game: {error}") from None
    if not (hand := draft.hand):
        raise RefusedError(phrase("rotation.no_hand_to_change", game=name))
    if game == hand.state.rules.game:
        raise RefusedError(phrase("rotation.same_game", game=game.title))
    if (players := len(hand.start.players)) > game.max_seats:
        raise RefusedError(
            phrase("rotation.too_many_dealt", title=game.title, max_seats=game.max_seats, players=players)
        )
    if not (draft.settings.rotation and draft.settings.rotation.turns):
        change_settings(draft, {"game": game}, announce=False)
    words = phrase("rotation.changed", game=game.title)
    _restart(draft, hand, _start(draft, hand, hand.start.found, game), facts.GameChanged(game.key), words)


def bomb_pot(draft: Draft, amount: Decimal, boards: int) -> None:
    """For the hand in play if nothing has happened in it yet, and otherwise for the next."""
    draft.require_open()
    if amount % draft.settings.chip:
        raise RefusedError(phrase("rotation.bomb_in_chips", chip=draft.settings.chip))
    hand = draft.in_play
    boards = boards if amount else 1
    now = hand and len(hand.entries) == 1 and (amount, boards) != (hand.start.posts.bomb, hand.start.posts.boards)
    game = hand.state.rules.game if hand and now else draft.plan().terms.game
    if boards > 1 and not game.board_size:
        raise RefusedError(phrase("illegal.no_board", game=game.title, next="").strip())
    if hand and now and game.steps:
        start = _start(draft, hand, replace(hand.start.found, bomb=amount, boards=boards), game)
        _restart(
            draft, hand, start, facts.TableChanged(), phrase("rotation.bomb_now" if amount else "rotation.no_bomb_pot")
        )
    else:
        wish(draft, bomb=amount, boards=boards)
        if boards > 1 and len((plan := draft.plan()).players) > 1:
            plan.start(0).begin()  # refuses more boards than the deck has cards for
        key = "no_bomb_pot" if not amount else "bomb_pot_boards" if boards > 1 else "bomb_pot"
        draft.record(facts.TableChanged(), phrase(f"rotation.{key}", amount=amount, count=boards))


def deal_again(draft: Draft, seats: Collection[int], dealer: int | None) -> None:
    """The hand in play was really dealt so. Only what that changes is called."""
    was, start = _in_play(draft), as_dealt(draft, seats, dealer)
    out = [name for seat, name in was.start.names.items() if seat not in seats]
    back = [name for seat, name in start.names.items() if seat not in was.start.names]
    words = [
        phrase(f"table.{key}", who=listed(who), count=len(who))
        for key, who in (("no_cards", out), ("has_cards", back))
        if who
    ]
    if not words and start.dealer != was.start.dealer and start.dealer in start.names:
        words = [phrase("table.dealt_by", who=start.names[start.dealer])]
    if words:
        _restart(draft, was, start, facts.TableChanged(), " ".join(words), only_news=True)


def as_dealt(draft: Draft, seats: Collection[int], dealer: int | None) -> HandStart:
    """To just these seats. The rulebook places the button and blinds, unless the cards went round from elsewhere."""
    was, seats = _in_play(draft), sorted(seats)
    if len(seats) < 2:
        raise RefusedError(phrase("refused.two_players"))
    found, game = was.start.found, was.state.rules.game
    start = _start(draft, was, found, game, seats)
    if dealer is None or (first := first_from(dealer + 1, seats)) == first_from((start.dealer or 0) + 1, seats):
        return start
    dealer = seats[seats.index(first) - 1]
    found = replace(found, named_button=dealer) if was.state.has_button else found
    return _start(draft, was, found, game, seats, dealer)


def _in_play(draft: Draft) -> PlayedHand:
    if not draft.in_play:
        raise RefusedError(phrase("refused.no_hand"))
    return draft.in_play


def _start(
    draft: Draft, hand: PlayedHand, found: Circuit, game: Game, seats: Collection[int] = (), dealer: int | None = None
) -> HandStart:
    """With the chips that the hand was dealt with, and its players and dealer unless others are given."""
    was, evening = hand.start, draft.evening
    players = {
        seat: replace(evening.players[was.players[seat]], name=was.names[seat], stack=was.stacks[seat])
        if seat in was.players
        else evening.at(seat)
        for seat in sorted(seats or was.players)
    }
    dealer = dealer or (was.dealer if evening.rotate_dealer or not hand.state.has_button else evening.dealer)
    then = replace(evening, hands=was.number - 1, carried=was.posts.carried)
    planned = plan(draft.settings, then, found, players, dealer, game)
    if evening.wishes.for_hand(was.number + 1).button is None:
        draft.evening = planned.dealt(evening)
    return planned.start(was.number)


def _restart(
    draft: Draft, was: PlayedHand, start: HandStart, change: facts.Facts, words: str, *, only_news: bool = False
) -> None:
    kept = _fitting(draft, start.begin()[0], was.entries[1:])
    replay = Replay(draft, was, 0)
    replay.begin(start)
    for entry, event in kept:
        replay.add(entry, event)
    for entry in was.entries[1:]:
        if all(entry.id != each.id for each, _ in kept):
            draft.strikes[entry.id] = "withdrawn"
            draft.changes.append(Removed(entry, "withdrawn"))
    draft.keep(NumberedCall(change, replay.id, words, was.number, draft.t, cancels_earlier=not only_news))
    hand = conclude(draft, PlayedHand(start, tuple(replay.entries), was.outcome, tuple(replay.states)), pay=False)
    if not hand.outcome:
        for call in _still_true(hand):
            if call.id > replay.id or not only_news:
                draft.repeat(call)
        if hand.state.turn != was.state.turn or not only_news:
            call_turn_again(draft)
    elif not was.outcome:
        draft.calls += results(hand)


def _fitting(draft: Draft, state: HandState, entries: tuple[Entry, ...]) -> list[tuple[Entry, Event]]:
    """The entries that have a place in the new hand, each as it reads there."""
    as_entered = list(_played(state, entries))
    if not state.tracked or not any(_is_a_bet(entry.event) for entry in entries):
        return as_entered
    untrack = Entry(draft.new_id(), Untrack(), draft.t, draft.clock, "inferred")
    without_bets = list(_played(state, (untrack, *(entry for entry in entries if not _is_a_bet(entry.event)))))
    needed = [entry for entry, _ in without_bets[1:]] + [entry for entry in entries if _is_a_bet(entry.event)]
    return as_entered if {entry.id for entry in needed} <= {entry.id for entry, _ in as_entered} else without_bets


def _is_a_bet(event: Event) -> bool:
    return isinstance(event, Act) and event.act != "fold"


def _played(state: HandState, entries: tuple[Entry, ...]) -> Iterator[tuple[Entry, Event]]:
    for entry in entries:
        was = own_action(entry.seat, entry.calls)
        for event in readings(entry.event, was, bets_stand=True):
            try:
                after, made = rules.step(state, event)
            except Refusal:
                continue
            now = own_action(entry.seat, made)
            if not (was and _is_a_bet(event) and state.tracked) or (now and now.to == was.to):
                state = after
                yield entry, event
                break


def _still_true(hand: PlayedHand) -> list[NumberedCall]:
    """What the table must hear of the hand so far: the last of most kinds of call, and each extra card."""
    state, latest = hand.state, dict[object, NumberedCall]()
    for call in (call for entry in hand.entries for call in entry.calls):
        stated = call.facts
        if isinstance(stated, facts.ExtraCard | facts.PriceNamed) and state.seat(stated.seat).live:
            latest[call.id] = call
        elif (
            isinstance(stated, facts.Posted | facts.BetsUnknown | facts.WildRanks | facts.BoardDealt)
            or (isinstance(stated, facts.ButtonPlaced) and state.this_street.is_first)
            or (isinstance(stated, facts.ToDeclare) and state.ways and state.undeclared)
            or (isinstance(stated, facts.ToDraw) and state.tracked and stated.seat in state.to_draw[:1])
            or (isinstance(stated, facts.RoundOpened) and stated.street == state.street and state.phase == "betting")
        ):
            latest[stated.kind] = call
    return sorted(latest.values(), key=lambda call: isinstance(call.facts, facts.RoundOpened))
