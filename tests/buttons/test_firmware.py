"""The compiled firmware in simavr, against the real link on a pseudo-terminal."""

import itertools
import random

import pytest

from dealer_assist.buttons.protocol import Ack, Decoder, Hello, Lamp, PressReport, encode
from tests.buttons.hosts import Host

ALL_BUTTONS = list(itertools.product(range(11), range(1, 5)))


@pytest.fixture
def connect(make_board, cleanup):
    def connect(**options):
        board = make_board(**options)
        host = cleanup.enter_context(Host(str(board.cable.port), board.clock))
        board.run_until(host.is_ok)
        board.run(0.05)
        return board, host

    return connect


def said(board, kind):
    messages = Decoder().feed(b"".join(line for _, line in board.said))
    return [message for message in messages if isinstance(message, kind)]


def test_1000_bouncing_presses_arrive_once_and_in_order_over_a_bad_line(connect):
    board, host = connect(fault_rate=0.05)
    chance, keys, contacts, at = random.Random(1), [], [], board.clock()
    for _ in range(1000):
        # Not one of the last 25, which would be a second tap.
        keys.append(chance.choice([key for key in ALL_BUTTONS if key not in keys[-25:]]))
        at += chance.uniform(0.017, 0.06)
        contacts.append(board.press(*keys[-1], at=at, hold=chance.uniform(0.04, 0.3)))
    board.run(at + 2 - board.clock())
    assert host.keys == keys
    assert [press.t for press in host.presses] == pytest.approx(contacts, abs=0.05)
    assert said(board, PressReport)[-1].seq == 999 % 256, "the host's filter must not be hiding a bounce"
    assert 0.04 < board.cable.faults / board.cable.messages < 0.06


def test_all_44_buttons_at_once_arrive_once_and_in_order_over_a_bad_line(connect):
    board, host = connect(fault_rate=0.05)
    for _ in range(5):
        host.presses.clear()
        board.said.clear()
        for key in ALL_BUTTONS:
            board.press(*key, hold=0.3)
        board.run(2)
        assert sorted(host.keys) == ALL_BUTTONS
        queued = {report.seq: (report.station, report.button) for report in said(board, PressReport)}
        assert host.keys == list(queued.values())
        assert all(earlier.t < later.t + 0.01 for earlier, later in itertools.pairwise(host.presses))
    assert board.cable.faults > 10


def test_a_glitch_of_5_ms_gives_no_press_whenever_it_comes(connect):
    board, host = connect()
    for index, key in enumerate(ALL_BUTTONS * 3):
        board.close_contact(*key, board.clock() + index * 0.00731, 0.005)
    board.run(1.2)
    assert said(board, PressReport) == []
    board.close_contact(1, 1, board.clock(), 0.025)
    board.run(0.1)
    assert host.keys == [(1, 1)]


def test_the_first_to_touch_is_first_even_if_it_bounces_longer(connect):
    board, host = connect()
    start = board.clock()
    board.close_contact(9, 1, start, 0.003)
    board.close_contact(9, 1, start + 0.009, 0.1)
    board.close_contact(2, 1, start + 0.004, 0.1)
    board.run(0.2)
    assert host.keys == [(9, 1), (2, 1)]


def test_a_stuck_button_counts_once_and_blocks_nothing(connect):
    board, host = connect()
    board.press(4, 2, hold=100)
    board.run(3)
    for key in [(4, 1), (5, 2), (3, 2)]:
        board.press(*key)
        board.run(0.1)
    assert host.keys == [(4, 2), (4, 1), (5, 2), (3, 2)]


def test_a_button_stuck_at_power_up_is_not_a_press(make_board):
    board = make_board()
    board.close_contact(4, 1, 0, 100)
    board.press(5, 1, at=0.2)
    board.run(0.4)
    assert {report.station for report in said(board, PressReport)} == {5}


def test_a_return_shorted_to_ground_folds_nobody(connect):
    board, host = connect()
    board.chip.short_return(1)
    board.press(7, 3)
    board.run(1)
    assert host.keys == [(7, 3)]


@pytest.mark.parametrize("rise_time", [50e-6, 120e-6, 200e-6])
def test_long_cables_do_not_credit_the_next_seat(connect, rise_time):
    board, host = connect(rise_time=rise_time)
    host.link.lamp(10)
    board.run_until(board.lamps)
    for station in (3, 10, 0):
        board.press(station, 2)
        board.run(0.2)
    assert host.keys == [(3, 2), (10, 2), (0, 2)]


def test_each_lamp_lights_alone_and_brightly(connect):
    board, host = connect()
    for station in range(1, 11):
        host.link.lamp(station)
        board.run_until(lambda station=station: station in board.lamps())
        assert board.lamps() == {station}
        assert board.brightness()[station] > 0.8
    host.link.lamp(0)
    board.run_until(lambda: not board.lamps())


def test_the_lamp_goes_out_when_the_host_goes_quiet(make_board):
    board = make_board()
    board.run(0.01)
    board.tell(encode(Lamp(5)))
    board.run(2.9)
    assert board.lamps() == {5}
    board.run(0.2)
    assert board.lamps() == set()


def test_the_firmware_obeys_no_rubbish_and_outlasts_it(make_board):
    board, chance = make_board(), random.Random(2)
    board.press(1, 1, at=0.05)
    board.run(0.2)
    board.tell(chance.randbytes(3000) + b"$" + b"9" * 300 + b"\n$*\n$LAMP,3*0000\n")
    board.tell(encode(Lamp(11)) + encode(Ack(256)) + encode(Ack(1)))
    board.run(0.6)
    assert board.lamps() == set()
    board.tell(encode(Lamp(3)).replace(b"\n", b"\r\n"))
    board.said.clear()
    board.run(0.3)
    assert board.lamps() == {3}
    assert {report.seq for report in said(board, PressReport)} == {0}


def test_the_watchdog_restarts_a_hung_board_and_the_lamp_comes_back(connect):
    board, host = connect()
    host.link.lamp(6)
    board.press(1, 2)
    board.run(0.5)
    board.said.clear()
    board.chip.hang()
    board.run(1.3)
    assert said(board, Hello)[0].uptime_ms < 10
    board.press(2, 2)
    board.run_until(lambda: len(host.presses) == 2 and board.lamps() == {6})
    assert host.keys == [(1, 2), (2, 2)]


def test_a_restart_that_the_host_did_not_hear_loses_no_press(connect):
    board, host = connect()
    board.press(1, 2)
    board.run(1.2)
    board.cable.dead = True
    board.chip.reset()
    board.run(0.1)
    board.cable.dead = False
    board.press(1, 2)
    board.run(0.3)
    assert host.keys == [(1, 2), (1, 2)]


@pytest.mark.parametrize("restarts", [True, False])
def test_it_reconnects_after_unplugging_and_drops_what_waited(connect, restarts):
    board, host = connect()
    host.link.lamp(2)
    board.press(1, 2)
    board.run(0.2)
    board.unplug()
    board.run_until(lambda: not host.is_ok())
    for index, key in enumerate(ALL_BUTTONS * 2):  # more than the queue holds
        board.press(*key, at=board.clock() + index * 0.02)
    board.run(3.5)
    assert board.lamps() == set()
    if restarts:
        board.chip.reset()
    board.cable.plug_in()
    board.run_until(lambda: host.is_ok() and board.lamps() == {2})
    board.press(2, 3)
    board.run_until(lambda: (2, 3) in host.keys)
    assert host.keys == [(1, 2), (2, 3)]
