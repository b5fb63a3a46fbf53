"""Simulated tables at which the cloth points to the wrong winner. Asking is right, and so is saying nothing."""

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
}


@pytest.mark.parametrize(("seed", "hands"), TABLES.values(), ids=TABLES)
def test_the_wrong_winner_is_not_named(seed, hands):
    dealer, plans = draw_evening(seed, USUAL, 10)
    made = play_without_pixels(dealer, plans[:hands], MEASURED_ERRORS)
    score = compare(dealer.due, made)
    assert score.hands == hands and made
    assert not [fault for fault in score.faults if fault.kind == "wrong winner"]
