"""What can physically happen next in a hand. Whoever follows the cards asks only this, and so knows no game.

Nothing announces a down card or a burn, so the state cannot say which of them are out. They are listed until something
later is entered, and the follower keeps its own place among them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from dealer_assist.messages.amounts import ZERO
from dealer_assist.messages.events import Board, Common, Event, Exposed, Slip, Untrack, UpCard
from dealer_assist.rules import engine
from dealer_assist.rules.dealing.stub import deck_plan
from dealer_assist.rules.games.game import Game
from dealer_assist.rules.games.steps import SWAPS, GameStep, Street
from dealer_assist.rules.state import HandState

_A_ROUND, _A_PASS = 1000, 20  # places
_ROLLS, _BOARDS = 200, 500  # where in a round their places begin
_ROUNDS_AHEAD = 2  # that have a card face up


class Step(NamedTuple):
    """One card off the deck, or one of its own that a seat turns up."""

    place: int  # rises through the hand, and stays the same whoever folds. Steps that share one come in any order.
    round: int  # there is betting between two rounds, and none within one
    way: Literal["burn", "down", "up", "board"]
    seat: int = 0
    may_be_up: bool = False  # the player may ask for this down card face up
    turned: bool = False  # it may have lain face down until now
    apart: bool = False  # the shared cards are not one row, so it may lie on any side of them

    @property
    def face_up(self) -> bool:
        return self.way in ("up", "board")

    @property
    def trip(self) -> int:
        """Of a card for a seat: 1 on the dealer's first trip round the table in its round, and so on."""
        return self.place % _A_ROUND // _A_PASS

    @property
    def is_a_roll(self) -> bool:
        return self.turned and self.way == "up"


@dataclass(frozen=True, slots=True)
class NextSteps:
    steps: tuple[Step, ...] = ()  # in order, if everyone stays
    under_way: int | None = None  # the round of which some cards are entered
    to_show: Mapping[int, range] | None = None  # how many cards each seat would turn up; None if no hand is judged
    showdown: bool = False  # no more cards come face up, so hands may be tabled at any time
    swaps: bool = False  # seats that stay in may yet throw down cards away
    one_too_many: Slip | None = None  # what a further card of the last round would be
    swapped: bool = False  # they have done so, and the new cards may land after that was entered

    @property
    def hole_cards(self) -> int:
        """How many the opening deal has, while it is listed."""
        return sum(at.way == "down" and not at.round for at in self.steps)

    @property
    def door_cards_due(self) -> bool:
        return any(at.face_up and not at.round for at in self.steps)


def without_bets(state: HandState) -> HandState:
    """The same hand with nobody to act, so that the next cards may come."""
    return engine.step(state, Untrack())[0] if state.tracked and not state.over else state


def as_game(state: HandState, game: Game) -> HandState:
    """A fresh deal of another game to the same seats."""
    rules = replace(state.rules, game=game, blinds=(state.rules.small_bet,) * game.button, bring_in=ZERO)
    return engine.begin(rules, state.entrants, state.dealer, tracked=False)[0]


def as_dealt_by(state: HandState, dealer: int | None) -> HandState:
    """A fresh deal to the same seats."""
    return engine.begin(state.rules, state.entrants, dealer, state.tracked)[0]


def next_steps(state: HandState) -> NextSteps:
    """For a state `without_bets`."""
    game, street = state.rules.game, state.this_street
    if state.over:
        return NextSteps()
    if not game.known:
        return NextSteps(tuple(_passes(state, 0, down=2)))
    steps: list[Step] = []
    rounds = 0
    for each in game.streets[_first_unfinished(state) :]:
        if rounds < _ROUNDS_AHEAD:
            steps += _steps_of(state, each)
            rounds += any(step.do in ("up", "board", "roll") for step in each.steps)
    if rounds < _ROUNDS_AHEAD or not any(each.face_up for each in steps):
        steps += _later_runs(state)
    showdown = not any(each.face_up for each in steps)
    to_show = {}
    for seat in state.live:
        count = state.cards_to_show(seat) if showdown or not game.stud else seat.down
        if count and (showdown or not state.in_opening_deal):
            to_show[seat.number] = range(count, count + seat.may_hold + 1)
    one_row = game.plain_board and len(state.boards) == 1
    long_flop = one_row and street.community > 1 and len(state.board) == street.shared and not state.round.acts
    return NextSteps(
        tuple(steps),
        street.index if _has_faces_out(state) and state.phase == "dealing" else None,
        to_show,
        showdown,
        state.swaps_remain,
        Slip("long-flop") if long_flop else None,
        any(step.do in SWAPS for step in game.steps if step.street <= street.index),
    )


def seen_at(state: HandState, at: Step, card: str) -> Event:
    """The event for a card that came face up at this step, as it should or by a slip."""
    if at.way == "board":
        return Board((card,)) if state.rules.game.board_size else Common(card)
    return UpCard(at.seat, card) if at.way == "up" or at.may_be_up else Exposed(at.seat, card)


def _has_faces_out(state: HandState) -> bool:
    """Whether a card of this street has been entered."""
    street = state.this_street
    if len(state.board) > street.shared - street.community:
        return True
    before = 0 if street.is_first else state.rules.game.before(street).ups
    return any(len(seat.up) - seat.door_exposed * street.is_first > before for seat in state.live)


def _first_unfinished(state: HandState) -> int:
    street = state.this_street
    played_on = bool(state.round.acts) or state.phase == "showdown"
    if not (played_on or state.board or any(len(seat.up) > seat.door_exposed for seat in state.live)):
        return 0
    if state.phase == "dealing" or state.last_up:
        return street.index
    faces_done = _has_faces_out(state) and not (street.down and not street.up)  # a last card may have been exposed
    return street.index + bool(played_on or faces_done or state.common)


def _steps_of(state: HandState, street: Street) -> Iterator[Step]:
    index, start = street.index, street.index * _A_ROUND
    begun = street is state.this_street and _has_faces_out(state)
    if street.burn and not street.is_first and not begun and not street.draw:
        yield Step(start, index, "burn")
    if street.is_last and state.rules.game.stud and deck_plan(state) == "community":
        yield Step(start + 1, index, "board")
        return
    for each in _passes(state, index, street.down, street.up):
        seat = state.seat(each.seat)
        ups_to_come = street.down + street.up - (each.place - start) // _A_PASS
        if each.way == "up" and seat.ups < street.ups - ups_to_come:
            yield each
        elif each.way == "up" and street.is_first and seat.door_exposed:
            yield each._replace(way="down")
        elif each.way == "down" and seat.number in state.last_up:
            yield each._replace(way="up")
        elif each.way == "down" and (not begun or (not street.up and seat.ups == street.ups)):
            yield each._replace(may_be_up=street.may_be_up)
    for roll in (step for step in street.steps if step.do == "roll"):
        for ups in range(roll.ups - roll.cards, roll.ups):
            for seat in map(state.seat, state.order):
                if seat.live and not seat.shown and len(seat.up) <= ups:
                    yield Step(start + _ROLLS + ups, index, "up", seat.number, turned=True)
    for at, step in state.board_cards_to_come:
        if step.street == index and at < len(state.boards) // state.runs:
            yield from _board_steps(state, at, step, index)


def _later_runs(state: HandState) -> Iterator[Step]:
    """Each street of each run is a round of its own, after the last of the game's."""
    each_run, streets = len(state.boards) // state.runs, len(state.rules.game.streets)
    for at, step in state.board_cards_to_come:
        if at >= each_run:
            yield from _board_steps(state, at, step, at // each_run * streets + step.street)


def _board_steps(state: HandState, at: int, step: GameStep, round_: int) -> Iterator[Step]:
    first, out = step.shared - step.cards, len(state.boards[at])
    start = round_ * _A_ROUND + _BOARDS + first * 4 * _A_PASS + at * _A_PASS
    if step.burn and out <= first and (at or state.rules.game.streets[step.street].draw):
        yield Step(start, round_, "burn")  # any other is the street's own
    apart = len(state.boards) > 1 or state.rules.game.layout != "row"
    for slot in range(max(out, first), step.shared):
        yield Step(start + 1 + slot, round_, "board", turned=state.rules.game.antes_only, apart=apart)


def _passes(state: HandState, index: int, down: int, up: int = 0) -> Iterator[Step]:
    """One trip round the live seats for each card."""
    live = [(place, number) for place, number in enumerate(state.order) if state.seat(number).live]
    for trip in range(1, down + up + 1):
        for place, number in live:
            yield Step(index * _A_ROUND + trip * _A_PASS + place, index, "down" if trip <= down else "up", number)
