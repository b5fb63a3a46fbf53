"""Simulated tables at which the cloth points to a wrong call. Asking is right, and so is saying nothing."""

import pytest

from dealer_assist.rules import GAMES
from dealer_assist.simulation.dealer import PLAIN_GAMES
from dealer_assist.simulation.evenings import draw_evening, play_without_pixels
from dealer_assist.simulation.scoring import compare
from dealer_assist.simulation.sightings import MEASURED_ERRORS

USUAL = [*PLAIN_GAMES, *[GAMES["stud"], GAMES["holdem"]] * 3]
TABLES = {
    "the pot goes nearer a seat that seemed to have folded": (92137, 1),
    "and nearer one that only held its cards": (93441, 1),
    "a whole hand goes by unnoticed": (92313, 2),
    "one chip seems to go to the next seat": (91330, 4),
    "an all-in hand is pushed forward to be tabled": (90414, 2),
    "a hand is thrown in face up just before another is tabled": (92055, 7),
    "the dealer moves the muck in mid-hand": (96185, 8),
    "a misdeal goes unseen, and its blinds go back": (96743, 9),
}
MISLEADING = {
    "an all-in hand is tabled where the next card is due": (96196, 10),
    "an exposed door card is turned down": (96559, 8),
    "a door card comes before its turn, by the record": (96520, 6),
    "a hand is thrown in face up just after its fold is pressed": (96880, 4),
    "up-cards are sorted": (96732, 7),
    "rabbits are dealt after the pot has gone": (96392, 8),
    "the main pot goes to an all-in hand that was not read": (96643, 10),
    "a fold lands face up near a seat that then calls": (111130, 10),
    "rabbits are dealt beside the winner's nudged hand": (110123, 4),
}


def score_of(seed, hands):
    dealer, plans = draw_evening(seed, USUAL, 10)
    made = play_without_pixels(dealer, plans[:hands], MEASURED_ERRORS)
    score = compare(dealer.due, made)
    assert score.hands == hands and made
    return score


@pytest.mark.parametrize(("seed", "hands"), TABLES.values(), ids=TABLES)
def test_the_wrong_winner_is_not_named(seed, hands):
    assert not [fault for fault in score_of(seed, hands).faults if fault.kind == "wrong winner"]


@pytest.mark.parametrize(("seed", "hands"), MISLEADING.values(), ids=MISLEADING)
def test_nothing_is_called_wrongly(seed, hands):
    assert not score_of(seed, hands).wrong
