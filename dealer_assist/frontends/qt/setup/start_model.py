"""The start screen: what can be resumed, and what was played before."""

import random
import time
from typing import TYPE_CHECKING

from PySide6.QtCore import Slot

from dealer_assist.basics.errors import DealerAssistError
from dealer_assist.basics.folders import user_folder
from dealer_assist.frontends.qt.model import Model
from dealer_assist.frontends.qt.shell import Purpose, Shell
from dealer_assist.messages.phrases import how_many
from dealer_assist.presenters.amounts import written
from dealer_assist.presenters.errors import cause_first
from dealer_assist.season.nights import has_tournaments
from dealer_assist.service import evenings
from dealer_assist.table.journal.folder import SavedEvening, default_folder, saved_evenings
from dealer_assist.table.settings import TableSettings
from dealer_assist.table.stakes import BIG_BET, stakes_for

if TYPE_CHECKING:
    from dealer_assist.service.table_service import TableService


class StartModel(Model):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._saved: list[SavedEvening] = []
        self._last: TableSettings | None = None
        self.show(resume="", last="", evenings=[], trouble="", hasSeason=False, event="")

    def enter(self) -> None:
        self.shell.leave_table()
        self.show(resume="")
        self.look()

    @Slot()
    def resume(self) -> None:
        self.shell.open_table(evenings.resume)

    @Slot()
    def resumeEvent(self) -> None:
        floor = self.shell.model_of("floor")
        self.shell.go("floor")
        floor.console_model.resume(lambda: floor.showTab("tournament"))

    @Slot()
    def lastTable(self) -> None:
        if self._last is not None:
            self.shell.set_up(self._last.to_data(), title="Last table")

    @Slot()
    def newTable(self) -> None:
        self.shell.set_up()

    @Slot()
    def demo(self) -> None:
        self.shell.open_table(_demo, Purpose.DEMO)

    @Slot(int)
    def lookBack(self, index: int) -> None:
        self.shell.model_of("money").look_back(self._saved[index].path, way_back="start")

    @Slot()
    def look(self) -> None:
        if any((user_folder() / "tournaments").glob("*.sqlite3")):  # the floor's models are slow to load
            self.shell.model_of("floor").console_model.look_for_unfinished(lambda latest: self.show(event=latest.name))
        else:
            self.show(event="")
        self.shell.read_saved(_saved, lambda found: self._show_saved(*found))

    def _show_saved(self, saved: list[SavedEvening], last: TableSettings | None, troubles: list[str]) -> None:
        self._saved, self._last = saved, last
        newest = self._saved[0] if self._saved else None
        if newest and (newest.trouble or newest.recovered):
            troubles.append(newest.trouble or newest.recovered)
        self.show(
            resume="",
            last=_summary(self._last) if self._last else "",
            evenings=[
                {
                    "title": each.path.name if each.trouble else f"{_when(each)} · {_size(each)}",
                    "detail": cause_first(each.trouble) or ", ".join(each.names),
                    "readable": not each.trouble,
                }
                for each in self._saved
            ],
            hasSeason=bool(self._saved) or has_tournaments(default_folder()),
            trouble=cause_first(troubles[-1]) if troubles else "",
        )
        if newest and not (newest.closed or newest.trouble):
            self._offer_to_resume(newest)

    def _offer_to_resume(self, evening: SavedEvening) -> None:
        """A tournament's table is over once its event is closed."""

        def offer(is_over: bool) -> None:
            self.show(resume="" if is_over else f"{_when(evening)} · {_size(evening)}")

        if evening.joined_as:
            self.shell.model_of("floor").console_model.ask_if_closed(evening.joined_as, offer)
        else:
            offer(False)


def _saved() -> tuple[list[SavedEvening], TableSettings | None, list[str]]:
    """The evenings, the last table, and what stopped either from being read."""
    saved = []
    try:
        saved = saved_evenings(default_folder())
        return saved, evenings.last_table(), []
    except DealerAssistError as error:
        return saved, None, [str(error)]


def _demo() -> "TableService":
    from dealer_assist.simulation.demo import demo_table

    return demo_table(None, random.randrange(1000))


def _when(saved: SavedEvening) -> str:
    return time.strftime("%a %d %b, %H:%M", time.localtime(saved.clock))


def _size(saved: SavedEvening) -> str:
    return f"{how_many(len(saved.names), 'player')} · {how_many(saved.hands, 'hand')}"


def _summary(table: TableSettings) -> str:
    terms = stakes_for(table, table.game)
    amounts = terms.blinds if terms.blinds and terms.betting in BIG_BET else (terms.small_bet, terms.big_bet)
    return f"{how_many(len(table.seats), 'player')} · {table.game.title} · {'/'.join(map(written, amounts))}"
