"""Hands bet on simulated pins, through the compiled firmware and `dealer-assist run`."""

import time

import pytest

from tests.buttons.hosts import Program

FOLD, CALL, BET, BIG_BET = 1, 2, 3, 4
NEW_HAND, UNDO = 1, 2
STATIONS = {1: 7, 2: 1, 3: 10}
TABLE = """\
rules = "wsop-live"
ante = 1
bring_in = 2
small_bet = 4
big_bet = 8
stations = {7 = 1, 1 = 2, 10 = 3}
seat = [{number = 1, stack = 100}, {number = 2, stack = 100}, {number = 3, stack = 100}]
"""


class Game:
    def __init__(self, board, program):
        self.board, self.program = board, program

    def actions(self):
        return [(call["seat"], call["act"]) for call in self.program.find(call="action")]

    def await_lamp(self, seat):
        self.board.run_until(lambda: self.board.lamps() == ({STATIONS[seat]} if seat else set()))

    def deal(self, *lines):
        self.await_lamp(None)
        self.program.type(*lines)

    def act(self, seat, button, act):
        """The player waits for the lamp, and a moment more."""
        self.await_lamp(seat)
        self.board.run(0.45)
        assert self.board.lamps() == {STATIONS[seat]}
        before = self.actions()
        self.board.press(STATIONS[seat], button)
        self.board.run_until(lambda: self.actions() != before)
        assert self.actions() == [*before, (seat, act)]


@pytest.fixture
def game(make_board, cleanup, tmp_path):
    board = make_board(real_time=True)
    (table := tmp_path / "table.toml").write_text(TABLE)
    options = "--table", table, "--port", board.cable.port, "--data-dir", tmp_path / "data", "--headless"
    program = cleanup.enter_context(Program("run", *options))
    board.run_until(board.host_has_greeted, within=60)
    board.run(0.1)
    board.press(0, NEW_HAND)
    board.run_until(lambda: program.find(hand=1))
    return Game(board, program)


def uneventful(game):
    game.act(3, CALL, "call")


def typed_while_cut(cut, mend):
    """Seat 3 presses fold into a dead line. The dealer types its call, and the fold must never surface."""

    def trouble(game):
        game.await_lamp(3)
        cut(game.board)
        game.board.press(STATIONS[3], FOLD)
        game.await_lamp(None)
        game.program.type("3 call")
        game.board.run_until(lambda: game.actions()[-1] == (3, "call"))
        mend(game.board)

    return trouble


def restart_and_plug_in(board):
    board.chip.reset()
    board.cable.plug_in()


TROUBLES = {
    "clean": uneventful,
    "line cut": typed_while_cut(
        lambda board: setattr(board.cable, "dead", True), lambda board: setattr(board.cable, "dead", False)
    ),
    "unplugged": typed_while_cut(lambda board: board.unplug(), restart_and_plug_in),
}


@pytest.mark.parametrize("trouble", TROUBLES.values(), ids=TROUBLES)
def test_a_whole_hand_is_bet_from_the_pins_with_the_right_lamp_at_each_turn(game, trouble):
    game.deal("1 Ks", "2 3c", "3 9h")
    game.act(2, CALL, "bring_in")
    game.act(3, BET, "complete")
    game.act(1, CALL, "call")
    game.act(2, CALL, "call")

    game.deal("1 Kd", "2 7d", "3 Th")
    game.act(1, BIG_BET, "bet")
    game.act(2, FOLD, "fold")
    trouble(game)

    game.deal("1 2s", "3 4h")
    game.act(1, CALL, "check")
    game.act(3, BET, "bet")
    game.act(1, BET, "raise")
    game.act(3, CALL, "call")

    game.deal("1 6c", "3 Jd")
    for _sixth_and_seventh_streets in range(2):
        game.act(1, CALL, "check")
        game.act(3, CALL, "check")

    game.deal("1 show Qs 8c 5d", "3 show Ah 2h 7s")
    game.board.run_until(lambda: game.program.find(call="hand_over"))
    # Antes 3, third street 12, fourth 16 and fifth 32.
    assert [(call["seat"], call["amount"]) for call in game.program.find(call="award")] == [(3, 63)]
    assert game.program.find(call="hand_over")[0]["stacks"] == [71, 95, 134]
    assert game.program.find(call="refused") == game.program.find(call="question") == []


def test_a_press_held_up_for_a_moment_is_not_applied_to_the_seat_s_next_turn(game):
    game.deal("1 Ks", "2 3c", "3 9h")
    game.act(2, CALL, "bring_in")
    game.await_lamp(3)
    game.board.cable.dead = True
    lag = time.monotonic() - game.board.press(STATIONS[3], FOLD)
    game.board.run(0.8)
    game.program.type("3 call", "1 complete", "2 call")
    game.board.run_until(lambda: len(game.actions()) == 4)
    # On a busy machine the simulator falls behind, and would make the press seem younger than it is.
    game.board.real_time = False
    game.board.run(time.monotonic() - lag - game.board.clock())
    game.board.real_time, game.board.cable.dead = True, False
    game.act(3, CALL, "call")


def test_the_dealer_s_undo_takes_back_a_press_and_the_lamp_follows(game):
    game.deal("1 Ks", "2 3c", "3 9h")
    game.act(2, CALL, "bring_in")
    game.act(3, FOLD, "fold")
    game.await_lamp(1)
    game.board.press(0, UNDO)
    game.act(3, BET, "complete")


def test_a_press_out_of_turn_is_ruled_on_and_binds_as_the_rulebook_says(game):
    game.deal("1 Ks", "2 3c", "3 9h")
    game.act(2, CALL, "bring_in")
    game.board.press(STATIONS[1], CALL)
    game.board.run_until(lambda: game.program.find(ruling="out_of_turn", seat=1))
    game.await_lamp(3)
    game.board.press(STATIONS[3], CALL)
    game.await_lamp(None)
    game.board.run_until(lambda: len(game.actions()) == 3)
    assert game.actions() == [(2, "bring_in"), (3, "call"), (1, "call")]
