"""The physical steps that the engine says may come next."""

import random

import pytest

from dealer_assist.rules import GAMES, Act, Board, Entrant, Exposed, Show, Slip, UpCard, begin, make_rules, step
from dealer_assist.rules.next_steps import as_game, next_steps, seen_at, without_bets


def dealt(game="stud", seats=3, dealer=None):
    rules = make_rules(game="stud", ante=1, bring_in=2, small_bet=4, big_bet=8)
    state, _ = begin(rules, [Entrant(n, 100) for n in range(1, seats + 1)], dealer)
    return as_game(state, GAMES[game])


def after(state, *events):
    for event in events:
        state, _ = step(state, event)
    return state


def in_words(state, round):
    return " ".join(f"{each.way[0]}{each.seat or ''}" for each in next_steps(state).steps if each.round == round)


def test_stud_opens_with_two_trips_down_and_one_up_from_the_dealers_left():
    assert in_words(dealt(dealer=1), 0) == "d2 d3 d1 d2 d3 d1 u2 u3 u1"


def test_a_seat_whose_hole_card_was_exposed_gets_its_third_card_down():
    assert in_words(after(dealt(), Exposed(2, "Ks")), 0).endswith("u1 d2 u3")


def test_the_deal_goes_on_without_a_hand_that_is_killed_in_it():
    assert in_words(after(dealt(), Exposed(1, "Ks"), Exposed(1, "2d")), 0) == "d2 d3 d2 d3 u2 u3"


def test_a_later_street_has_a_burn_and_passes_over_a_folded_seat():
    state = after(dealt(), UpCard(1, "2c"), UpCard(2, "3c"), UpCard(3, "4c"), Act(2, "fold", manner="out-of-turn"))
    assert (in_words(state, 0), in_words(state, 1)) == ("", "b u1 u3")
    assert in_words(after(state, UpCard(3, "9d")), 1) == "u1"


def test_a_fourth_card_at_the_flop_would_be_one_too_many():
    state = after(dealt("holdem"), Board(("2c", "3c", "4c")))
    assert next_steps(state).one_too_many == Slip("long-flop")
    assert next_steps(after(state, Board(("5c",)))).one_too_many is None


def test_open_betting_does_not_hide_the_next_cards():
    rules = make_rules(game="holdem", blinds=[2, 4], small_bet=4, big_bet=8)
    state, _ = begin(rules, [Entrant(1, 100), Entrant(2, 100)], 1)
    assert [each.way for each in next_steps(without_bets(state)).steps if each.round == 1] == ["burn"] + ["board"] * 3


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if game.known])
@pytest.mark.parametrize("seed", range(3))
def test_taking_each_step_in_turn_deals_any_game_to_its_showdown(game, seed):
    chance = random.Random(seed)
    state, deck = dealt(game, min((2, 5, 8)[seed], GAMES[game].max_seats)), list(GAMES[game].cards)
    chance.shuffle(deck)
    while not state.over and (face := next((each for each in next_steps(state).steps if each.face_up), None)):
        assert not next_steps(state).showdown
        state = after(state, seen_at(state, face, deck.pop()))
    assert state.over or next_steps(state).showdown
    for seat, counts in (next_steps(state).to_show or {}).items():
        if len(deck) >= counts[0]:
            state = after(state, Show(seat, tuple(deck.pop() for _ in range(counts[0]))))
            assert state.seat(seat).shown


def test_a_last_street_that_the_stub_can_just_cover_goes_all_the_way_round():
    rules = make_rules(game="five-card", ante=1, bring_in=2, small_bet=4, big_bet=8)
    state, cards = without_bets(begin(rules, [Entrant(n, 100) for n in range(1, 10)])[0]), iter(rules.game.cards)
    for seat in list(range(1, 10)) * 4:
        assert next(at for at in next_steps(state).steps if at.face_up).seat == seat
        state = after(state, UpCard(seat, next(cards)))
