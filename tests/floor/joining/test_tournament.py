import json
import shutil
from decimal import Decimal
from pathlib import Path

import pytest

from dealer_assist.floor.console.console import Console
from dealer_assist.floor.console.one_table import stored_at
from dealer_assist.floor.joining.reporting import Reporter
from dealer_assist.floor.joining.seats import Seats
from dealer_assist.floor.joining.tournament import Field, Tournament
from dealer_assist.floor.notes import VERSION, FloorError
from dealer_assist.floor.rulings import floor_call
from dealer_assist.floor.tournament.chips import larger_chips, odd_stacks, require_chip_serves
from dealer_assist.floor.tournament.level_sheet import parse_sheet
from dealer_assist.floor.tournament.places import Finish
from dealer_assist.floor.tournament.plan import TournamentPlan
from dealer_assist.floor.tournament.variants import Variant
from dealer_assist.table.table import Table
from tests.floor.console.events import seating
from tests.floor.joining.wires import Machine, Wires
from tests.floor.tables import SHEET, play, settings, tournament

FORMATS = Path(__file__).parents[2] / "formats"
ALL_IN = "deal; 1 2c; 2 Kd; 3 9h; 1 complete; 2 call; 3 call"


def walk(table):
    """A hand that everyone else gives up. Returns its game and small bet."""
    play(table, "deal; 1 2c; 2 Kd; 3 9h")
    stakes = table.view().stakes
    while table.in_hand:
        play(table, next(option.line for option in table.view().options if option.act in ("fold", "bring_in")))
    return stakes.game, stakes.small_bet


def said(table):
    return [call.text for call in table.take_calls()]


def tell(event, index=0, running=True, chip=0):
    """As the console would."""
    event.follow(event.plan, index, 0.0, running, Decimal(chip), 1)
    event.tick(1)
    return event


def test_a_level_that_ends_in_mid_hand_plays_from_the_next(time):
    event = tell(tournament(time, games=("stud", "razz")))
    play(event.table, "deal; 1 2c; 2 Kd; 3 9h; 1 bring-in")
    time.pass_minutes(10)
    event.tick(5)
    assert "Level 2, from the next hand." in said(event.table)
    assert [option.to for option in event.table.view().options if option.act == "complete"] == [20]
    play(event.table, "2 fold; 3 fold")
    assert walk(event.table) == ("razz", 50)


def test_a_rotation_by_hands_does_not_count_a_misdeal(time):
    table = tournament(time, games=("stud", "razz", "stud8"), hands_per_game=2).table
    games = [walk(table)[0]]
    play(table, "deal; misdeal")
    games += [walk(table)[0] for _ in range(6)]
    assert games == ["stud", "stud", "razz", "razz", "stud8", "stud8", "stud"]


def test_a_redeal_keeps_the_stakes_of_the_misdeal(time):
    event = tell(tournament(time))
    play(event.table, "deal")
    time.pass_minutes(10)
    event.tick(1)
    play(event.table, "misdeal")
    assert [walk(event.table)[1] for _ in range(2)] == [20, 50]


def test_the_rulebook_is_locked(time):
    table = tournament(time).table
    assert not any(table.enter(line).ok for line in ("set rules=home", "set cap=9", "unlock"))


@pytest.mark.parametrize(
    ("minutes", "period", "left", "running"), [(13, "Level 2", 420, True), (600, "Level 1", 600, False)]
)
def test_the_clock_runs_through_a_restart_but_not_through_a_night(time, tmp_path, minutes, period, left, running):
    with tell(tournament(time, folder=tmp_path)).table as table:
        walk(table)
    time.pass_minutes(minutes)
    with Table.open(tmp_path) as table:
        clock = Tournament.of(table, time).clock.at(time())
    assert (clock.period.name, clock.seconds_left, clock.running) == (period, left, running)


def test_a_larger_smallest_chip_leaves_odd_chips_to_race_for(time):
    event = tell(tournament(time, stacks=(515, 975, 10)), index=2)
    assert event.table.settings.chip == 25
    assert [(odd.seat, odd.if_lost, odd.if_won) for odd in odd_stacks(event.table.view())] == [
        (1, 500, 525),
        (3, 25, 25),
    ]
    event.race({1}, 2)
    assert [seat.stack for seat in event.table.view().seats] == [525, 975, 25]
    assert said(event.table)[-1] == "The chip race adds 25 to the chips in play."


@pytest.mark.parametrize("winners", [set(), {1, 2}, {1, 2, 3, 4}])
def test_a_race_must_give_out_the_chips_that_the_odd_ones_come_to(time, winners):
    event = tell(tournament(time, stacks=(775, 775, 775, 1675)), index=4, chip=100)
    with pytest.raises(FloorError, match="come to 3 of 100"):
        event.race(winners, 3)
    event.race({1, 2, 4}, 3)
    assert [seat.stack for seat in event.table.view().seats] == [800, 800, 700, 1700]


@pytest.mark.parametrize("then", ["wait", "deal"])
def test_a_player_who_is_out_gives_up_the_seat(time, then):
    event = tournament(time, stacks=(500, 25, 500))
    play(event.table, f"{ALL_IN}; award 1")
    event.tick(1)
    if then == "deal":
        play(event.table, "deal")
    time.pass_minutes(1)
    event.tick(2)
    assert [seat.name for seat in event.table.view().seats] == ["Ann", "Cy"]


def test_an_undo_can_go_back_past_a_seat_that_was_freed(time):
    event = tournament(time, stacks=(500, 25, 500))
    play(event.table, f"{ALL_IN}; award 1")
    for line in ("again", "again", "undo", "undo"):
        play(event.table, line)
        time.pass_minutes(1)
        event.tick(1)
    assert event.table.in_hand


def test_a_late_entry_announces_no_old_bust_again(time):
    event = tournament(time)
    for place, calls in ((3, ["Bob finishes 3rd."]), (4, [])):
        event.take_field(Field(1, "channel", finishes=(Finish(place, "Bob"),)), as_news=True)
        event.tick(1)
        assert [text for text in said(event.table) if "finishes" in text] == calls


def test_a_jump_of_the_systems_time_does_not_move_a_tables_clock(time):
    event = tell(tournament(time))
    time.pass_minutes(1)
    time.jump(3000)
    assert event.tick(1).seconds_left == 540 == Tournament.of(event.table, time).tick(1).seconds_left


def test_a_colour_up_is_only_to_a_chip_that_pays_the_levels_to_come(time):
    event = tournament(time)
    assert larger_chips(event.clock, Decimal(5)) == []
    with pytest.raises(FloorError, match="smallest chip of 100"):
        require_chip_serves(event.clock, Decimal(100))
    assert larger_chips(tell(event, index=4, chip=100).clock, Decimal(25)) == [100]
    walk(event.table)
    assert event.table.view().stakes.chip == 100


def as_an_event(table, time):
    event, opening = stored_at(table)
    wires = Wires(Console.begin(None, event, time, opening=opening), time)
    wires.machines[1] = Machine(wires, 1, table)
    wires.settle()
    return wires


def places(wires):
    return [(finish.place_text, finish.name) for finish, _ in wires.console.view().finished]


def test_a_tournament_stored_at_a_table_becomes_an_event_in_mid_hand(time, tmp_path):
    shutil.copy(FORMATS / "tournament-at-a-table.sqlite3", tmp_path / "evening-0001.sqlite3")
    with Table.open(tmp_path, None, time) as table:
        wires = as_an_event(table, time)
        clock, view = wires.console.time_view(), wires.console.view()
        assert (clock.clock.period.name, clock.clock.seconds_left, clock.running) == ("Level 2", 480, False)
        assert places(wires) == [("4th", "Bob"), ("5th", "Eve")]
        assert (seating(wires.console), view.chips) == ({1: {1: "Ann", 3: "Cy", 4: "Dora"}}, 2045)
        assert table.in_hand and not any("finishes" in text for text in said(table))

        play(table, "3 complete; 4 fold; 1 fold")
        wires.settle()
        stacks = {each.name: each.chips for each in wires.console.view().players if not each.out}
        assert stacks == wires.machines[1].stacks == {"Ann": 530, "Cy": 1030, "Dora": 485}
        wires.machines[1].knock_out(4, to=1)
        wires.settle()
        assert places(wires)[0] == ("3rd", "Dora")


@pytest.mark.parametrize(
    ("stacks", "lines", "expected"),
    [
        ((500, 20, 25), f"{ALL_IN}; award 1", [("1st", "Ann"), ("2nd", "Cy"), ("3rd", "Bob")]),
        ((500, 25, 25), f"{ALL_IN}; award 1", [("1st", "Ann"), ("Tied 2nd", "Bob"), ("Tied 2nd", "Cy")]),
        ((500, 25, 25), f"{ALL_IN}; award 1; 1 pay 2 5", [("3rd", "Cy")]),
        ((500, 500, 500), f"{ALL_IN}; award 1; 3 pay 2 475", [("3rd", "Cy")]),
        ((500, 25, 500), "3 count 0; deal; 1 2c; 2 Kd; 1 complete; 2 call; award 1", [("1st", "Ann"), ("2nd", "Bob")]),
        ((500, 500, 500), "again", []),
    ],
)
def test_its_places_are_those_that_its_hands_gave(time, stacks, lines, expected):
    table = tournament(time, stacks).table
    play(table, lines)
    assert places(as_an_event(table, time)) == expected


def table_with_notes(notes, version=1):
    table = Table.in_memory(settings())
    for kind, data in notes.items():
        table.add_note(kind, data, 0, version=version)
    return table


def test_version_1_notes_still_read(time):
    notes = json.loads((FORMATS / "floor-notes-1.json").read_text("utf-8"))
    table = table_with_notes(notes)
    event = Tournament.of(table, time)
    assert (event.plan.games, event.clock.level.games) == ((Variant("stud"), Variant("razz")), (Variant("razz"),))
    assert (event.clock.level.limits, event.clock.seconds_left) == ("2.50 / 5", 450)
    assert floor_call.incidents(table)[0][1].note == "On the phone"
    with pytest.raises(FloorError, match="newer Dealer Assist"):
        Tournament.of(table_with_notes(notes, version=VERSION + 1), time)


def test_version_2_notes_still_read(time):
    notes = json.loads((FORMATS / "floor-notes-2.json").read_text("utf-8"))
    table = table_with_notes(notes, version=2)
    event = Tournament.of(table, time)
    assert (event.field.table, event.clock.level.blinds_text, event.clock.seconds_left) == (3, "10 / 20", 450)
    assert Reporter(table, "j").reports[0].stacks[0].chips == 990
    assert [stack.bought for stack in Seats(table, "j").stacks()] == [1000]
    assert floor_call.last_ruling_from(table, "j") == 4


def test_version_3_notes_still_read():
    notes = json.loads((FORMATS / "floor-notes-3.json").read_text("utf-8"))
    reports = [Reporter(table_with_notes({"report": each}, version=3), "j").reports[0] for each in notes["report"]]
    assert (reports[0].name, reports[1].pot, reports[1].seats[0].cards) == ("Ann", 35, ("", "", "Kd"))


def test_the_limits_rise_even_when_the_table_is_too_full_for_the_next_game(time):
    plan = TournamentPlan(parse_sheet(SHEET, "Test"), (Variant("five-card"), Variant("stud")))
    table = Table.in_memory(settings([500] * 9, list("ABCDEFGHI"), **plan.table_keys("tda")))
    tell(Tournament(table, plan, time), index=1)
    assert (table.settings.game.key, table.settings.small_bet) == ("five-card", 50)


@pytest.mark.parametrize("game", ["stud", "holdem"])
def test_a_levels_stakes_are_taken_as_written_and_so_are_set_only_once(time, game):
    event = tournament(time, games=(game,))
    table = event.table
    play(table, "deal")
    wanted = event.plan.stakes(event.plan.structure.levels[0], 0) | {"game": table.settings.game}
    assert {key: getattr(table.settings, key) for key in wanted} == wanted
