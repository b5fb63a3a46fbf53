"""The camera step of set-up: a live preview in which seats are placed by dealing to them or by tapping."""

from PySide6.QtCore import Property, QObject, QTimer, Slot

from dealer_assist.display.model import Model
from dealer_assist.display.pictures import PREVIEW_MS, Picture
from dealer_assist.display.shell import Shell
from dealer_assist.display.table_draft import TableDraft
from dealer_assist.vision import setup


class CameraSetup(Model):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # Cards that are moved about during another step place no seats.
        self.placing = True
        self._draft = TableDraft({})
        self._picture = Picture(self)
        self._watch: setup.SetupWatch | None = None
        self._places_seen = 0
        self._cameras: list[setup.CameraChoice] = []
        self._timer = QTimer(self, interval=PREVIEW_MS)
        self._timer.timeout.connect(self._look)
        self.show(searching=False, advice=[], trouble="", cardsRead=False)
        self.show_draft()

    def _get_picture(self) -> QObject:
        return self._picture

    picture = Property(QObject, _get_picture, constant=True)

    def begin(self, draft: TableDraft) -> None:
        self._draft = draft
        self.choose(draft.camera)
        self.search()

    def close(self) -> None:
        self._timer.stop()
        self._picture.show(None)
        if (watch := self._watch) is not None:
            self._watch = None
            self.shell.let_go(watch.stop)

    @Slot()
    def search(self) -> None:
        def found(cameras: list[setup.CameraChoice]) -> None:
            self._cameras = cameras
            self.show(searching=False)
            self.show_draft()

        self.show(searching=True)
        self.shell.errands.aside(setup.list_cameras, found)

    @Slot(str)
    def choose(self, source: str) -> None:
        self.close()
        source = source.strip().strip('"')
        if source != self._draft.camera:
            self._draft.camera, self._draft.index_height = source, None
        self._places_seen = 0
        self.show(advice=[], trouble="", cardsRead=False)
        if source:
            self._watch = setup.SetupWatch(source)
            self._watch.start()
            self._timer.start()
        self.show_draft()

    @Slot(float, float)
    def tap(self, x: float, y: float) -> None:
        if (seat := self._draft.seat_near((x, y))) is None:
            self._draft.place_next((x, y))
        else:
            self._draft.unplace(seat)
        self.show_draft()

    @Slot()
    def forget(self) -> None:
        for seat in sorted(self._draft.places, reverse=True):
            self._draft.unplace(seat)
        if self._watch is not None:
            self._watch.forget()
        self._places_seen = 0
        self.show_draft()

    def _look(self) -> None:
        if self._watch is None:
            return
        seen = self._watch.latest()
        self._picture.show(seen.frame)
        for place in seen.places[self._places_seen :]:
            if self.placing and self._draft.seat_near(place) is None:
                self._draft.place_next(place)
        self._places_seen = len(seen.places)
        self._draft.index_height = seen.index_height or self._draft.index_height
        self.show(advice=list(seen.advice), trouble=seen.trouble or "", cardsRead=bool(seen.places))
        self.show_draft()

    def show_draft(self) -> None:
        draft = self._draft
        self.show(
            source=draft.camera,
            cameras=[{"value": "", "label": "No camera"}]
            + [{"value": str(camera.source), "label": camera.name} for camera in self._cameras],
            places=[{"seat": seat, "x": x, "y": y} for seat, (x, y) in sorted(draft.places.items())],
            unplaced=draft.unplaced,
        )
