"""The console, in the real window."""

import csv
import random

import pytest
from PySide6.QtGui import QGuiApplication

from dealer_assist.floor.rulings.floor_call import incidents
from dealer_assist.floor.tournament import clock
from dealer_assist.frontends.floor_room import FloorRoom
from dealer_assist.frontends.qt.saving import export_folder
from dealer_assist.frontends.web import addresses
from dealer_assist.season.nights import nights
from dealer_assist.service.table_service import TableService
from dealer_assist.table.journal.folder import default_folder
from dealer_assist.table.table import Table
from tests.floor.console.events import console_of
from tests.floor.tables import Time
from tests.frontends.qt.driver import Driver, open_window
from tests.frontends.qt.tables import LONG_NAMES, NAMES, settings, view_of

pytestmark = pytest.mark.usefixtures("qapp")
FORTY = [*LONG_NAMES[:6], "<b>Bold", *(f"{name} {initial}." for name in NAMES for initial in "KLMN")][:40]


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    monkeypatch.setattr(addresses, "networks", list)
    monkeypatch.setattr("dealer_assist.frontends.mqtt.console_end.USUAL_PORTS", {"mqtt": 0})


@pytest.fixture
def time(monkeypatch):
    time = Time()
    monkeypatch.setattr(clock, "steady_clock", lambda: time.steady)
    return time


def director(window):
    return window.shell.model_of("floor").console_model


def wait_out_a_double_click(window, path):
    for guard in window.all("doubleClickGuard"):
        if (window.point_at(path, None) - guard.property("last").toPoint()).manhattanLength() < 40:
            window.wait(lambda guard=guard: not guard.property("armed"))


def tap(window, *paths):
    for path in paths:
        wait_out_a_double_click(window, path)
        window.click(path)
        window.wait(lambda: not window.shell.background.pending)
    window.settle()


def room_of(window):
    return director(window).update.room


def seated(window, table):
    return [player.name for player in room_of(window).tables[table].values()]


def paste_players(window, names):
    tap(window, "pasteList")
    QGuiApplication.clipboard().setText("\n".join(f"{n}. {name}" for n, name in enumerate(names, 1)))
    window.key("Ctrl+V")


def test_a_horse_event_of_forty_from_its_set_up_to_a_deal(qapp, time):
    chance = random.Random(1)
    with open_window(screen="floor") as window:
        tap(window, "tab.tournament")
        window.fill("event.name", "Friday HORSE")
        window.fill("event.buy_in", "120")
        tap(window, "games", "game.horse")
        window.check_layout("console-games")
        tap(window, "games.done", "moreSettings")
        for key, text in (("fee", "10"), ("bounty", "10"), ("late_entry", "2")):
            window.fill(f"event.{key}", text)
        window.check_layout("console-more")
        tap(window, "more.done", "makeLevels")
        window.fill("make.players", "40")
        window.fill("make.hours", "6")
        window.check_layout("console-make")
        tap(window, "make.done")
        window.check_layout("console-setup")

        tap(window, "event.finish")
        paste_players(window, [*FORTY[:39], FORTY[0].upper()])
        assert window.text("paste.done") == "Enter 39 players"
        window.check_layout("console-paste")
        tap(window, "paste.done", "roomScreen")
        window.check_layout("console-players")
        (tv,) = (Driver(window.main, each) for each in qapp.topLevelWindows() if each.objectName() == "roomWindow")
        tv.resize(1366, 768)
        window.window.requestActivate()
        window.wait(window.window.isActive)
        tap(window, "drawSeats", "console.room", "room.phones")
        assert not window.has("room.broker")
        tap(window, "room.advanced")
        window.check_layout("console-broker")
        assert window.has("room.broker")
        tap(window, "dialog.close", "room.invite")
        window.check_layout("console-room")
        assert FORTY[10] in tv.texts("room.draw")
        tv.check_layout("room-draw", may_elide=LONG_NAMES)
        tap(window, "room.clockCode")
        assert window.text("code.address").startswith("http://127.0.0.1:")
        window.check_layout("console-code")
        tap(window, "dialog.close", "startEvent", "console.players")
        window.fill("playerName", FORTY[39])
        window.key("Return")
        tv.wait(lambda: tv.has("room.moves") and FORTY[39] in tv.texts("room.moves"))
        time.pass_minutes(2)
        tv.find("room.time")
        assert tv.texts("room.figures")[:5] == ["Friday HORSE", "Players", "40 of 40", "Average stack", "10,000"]
        tv.check_layout("room-clock")
        tap(window, "console.room")
        window.fill("room.announcement", "Pizza is here")
        tap(window, "room.announce")
        assert tv.text("room.banner") == "Pizza is here"
        tv.check_layout("room-announcement")
        tap(window, "room.takeDown", "print.seats", "room.save")

        # Two go out at one table, and the next big blind is sent for.
        tap(window, "console.tables")
        first, second, taker, *_ = seated(window, 1)
        tap(window, f"out.{first}", f"bounty.{first}")
        window.check_layout("console-bounty")
        tap(window, f"who.{taker}", f"out.{second}")
        (move,) = room_of(window).owed
        assert tv.texts("room.moves")[0] == f"Next big blind, table {move.origin}"
        tv.check_layout("room-move")
        window.check_layout("console-tables")
        really = seated(window, move.origin)[4]
        tap(window, f"owed.{move.origin}", f"who.{really}")
        assert really in seated(window, 1) and not room_of(window).owed
        tap(window, f"player.{really}")
        window.check_layout("console-player")
        tap(window, "player.penalty")
        window.fill("penalty.reason", "abuse")
        window.check_layout("console-penalty")
        tap(window, "penalty.1 rounds", f"missed.{really}")
        window.wait_for_text(f"{really}: penalty, 6 hands left (abuse)")

        one, other = seated(window, 2)[:2]
        tap(window, f"player.{one}", "player.together")
        window.fill(f"began.{one}", "900")
        window.fill(f"began.{other}", "1,400")
        window.check_layout("console-together")
        tap(window, "together.done")
        assert [(finish.name, finish.place) for finish, _ in room_of(window).finished][:2] == [(other, 37), (one, 38)]
        while room_of(window).left > 7:
            director(window).bust(chance.choice([each.name for each in room_of(window).players if not each.out]))
            window.wait(lambda: not window.shell.background.pending)
            while room_of(window).owed:
                director(window).nameBigBlind(seated(window, room_of(window).owed[0].origin)[0])
                window.wait(lambda: not window.shell.background.pending)
            if room_of(window).left == 32:
                tv.check_layout("room-broken-table")
            if room_of(window).left == 9:
                tap(window, "console.prizes", "payouts.edit", "payouts.more", "payouts.more")
                window.fill("prize.1", "1,000")
                assert "left to give" in window.text("payouts.gap") and not window.find("payouts.save").isEnabled()
                window.check_layout("console-payouts")
                tap(
                    window,
                    "payouts.fewer",
                    "payouts.more",
                    "payouts.save",
                    "now.handForHand",
                    "console.tables",
                    "handDone.1",
                )
                window.check_layout("console-hand-for-hand")
                tap(window, f"out.{seated(window, 2)[0]}", "handDone.2")
                assert not room_of(window).hand_for_hand and list(room_of(window).tables) == [1]
        time.pass_minutes(90)
        tv.wait(lambda: tv.text("room.period") == "Break")
        tv.check_layout("room-break")

        for name in seated(window, 1)[3:]:
            tap(window, f"out.{name}")
        tap(window, "undo", f"out.{name}", "console.prizes", "deal.open")
        last = seated(window, 1)
        for name, chips in zip(last, ("200,000", "120k", "80000"), strict=True):
            window.fill(f"deal.chips.{name}", chips)
        window.fill(f"deal.chips.{last[0]}", "20,000")
        tap(window, "deal.icm")
        assert "220,000, but 400,000" in window.text("deal.remarks") and "anyway" in window.text("deal.agree")
        window.fill(f"deal.chips.{last[0]}", "200,000")
        tap(window, "deal.icm")
        sums = [int(window.text(f"deal.money.{name}").replace(",", "")) for name in last]
        window.fill(f"deal.money.{last[0]}", str(sums[0] - 7))
        window.fill(f"deal.money.{last[2]}", str(sums[2] + 7))
        tap(window, "deal.negotiated")
        window.check_layout("console-deal")
        tap(window, "deal.agree", "results.export")
        assert tv.text("room.winner") == last[0]
        tv.check_layout("room-winner")
        window.check_layout("console-results")
        (saved,) = export_folder().glob("*.csv")
        rows = list(csv.DictReader(saved.read_text("utf-8-sig").splitlines()))
        assert len(rows) == 41 and round(sum(float(row["Prize"]) for row in rows), 2) == 4000
        assert float(rows[0]["Prize"]) == sums[0] - 7 and not window.has("now.close")
        tap(window, "now.toWinner", "print.slips", "print.cash", "console.history")
        window.check_layout("console-history")
        assert len(list(export_folder().glob("*.html"))) == 3
        tap(window, "now.close", "event.last")
        assert (window.text("event.name"), window.text("games")) == ("Friday HORSE", "HORSE")
        window.fill("event.buy_in", "5")
        window.choose_file("event.open", next(export_folder().glob("*.toml")))
        assert window.text("event.buy_in") == "120"
        window.shell.go("season")
        tap(window, "league", "formula.top-ten")
        assert window.texts("league.rows")[:4] == ["1", last[0], "1 played, 1 won", "25"]
        window.check_layout("season-league")
    (night,) = nights(default_folder())
    assert (night.title, night.results[0].name) == ("Friday HORSE", last[0])


def begin(window, names):
    tap(window, "tab.tournament", "games", "game.fixed-limit stud", "games.done", "event.finish")
    paste_players(window, names)
    tap(window, "paste.done", "startEvent")


def test_a_double_click_busts_one_player_and_old_mistakes_are_put_right_alone():
    with open_window(screen="floor") as window:
        tap(window, "tab.tournament")
        window.fill("event.buy_in", "10")
        tap(window, "event.finish", "pasteList")
        QGuiApplication.clipboard().setText("Friday poker\nAnn, Bob\nCy, Di\nEd, Flo")
        window.key("Ctrl+V")
        assert not window.find("paste.done").isEnabled()
        tap(window, "paste.pairs.two")
        window.check_layout("console-paste-pairs")
        tap(window, "paste.done", "startEvent", "console.players")
        guard, at = window.find("doubleClickGuard"), window.point_at("out.Ann", None)
        guard.setProperty("lasts", 600_000)  # the machine may be busy
        window.click("out.Ann")
        window.wait(lambda: not window.has("out.Ann"))
        assert window.point_at("out.Bob", None) == at
        window.click("out.Bob")
        window.wait(lambda: not window.shell.background.pending)
        assert room_of(window).left == 5
        guard.setProperty("lasts", 1)
        tap(window, "out.Bob", "out.Cy", "out.Di", "out.Ed")
        window.check_layout("console-same-hand")
        tap(window, "now.sameHand")
        window.fill("began.Di", "900")
        window.fill("began.Ed", "100")
        tap(window, "together.done", "player.Ann", "player.rename")
        window.fill("rename.name", "Anne")
        tap(window, "rename.done")
        assert [finish.name for finish, _ in room_of(window).finished] == ["Flo", "Di", "Ed", "Cy", "Bob", "Anne"]
        tap(window, "player.Anne", "player.reinstate")
        assert [(finish.name, finish.place) for finish, _ in room_of(window).finished][:2] == [("Di", 3), ("Ed", 4)]


def test_a_tables_floor_call_rings_on_the_console_and_its_ruling_goes_back():
    with open_window(screen="floor") as window:
        begin(window, NAMES)
        service = TableService(table := Table.in_memory(settings()))
        service.join(director(window).room.service.link_for(2))
        service.start()
        try:
            window.wait(lambda: sum(player.chips is not None for player in room_of(window).players) == 5)
            cards = [f"{seat} {seat + 1}c" for seat in room_of(window).tables[2]]
            assert all(service.type(line).result().ok for line in ("deal", *cards, "freeze"))
            tap(window, "bell.2")
            assert any("of clubs" in text for text in window.texts("bell.log"))
            window.fill("bellSheet/guide.words", "nobody anted in seat four")
            tap(window, "case.in-time")
            window.fill("bell.note", "Seat 4 owns up")
            window.check_layout("console-bell")
            tap(window, "bell.rule")
            assert not window.has("bellSheet") and "Floor to table 2." in window.spoken
            window.wait_for_text("The table has it.")
            window.check_layout("console-ruled")
            window.wait(lambda: service._do(lambda _: incidents(table)).result())
        finally:
            service.stop()
        ((_, incident),) = incidents(table)
        assert (incident.title, incident.note) == ("Missed ante", "Seat 4 owns up")


def test_an_event_is_resumed_and_its_levels_changed_while_it_runs():
    with open_window(screen="floor") as window:
        begin(window, NAMES[:3])
        tap(window, "out.Ann")
    with open_window(screen="floor") as window:
        tap(window, "tab.tournament")
        window.check_layout("console-resume")
        tap(window, "resumeEvent")
        window.wait_for_text("Ann finishes 3rd.")
    with open_window(screen="start") as window:
        window.find("runningEvent")
        window.check_layout("console-start")
        tap(window, "runningEvent", "console.room", "room.edit")
        window.fill("cell.0.6", "150/300")
        tap(window, "event.finish")
        assert (window.text("bar.limits"), window.text("subtitle")) == ("150 / 300", "2 of 3 left")


def test_a_window_joins_another_console_as_a_table_and_again_when_it_is_resumed(tmp_path):

    room = FloorRoom(console_of(3), tmp_path)
    room.start(addresses.Listen("127.0.0.1"))
    try:
        with open_window(screen="floor") as window:
            tap(window, "tab.tournament", "joinConsole")
            window.fill("join.address", "127.0.0.1/1-AB")
            tap(window, "join.done")
            assert "twelve more characters" in window.text("join.error")
            window.check_layout("console-join")
            window.fill("join.address", room.joining_addresses()[1])
            tap(window, "join.done", "startPlay")
            window.wait(
                lambda: window.shell.update and sorted(s.name for s in view_of(window).seats) == ["P1", "P2", "P3"]
            )
            window.check_layout("console-joined-table")
        room.service.type("next level").result()
        with open_window(screen="start") as window:
            window.click("resume")
            window.wait(lambda: window.has("strip.limits") and window.text("strip.limits") == "50 / 100")
    finally:
        room.close()


def test_the_ruling_guide_goes_by_the_event_that_is_running():
    with open_window(screen="floor") as window:
        begin(window, NAMES[:3])
        tap(window, "tab.guide")
        assert window.find("guide.tournament").property("on")
        window.type("the turn came before the betting was over")
        window.wait_for_text("Which is it?")
        assert [text for text in window.texts("advice") if text.startswith("The ")] == [
            "The flop",
            "The turn",
            "The river",
        ]
