"""What all screens share: navigation, the table in play, the voice and messages."""

import enum
import gc
import importlib
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication

from dealer_assist.basics.errors import DealerAssistError
from dealer_assist.frontends.qt.background import Background
from dealer_assist.frontends.qt.saving import save_export
from dealer_assist.frontends.qt.voice import SPEAKER, Voice
from dealer_assist.messages.commands import Command
from dealer_assist.messages.roles import HOST
from dealer_assist.presenters.errors import cause_first
from dealer_assist.service import evenings
from dealer_assist.service.queries import Query
from dealer_assist.service.table_service import TableService
from dealer_assist.service.updates import Reply, Update
from dealer_assist.table.settings import TableSettings

T = TypeVar("T")

# The folder that has each screen's model.
_ROOMS = {
    "start": "setup",
    "setup": "setup",
    "buttons": "setup",
    "listening": "setup",
    "play": "play",
    "money": "play",
    "history": "play",
    "season": "books",
    "roster": "books",
    "phones": "phones",
    "floor": "floor",
    "trainer": "trainer",
}

# How long the next table waits for a camera or a port to be let go. It keeps trying them afterwards.
LET_GO_SECONDS = 1.0


class Purpose(enum.Enum):
    PLAY = enum.auto()
    DEMO = enum.auto()
    # An earlier evening, which can only be read.
    LOOK_BACK = enum.auto()


class Shell(QObject):
    screenChanged = Signal()
    # Another table is in play, or none.
    liveChanged = Signal()
    # Each Update of the table in play, on the window's thread.
    updated = Signal(object)
    told = Signal(str, QUrl)
    complained = Signal(str, str)

    def __init__(self, speaker: Sequence[str] = SPEAKER) -> None:
        super().__init__()
        self.voice = Voice(self, speaker)
        self.background = Background(self)
        self.background.failed.connect(lambda message: self.complain("That did not work", message))
        self.live: TableService | None = None
        self.update: Update | None = None
        self.purpose = Purpose.PLAY
        self.current = ""
        # Is offered each command first, and says whether it took it, as a console in this window does the clock's.
        self.takes_over: Callable[[Command], bool] = lambda _: False
        self._models: dict[str, Any] = {}
        self._loading = threading.Lock()
        self._opening = False
        # One thread opens and closes tables, so that a journal is let go before it is opened again.
        self._opener = ThreadPoolExecutor(1, "opener")

    def _get_screen(self) -> str:
        return self.current

    screen = Property(str, _get_screen, notify=screenChanged)

    def model_of(self, name: str) -> Any:
        """The one `NameModel`, made when it is first wanted."""
        if name not in self._models:
            self._models[name] = self._class_of(name)(self)
        return self._models[name]

    def load_ahead(self) -> None:
        """Loads every screen's libraries while the start screen is being read."""
        for name in _ROOMS:
            self._opener.submit(self._class_of, name)
        self._opener.submit(gc.freeze)  # or each search for garbage would go through them all, and stall the window

    def _class_of(self, name: str) -> Any:
        with self._loading:  # two threads in one circle of imports would each find it half done
            module = importlib.import_module(f"{__package__}.{_ROOMS[name]}.{name}_model")
        return getattr(module, f"{name.capitalize()}Model")

    @Slot(str, result=QObject)
    def model(self, name: str) -> QObject:
        model: QObject = self.model_of(name)
        return model

    @Slot(str)
    def go(self, screen: str) -> None:
        if screen == self.current:
            return
        try:
            model = self.model_of(screen)
        except DealerAssistError as error:
            self.complain("That screen cannot open", str(error))
            return
        if self.current:
            self.model_of(self.current).leave()
        self.current = screen
        model.enter()
        self.screenChanged.emit()

    @Slot(str)
    def tell(self, message: str) -> None:
        self.told.emit(message, QUrl())

    @Slot(str, str)
    def complain(self, title: str, message: str) -> None:
        self.complained.emit(title, cause_first(message))

    @Slot(str)
    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.tell("Copied.")

    def export(self, name: str, text: str | bytes, remark: str = "") -> None:
        try:
            path = save_export(name, text)
        except (DealerAssistError, OSError) as error:
            self.complain("It could not be saved", str(error))
        else:
            self.told.emit(
                f"Saved as “{path.name}” in {path.parent.name}. {remark}".strip(), QUrl.fromLocalFile(path.parent)
            )

    def send(self, command: Command, then: Callable[[Reply], object] | None = None, *, quiet: bool = False) -> None:
        """As the host. `then` runs on the window's thread."""
        if self.takes_over(command):
            if then:
                then(Reply(True))
        elif (live := self.live) is not None:
            self._when_done(live, live.send(command, HOST, quiet=quiet), then)

    def ask(self, query: Query[T], then: Callable[[T], object]) -> None:
        if (live := self.live) is not None:
            self._when_done(live, live.ask(query, HOST), then)

    def _when_done(self, live: TableService, future: Future[T], then: Callable[[T], object] | None) -> None:
        self.background.after(future, lambda result: then(result) if then and live is self.live else None)

    def set_up(
        self,
        preset: Mapping[str, Any] | None = None,
        *,
        title: str = "New table",
        fixed_stakes: bool = False,
    ) -> None:
        """Opens the set-up screen on these table-file keys. It ends in `start_table`."""
        self.model_of("setup").begin(preset or {}, title, fixed_stakes, self.current)
        self.go("setup")

    def start_table(self, settings: TableSettings) -> None:
        self.open_table(lambda: evenings.start(settings))

    def open_table(self, make: Callable[[], TableService], purpose: Purpose = Purpose.PLAY) -> None:
        """Lets go of the table in play, makes another away from the window's thread, and plays it."""
        if self._opening:
            return

        def opened(live: TableService) -> None:
            self._opening = False
            self.play(live, purpose)

        def refused(message: str) -> None:
            self._opening = False
            if self.current != "setup":  # where what was typed is still wanted
                self.go("start")
            self.complain("The table cannot open", message)

        self._opening = True
        self.leave_table()
        self.background.after(self._opener.submit(make), opened, refused)

    def play(self, live: TableService, purpose: Purpose = Purpose.PLAY) -> None:
        """Starts a table that has not been started, and shows it."""
        self.leave_table()
        self.live, self.purpose = live, purpose
        self.model_of("play")
        live.subscribe(lambda update: self.background.post(lambda: self._publish(live, update)))
        live.start()
        self.liveChanged.emit()
        self.go("money" if purpose is Purpose.LOOK_BACK else "play")

    def leave_table(self, then: Callable[[], object] | None = None) -> None:
        """Stops the table in play, whose evening can be resumed. `then` follows once its files are free."""
        self.background.after(self._opener.submit(_put_away, self._detach()), lambda _: then() if then else None)

    def adjust_table(self) -> None:
        """Stops the table in play, and hands it to the set-up screen with its camera and its port."""
        if (live := self._detach()) is not None:

            def stopped(paused: evenings.Paused) -> None:
                self.model_of("setup").adjust(paused)
                self.go("setup")

            self.background.after(self._opener.submit(evenings.Paused, live), stopped)

    def read_saved(self, read: Callable[[], T], then: Callable[[T], object]) -> None:
        """Away from the window's thread, and once the last table's files are free."""
        self.background.after(self._opener.submit(read), then)

    def remember(self, settings: TableSettings) -> None:
        self.background.after(self._opener.submit(evenings.remember, settings))

    def let_go(self, stop: Callable[[], object]) -> None:
        """Stops a device away from the window's thread."""
        stopping = threading.Thread(target=stop, name="let go", daemon=True)
        stopping.start()
        self._opener.submit(stopping.join, LET_GO_SECONDS)

    def close(self) -> None:
        for model in self._models.values():
            model.close()
        self.voice.close()
        self.background.closed = True
        live, self.live = self.live, None
        self._opener.submit(_put_away, live)
        self._opener.shutdown()

    def _detach(self) -> TableService | None:
        live, self.live, self.update = self.live, None, None
        if live is not None:
            self.voice.hush()
            self.liveChanged.emit()
        return live

    def _publish(self, live: TableService, update: Update) -> None:
        if live is self.live:
            self.update = update
            self.updated.emit(update)
            if self.purpose is not Purpose.LOOK_BACK:
                self.voice.announce(update.calls, update.view)


def _put_away(live: TableService | None) -> None:
    if live is not None:
        evenings.put_away(live)
