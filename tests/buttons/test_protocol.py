import itertools
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer_assist.buttons.protocol import Ack, Alive, Decoder, Hello, Lamp, PressReport, Who, encode, frame
from dealer_assist.buttons.session import ButtonSession

seqs, times = st.integers(0, 255), st.integers(0, 2**32 - 1)
reports = st.builds(PressReport, seqs, st.integers(0, 10), st.integers(1, 4), times)
messages = st.one_of(
    st.sampled_from([Who(), Alive()]),
    st.builds(Ack, seqs),
    st.builds(Lamp, st.integers(0, 10)),
    st.builds(Hello, st.just(1), seqs, times),
    reports,
)
near_misses = st.sampled_from([b"$", b"*", b"\n", b"\r", b",", b"PRESS", b"$PRESS,0,1,1,0", b"*0000\n", b"1"])
noise = st.lists(st.binary(max_size=120) | near_misses, max_size=12).map(b"".join)
piece_sizes = st.lists(st.integers(1, 100), min_size=1, max_size=8)


def pieces(data, sizes):
    for size in itertools.cycle(sizes):
        if not data:
            return
        yield data[:size]
        data = data[size:]


def decode(data, sizes=(4096,)):
    decoder = Decoder()
    return [message for piece in pieces(data, sizes) for message in decoder.feed(piece)]


def test_the_check_is_crc_16_xmodem():
    assert frame(b"123456789") == b"$123456789*31C3\n"  # the standard's own check value


@given(st.lists(st.tuples(noise, messages)), piece_sizes)
def test_exactly_the_messages_sent_come_out_of_any_noise_in_any_pieces(traffic, sizes):
    data = b"".join(junk + encode(message) for junk, message in traffic)
    assert decode(data, sizes) == [message for _, message in traffic]


@given(noise, piece_sizes)
def test_noise_invents_no_press(data, sizes):
    session = ButtonSession()
    session.exchange(encode(Hello(1, 0, 0)), 0)
    assert [press for piece in pieces(data, sizes) for press in session.exchange(piece, 1).presses] == []


@given(st.binary(max_size=90) | st.from_regex(rb"(PRESS|HELLO|ACK|LAMP)(,[-+ _]?\d{0,11}){0,5}", fullmatch=True))
def test_any_body_with_a_good_check_is_dropped_or_in_range(body):
    for message in decode(frame(body)):
        assert decode(encode(message)) == [message]
        if isinstance(message, PressReport):
            assert message.seq < 256 and 0 <= message.station <= 10 and 1 <= message.button <= 4


@given(reports)
def test_no_flipped_bit_gets_through(report):
    line = encode(report)
    for at, bit in itertools.product(range(len(line)), range(8)):
        assert decode(line[:at] + bytes([line[at] ^ 1 << bit]) + line[at + 1 :]) == []


@given(st.binary(min_size=1, max_size=40), st.sampled_from([b"", b"$"]))
def test_memory_stays_bounded_on_a_line_that_never_ends(pattern, start):
    decoder, piece = Decoder(), (pattern.replace(b"\n", b" ") * 4096)[:4096]
    decoder.feed(start)
    tracemalloc.start()
    try:
        for _ in range(100):
            decoder.feed(piece)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 100_000


@pytest.mark.parametrize(
    "body",
    [
        b"PRESS,0,11,1,0",
        b"PRESS,0,1,0,0",
        b"PRESS,0,1,5,0",
        b"PRESS,256,1,1,0",
        b"PRESS,0,1,1,-5",
        b"PRESS,0,1,1",
        b"PRESS,0,1,1,0,0",
        b"PRESS,0, 1,1,0",
        b"press,0,1,1,0",
        b"HELLO,1",
        b"HELLO," + b"9" * 5000,
        b"",
    ],
    ids=lambda body: body[:20].decode(),
)
def test_a_malformed_body_is_dropped(body):
    assert decode(frame(body)) == []


def test_a_line_may_end_as_println_ends_it():
    assert decode(encode(Alive()).replace(b"\n", b"\r\n")) == [Alive()]


def test_another_version_is_recognised_whatever_follows_its_number():
    assert [hello.version for hello in decode(frame(b"HELLO,2,new,layout,here"))] == [2]
