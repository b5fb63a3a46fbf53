"""The floor's screens: the ruling guide, a floor call, the console, and a tournament's clock at a table."""

from PySide6.QtCore import Property, QObject, Slot

from dealer_assist.frontends.qt.floor.call_model import CallModel
from dealer_assist.frontends.qt.floor.console_model import ConsoleModel
from dealer_assist.frontends.qt.floor.event_model import EventModel
from dealer_assist.frontends.qt.floor.guide_model import GuideModel
from dealer_assist.frontends.qt.floor.joining_model import JoiningModel
from dealer_assist.frontends.qt.floor.tournament_model import TournamentModel
from dealer_assist.frontends.qt.model import Model
from dealer_assist.frontends.qt.shell import Shell


class FloorModel(Model):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._guide = GuideModel(shell)
        self._call = CallModel(shell)
        self.console_model = ConsoleModel(shell)
        self.joining_model = JoiningModel(shell, self.console_model)
        self._event: EventModel | None = None
        self._tournament = TournamentModel(shell)
        self.showTab("guide")
        self.console_model.opened.connect(self._event_opened)

    @Slot(str)
    def showTab(self, tab: str) -> None:
        self.show(tab=tab)

    @Slot(str)
    def showConsole(self, tab: str) -> None:
        self.showTab("tournament")
        self.console_model.showTab(tab)
        self.shell.go("floor")

    def enter(self) -> None:
        self.console_model.look_for_unfinished()
        if room := self.console_model.room:  # one may have been paid since the event ended
            room.bring_debts()

    def close(self) -> None:
        self.joining_model.close()
        self.console_model.close()

    def _event_opened(self) -> None:
        self.showTab("tournament")
        if update := self.console_model.update:
            self._guide.useBook(update.room.event.rules, True)

    def _get_event(self) -> EventModel:
        self._event = self._event or EventModel(self.shell, self.console_model)
        return self._event

    guide = Property(QObject, lambda self: self._guide, constant=True)
    call = Property(QObject, lambda self: self._call, constant=True)
    director = Property(QObject, lambda self: self.console_model, constant=True)
    joining = Property(QObject, lambda self: self.joining_model, constant=True)
    setup = Property(QObject, _get_event, constant=True)
    tournament = Property(QObject, lambda self: self._tournament, constant=True)
