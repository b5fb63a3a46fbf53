from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer_assist.buttons.protocol import Ack, Alive, Decoder, Hello, Lamp, PressReport, Who, encode
from dealer_assist.buttons.session import ButtonSession, Press


class Conversation:
    def __init__(self):
        self.session, self.presses = ButtonSession(), []

    def at(self, now, *messages):
        """Returns the host's replies."""
        exchange = self.session.exchange(b"".join(map(encode, messages)), now)
        self.presses += exchange.presses
        return Decoder().feed(exchange.send)

    @property
    def stations(self):
        return [press.station for press in self.presses]


@pytest.fixture
def talk():
    talk = Conversation()
    talk.at(0, Hello(1, 0, 0))
    return talk


def test_it_asks_until_answered_and_counts_nothing_before():
    talk = Conversation()
    assert [talk.at(now) for now in (0, 0.1, 0.5, 1.4)] == [[Who()], [], [Who()], [Who()]]
    assert talk.at(1.45, PressReport(0, 1, 1, 20)) == [Who()]
    assert (talk.presses, talk.session.health.state) == ([], "starting")
    assert talk.at(1.5, Hello(1, 7, 3)) == [Lamp(0)]
    assert talk.session.health.state == "ok"


def test_a_press_is_timed_from_its_contact(talk):
    assert Ack(0) in talk.at(2, PressReport(0, 3, 2, 250))
    assert talk.presses == [Press(3, 2, 1.75)]


def test_a_repeat_is_acknowledged_and_ignored(talk):
    talk.at(1, PressReport(0, 3, 2, 20))
    assert Ack(0) in talk.at(1.9, PressReport(0, 3, 2, 920))
    assert talk.stations == [3]


def test_a_press_ahead_of_its_number_waits(talk):
    assert Ack(1) not in talk.at(1, PressReport(1, 4, 2, 20))
    talk.at(1.1, PressReport(0, 3, 2, 200), PressReport(1, 4, 2, 120))
    assert talk.stations == [3, 4]


def test_numbers_wrap():
    talk = Conversation()
    talk.at(0, Hello(1, 255, 9000), PressReport(255, 1, 1, 20), PressReport(0, 2, 1, 20))
    assert talk.at(0.1, PressReport(255, 1, 1, 120)) == [Ack(255)]
    assert talk.stations == [1, 2]


@pytest.mark.parametrize(
    ("gap", "station", "button", "count"), [(0.39, 3, 2, 1), (0.41, 3, 2, 2), (0.1, 3, 1, 2), (0.1, 4, 2, 2)]
)
def test_a_second_tap_within_400_ms_is_ignored(talk, gap, station, button, count):
    talk.at(1, PressReport(0, 3, 2, 0))
    assert Ack(1) in talk.at(1.5 + gap, PressReport(1, station, button, 500))
    assert len(talk.presses) == count


def test_a_hello_that_crosses_a_lost_acknowledgement_does_not_double_the_press(talk):
    talk.at(1, PressReport(0, 3, 2, 20))
    talk.at(1.5, Hello(1, 0, 1500))
    talk.at(2, PressReport(0, 3, 2, 520))  # held up on the way, so it does not look like a second tap
    assert talk.stations == [3]


@pytest.mark.parametrize("uptime_ms", [0, 800])
def test_after_a_restart_numbers_begin_again(talk, uptime_ms):
    talk.at(1, PressReport(0, 3, 2, 20))
    talk.at(3, Hello(1, 0, uptime_ms))
    talk.at(3.1, PressReport(0, 4, 2, 20))
    assert talk.stations == [3, 4]


@pytest.mark.parametrize("expected", [5, 200])
def test_a_restart_whose_hello_was_lost_loses_no_press(expected):
    talk = Conversation()
    talk.at(0, Hello(1, expected, 60_000))
    assert talk.at(3, PressReport(0, 4, 2, 20)) == [Who(), Lamp(0)]
    talk.at(3.01, Hello(1, 0, 900), PressReport(0, 4, 2, 30))
    assert talk.stations == [4]


@pytest.mark.parametrize("age_ms", [900, 5000])
@pytest.mark.parametrize("unplugged", [False, True])
def test_a_press_that_waited_out_a_disconnection_is_dropped_and_that_is_said(talk, unplugged, age_ms):
    talk.session.port_opened() if unplugged else talk.at(9)
    assert Ack(0) in talk.at(10, Hello(1, 0, 10_000), PressReport(0, 3, 2, age_ms))
    assert "press again" in talk.session.health.text
    talk.at(11, PressReport(1, 4, 2, 20))
    assert talk.stations == [4]


def test_an_old_press_is_dropped_even_if_the_line_seemed_sound(talk):
    talk.at(3, PressReport(0, 3, 2, 2100))
    assert talk.presses == []


def test_silence_is_probed_then_reported_then_forgotten(talk):
    assert Who() not in talk.at(1, Alive())
    assert Who() in talk.at(2.6)
    assert talk.session.health.state == "ok"
    talk.at(5.1)
    assert "stopped answering" in talk.session.health.text
    talk.at(6, Hello(1, 0, 6000))
    assert talk.session.health.state == "ok"


def test_a_port_that_echoes_is_not_a_board():
    talk = Conversation()
    for now in range(6):
        talk.at(now, Who())
    assert "firmware" in talk.session.health.text


@pytest.mark.parametrize(("version", "cure"), [(2, "Update Dealer Assist"), (0, "Flash the board")])
def test_a_wrong_version_is_explained_and_not_obeyed(version, cure):
    talk = Conversation()
    assert Ack(0) not in talk.at(0, Hello(version, 0, 0), PressReport(0, 1, 1, 20))
    talk.at(10)
    assert talk.presses == []
    assert f"version {version}" in talk.session.health.text and cure in talk.session.health.text


def test_the_lamp_is_sent_at_once_repeated_and_restored(talk):
    talk.session.lamp(4)
    assert [talk.at(now) for now in (0.1, 0.2, 0.7)] == [[Lamp(4)], [], [Lamp(4)]]
    assert talk.at(0.8, Hello(1, 0, 0)) == [Lamp(4)]


@given(st.integers(0, 255), st.lists(st.sampled_from(["press", "ack", "hello"]), max_size=40))
def test_whatever_is_lost_presses_count_once_and_in_order(first_seq, mishaps):
    talk, keys = Conversation(), [(station, 1) for station in range(11)]
    talk.at(0, Hello(1, first_seq, 0))
    acknowledged = 0
    for step, mishap in enumerate([*mishaps, *[None] * len(keys)], 1):
        seq, ms = (first_seq + acknowledged) % 256, step * 30
        if mishap == "hello":
            talk.at(ms / 1000, Hello(1, seq, ms))
        elif mishap != "press" and acknowledged < len(keys):
            replies = talk.at(ms / 1000, PressReport(seq, *keys[acknowledged], ms - 1))
            acknowledged += Ack(seq) in replies and mishap != "ack"
    assert talk.stations == list(range(11))


def test_a_board_flashed_with_version_1_is_still_understood():
    recording = (Path(__file__).parents[1] / "formats" / "serial-v1.txt").read_bytes()
    presses = ButtonSession().exchange(recording, 10).presses
    assert presses == [Press(3, 2, pytest.approx(9.979)), Press(0, 4, pytest.approx(9.979))]
