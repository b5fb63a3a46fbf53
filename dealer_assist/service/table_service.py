"""One table as a service: commands and queries come in with a role, and numbered updates go out.

The table belongs to one thread, which takes jobs from a queue. A front end's command, the camera's sighting and a
button's press are each one job, so none waits on another's device and none sees the table half changed. After each
job, and ten times a second when there is none, `_settle` applies the presses that are ready, ticks the tournament,
and publishes an update if anything has changed. A sender's future is resolved only after that, so by the time a
reply arrives, so has the update that it names.
"""

import contextlib
import math
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from dealer_assist.basics.errors import DealerAssistError
from dealer_assist.basics.worker import Worker
from dealer_assist.buttons.session import READY, ButtonsHealth, Press
from dealer_assist.floor.joining.tournament import Tournament, TournamentView
from dealer_assist.floor.notes import FloorError
from dealer_assist.journal.file import JournalError
from dealer_assist.messages.commands import Command
from dealer_assist.messages.facts import HandOver
from dealer_assist.messages.phrases import phrase
from dealer_assist.messages.roles import Role
from dealer_assist.messages.view import View
from dealer_assist.service.carrying_out import carry_out, reply_to
from dealer_assist.service.memory import give_back_memory
from dealer_assist.service.updates import Health, Reply, Update
from dealer_assist.table.table import Table
from dealer_assist.vision.sightings import Sighting

if TYPE_CHECKING:
    from cv2.typing import MatLike

    from dealer_assist.buttons.link import ButtonLink
    from dealer_assist.inference.presses import Presses
    from dealer_assist.inference.watcher import Watcher
    from dealer_assist.reports.footage import Footage
    from dealer_assist.reports.report_file import BugReport
    from dealer_assist.service.camera_feed import CameraFeed
    from dealer_assist.service.listening_feed import ListeningFeed
    from dealer_assist.service.queries import Query
    from dealer_assist.service.table_listener import TableListener
    from dealer_assist.vision.sources import FrameSource

Answer = TypeVar("Answer")


class FilmedButtons(Protocol):
    """Buttons that run on a film's clock, and so are asked at each frame."""

    @property
    def health(self) -> ButtonsHealth: ...

    def presses(self, t: float) -> list[Press]: ...

    def lamp(self, station: int) -> None: ...


class ConsoleLink(Protocol):
    """Keeps a table in step with a tournament's console."""

    def tick(self, table: Table, tournament: Tournament | None, t: float) -> Tournament | None: ...


def wall_clock() -> float:
    return time.time()


def _tournament_at(table: Table) -> Tournament | None:
    try:
        return Tournament.of(table, wall_clock)
    except FloorError as error:
        table.notice(str(error), table.t)
        return None


class TableService:
    """`camera` and `port` are as on the command line. While it runs, only its own thread may touch `table`."""

    def __init__(
        self,
        table: Table,
        camera: "str | FrameSource | None" = None,
        port: str | FilmedButtons | None = None,
        *,
        on_sighting: Callable[[Sighting], None] | None = None,
        keep_footage: bool = False,
    ) -> None:
        """With `keep_footage`, the last minutes are held in memory for a bug report."""
        self.table = table
        table.wall_clock = wall_clock
        self._tournament = _tournament_at(table)
        self._console: ConsoleLink | None = None
        self._on_sighting = on_sighting
        self._listeners: list[Callable[[Update], None]] = []
        self._worker = Worker("table", self._settle)
        self._last: Update | None = None
        self._phones: tuple[int, ...] = ()
        self._debts_brought_to: Path | None = None
        self._zero = time.monotonic() - table.t
        self._film_t: float | None = None
        self._camera_health = self._buttons_health = Health()
        self._feed: CameraFeed | None = None
        self._ears: TableListener | None = None
        self._sound_track: Callable[[float], None] | None = None  # plays a recording in step with a film
        self._link = self._link_to(port) if isinstance(port, str) else None
        self._filmed_buttons = None if isinstance(port, str) else port
        if port is not None:
            self._buttons_health = Health("starting", phrase("devices.finding_buttons"))
        self._keeps_footage, self._camera_named = keep_footage, table.settings.camera
        self._footage: Footage | None = None
        if camera is not None:
            # A film keeps its own clock, unless that would run the times of a resumed hand backwards.
            self._open_camera(camera, table.t if table.in_hand else 0.0)

    def subscribe(self, listener: Callable[[Update], None]) -> None:
        """The listener is called on the table's thread, and must not wait."""
        self._listeners = [*self._listeners, listener]

    def follow(self, listener: Callable[[Update], None]) -> None:
        """Subscribes to a table that may be running. The listener first gets the last update, without its calls."""

        def catch_up(_: float) -> None:
            self.subscribe(listener)
            if self._last:
                listener(replace(self._last, calls=()))

        self._do(catch_up)

    def unfollow(self, listener: Callable[[Update], None]) -> None:
        def forget(_: float) -> None:
            self._listeners = [each for each in self._listeners if each != listener]

        self._do(forget)

    def join(self, console: ConsoleLink) -> None:
        """From now on, the console decides the level, the game and the seating."""
        self._console = console

    def phones_are_at(self, seats: tuple[int, ...]) -> None:
        """The seats whose page is open, for the updates to tell everyone."""

        def note(_: float) -> None:
            self._phones = seats

        self._do(note)

    def listen(self, feed: "ListeningFeed | None") -> "Future[None]":
        """From now on the table hears this, or nothing. A recording that goes with a film is given before `start`."""
        from dealer_assist.service.table_listener import TableListener

        def change(start: float) -> None:
            def move_clock(t: float | None) -> None:
                if t is None and not self._sound_track:
                    self._zero, self._film_t = time.monotonic() - self._now(), None
                elif t is not None and (self._feed is None or self._sound_track):
                    self._film_t = max(round(start + t, 3), self._film_t or 0.0)

            if self._ears:
                self._ears.close()
            self._ears = TableListener(self.table, feed, self._do, move_clock) if feed else None
            self._sound_track = None
            if feed and feed.recorded and self._feed and self._feed.recorded:
                self._sound_track = lambda t: feed.hear_until(t - start)
            elif feed:
                feed.start()

        return self._do(change)

    def take_suggestion(self, number: int, place: int) -> None:
        """One of those of `Update.heard`, from 0. It is ignored once the table has moved on."""
        self._do(lambda t: self._ears.take_suggestion(number, place, t) if self._ears else None)

    @property
    def journal_path(self) -> Path | None:
        """Any thread may ask. It changes with a new evening."""
        return self.table.journal_path

    @property
    def simulated(self) -> bool:
        return self._filmed_buttons is not None

    def start(self) -> None:
        self._worker.start()
        for source in (self._feed, self._link):
            if source:
                source.start()

    def stop(self) -> None:
        """Finishes the inputs that have arrived, and frees the camera and the port."""
        if self._ears:
            self._ears.close()
        for source in (self._link, self._feed):
            if source and self._worker.running:
                source.stop()
        self._worker.stop()

    def wait_for_film(self) -> None:
        """Returns when a video file has ended, and at once for any other camera."""
        if (feed := self._feed) and feed.recorded:
            feed.wait()

    def send(
        self, command: Command, role: Role, *, quiet: bool = False, only_if: Callable[[View], bool] | None = None
    ) -> "Future[Reply]":
        """With `quiet`, a refusal is only in the reply.

        `only_if` is asked on the table's thread, so nothing can come between its answer and the command.
        """

        def job(t: float) -> Reply:
            if only_if and not only_if(self.table.view()):
                return Reply(False, phrase("web.too_late"))
            return carry_out(self.table, self._tournament, command, role, t, quiet)

        return self._reply(job)

    def type(self, line: str, *, shorthand: bool = False) -> "Future[Reply]":
        """A line from the host's own keyboard."""
        return self._reply(lambda t: reply_to(self.table.enter(line, t, shorthand=shorthand)))

    def ask(self, query: "Query[Answer]", role: Role) -> "Future[Answer]":
        """The future raises Forbidden if the query is not for this role."""

        def answer(_: float) -> Answer:
            query.check_allowed(role)
            return query.answer(self.table)

        return self._do(answer)

    def preview(self) -> "MatLike | None":
        """The camera's view, with all but the live face-up cards blurred."""
        return self._feed.preview() if self._feed else None

    def bug_report(self) -> "Future[BugReport]":
        from dealer_assist.reports.footage import Footage
        from dealer_assist.reports.report_file import gather

        return self._do(lambda _: gather(self.table, self._footage or Footage()))

    def _reply(self, job: Callable[[float], Reply]) -> "Future[Reply]":
        def numbered(t: float) -> Reply:
            reply = job(t)
            self._settle()
            return replace(reply, update=self._last.number if self._last else 0)

        return self._do(numbered)

    def _do(self, job: Callable[[float], Answer]) -> "Future[Answer]":
        def run() -> Answer:
            answer = job(self._now())
            self._settle()
            return answer

        return self._worker.do(run)

    @cached_property
    def _watcher(self) -> "Watcher":
        from dealer_assist.inference.watcher import Watcher  # slow to load, and a typed table has no use for it

        return Watcher(self.table)

    @cached_property
    def _presses(self) -> "Presses":
        from dealer_assist.inference.presses import Presses

        return Presses(self.table, self._watcher)

    def _link_to(self, port: str) -> "ButtonLink":
        from dealer_assist.buttons.link import ButtonLink  # slow to load

        return ButtonLink(port, self._pressed, self._buttons_changed)

    def _open_camera(self, camera: "str | FrameSource", film_start: float) -> "CameraFeed":
        # OpenCV and the networks are slow to load.
        from dealer_assist.reports.footage import Footage
        from dealer_assist.service.camera_feed import CameraFeed

        in_hand: Future[None] | None = None

        def deliver(seen: Sighting | str | None) -> None:
            """A sighting, what is wrong, or None at the end of a film. The camera gets at most one frame ahead."""
            nonlocal in_hand
            catch_up()
            if (sound_track := self._sound_track) and feed.recorded and not isinstance(seen, str):
                sound_track(seen.t if seen else math.inf)
            in_hand = self._do(lambda _: self._see(seen) if feed is self._feed else None)
            if seen is None:
                catch_up()

        def catch_up() -> None:
            if in_hand:
                with contextlib.suppress(CancelledError):
                    in_hand.exception()

        self._footage = self._footage or (Footage() if self._keeps_footage else None)
        feed = self._feed = CameraFeed(camera, self.table.settings, self._zero, deliver, film_start, self._footage)
        self._film_t = film_start if feed.recorded else None
        self._camera_health = Health("starting", phrase("devices.starting_camera"))
        return feed

    def _change_camera(self) -> None:
        """The hand goes on, and what is dealt meanwhile is entered once the new camera sees it."""
        now, self._camera_named = self._now(), self.table.settings.camera
        if self._feed:
            self._feed.close()
        self._feed, self._film_t, self._zero, self._camera_health = None, None, time.monotonic() - now, Health()
        self._watcher.lost_sight(now)
        try:
            if self._camera_named:
                self._open_camera(self._camera_named, now).start()
        except DealerAssistError as error:
            self._camera_is(Health("trouble", str(error)))

    def _now(self) -> float:
        return round(time.monotonic() - self._zero, 3) if self._film_t is None else self._film_t

    def _settle(self) -> None:
        """Applies the presses that are ready, and tells everyone what has changed."""
        settings = self.table.settings
        if settings.camera != self._camera_named:
            self._change_camera()
        if settings.carry_unpaid and self._debts_brought_to != self.table.journal_path:
            from dealer_assist.service.bringing_debts import bring_debts  # the seasons are slow to load

            self._debts_brought_to = self.table.journal_path
            bring_debts(self.table, self._now())
        if buttons := self._link or self._filmed_buttons:
            self._presses.apply(self._now())
        if ears := self._ears:
            ears.calls.camera = self._camera_health.state == "ok"
            ears.calls.apply(self._now())
        if not self._feed:
            self.table.take_changes()
        tournament = self._tick()
        can_report = self._footage is not None and bool(self.table.entries) and not self.table.in_hand
        calls = tuple(self.table.take_calls())
        number, health = self._last.number if self._last else 0, (self._camera_health, self._buttons_health)
        update = Update(number, self.table.view(), calls, *health, can_report, tournament, self._phones)
        update = replace(update, undo=self.table.undo_words())
        if ears:
            update = replace(update, microphone=ears.health, heard=ears.calls.heard)
            ears.view = update.view
        if self._last and not update.calls and update == replace(self._last, calls=()):
            return
        self._last = update = replace(update, number=number + 1)
        if buttons:
            buttons.lamp(self._presses.lamp())
        if self._feed:
            self._feed.follow(update.view)
        for listener in self._listeners:
            listener(update)
        if self._feed and any(isinstance(call.facts, HandOver) for call in calls):
            give_back_memory()

    def _tick(self) -> TournamentView | None:
        if self._tournament and not self.table.view().tournament:
            self._tournament = self.table.before_hand = None
        try:
            if self._console:
                self._tournament = self._console.tick(self.table, self._tournament, self._now())
            return self._tournament.tick(self._now()) if self._tournament else None
        except JournalError:  # the next input is refused for the same cause, and says so
            return self._last.tournament if self._last else None

    def _see(self, seen: Sighting | str | None) -> None:
        if seen is None:
            self._zero, self._film_t = time.monotonic() - self._now(), None
            self._camera_health = Health("off", phrase("devices.film_ended"))
            return
        if isinstance(seen, str):
            self._watcher.lost_sight(self._now())
            self._camera_is(Health("trouble", seen))
            return
        if self._film_t is not None:
            self._film_t = seen.t
        if self._filmed_buttons:
            for press in self._filmed_buttons.presses(seen.t):
                self._add_press(press)
            self._note_buttons(self._filmed_buttons.health)
            self._presses.apply(seen.t)
        dark = Health("trouble", phrase("devices.too_dark"))
        self._camera_is(dark if seen.too_dark else Health("ok", phrase("devices.watching")))
        self._watcher.see(seen)
        if self._on_sighting:
            self._on_sighting(seen)

    def _camera_is(self, health: Health) -> None:
        self._announce(self._camera_health, health, phrase("devices.camera_back"))
        self._camera_health = health

    def _note_buttons(self, buttons: ButtonsHealth) -> None:
        health = Health(buttons.state, buttons.text)
        # The buttons are "starting" between two tries, which is no news to anyone.
        if health.state != "starting" or self._buttons_health.state != "trouble":
            self._announce(self._buttons_health, health, phrase("devices.buttons_back"))
            if (
                health.state == self._buttons_health.state == "ok"
                and health != self._buttons_health
                and buttons != READY
            ):
                self.table.notice(health.text, self._now())
            self._buttons_health = health

    def _announce(self, before: Health, now: Health, recovered: str) -> None:
        if now.state == "trouble" and before.state != "trouble":
            self.table.notice(phrase("devices.by_keyboard", text=now.text), self._now())
        elif now.state == "ok" and before.state == "trouble":
            self.table.notice(recovered, self._now())

    def _pressed(self, press: Press) -> None:
        self._do(lambda t: self._add_press(replace(press, t=t - (time.monotonic() - press.t))))

    def _add_press(self, press: Press) -> None:
        if not (self._ears and self._ears.takes(press)):
            self._presses.add(press)

    def _buttons_changed(self, health: ButtonsHealth) -> None:
        self._do(lambda _: self._note_buttons(health))
