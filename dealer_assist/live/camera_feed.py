"""The camera's thread: frames in, sightings out."""

import logging
import threading
import time
from collections.abc import Callable

from cv2.typing import MatLike

from dealer_assist.table.settings import TableSettings
from dealer_assist.table.view import View
from dealer_assist.vision.sightings import Sighting
from dealer_assist.vision.sources import Frame, FrameSource, Outage, open_source
from dealer_assist.vision.tracker import Tracker

PREVIEW_KEPT_FOR = 2.0  # seconds after it was last asked for


class CameraFeed:
    def __init__(
        self,
        camera: str | FrameSource,
        settings: TableSettings,
        paced: bool,
        zero: float,
        deliver: Callable[[Sighting | str | None], None],
    ) -> None:
        """`zero` is the start of the table's clock, by `time.monotonic`."""
        self._source = open_source(camera, paced=paced) if isinstance(camera, str) else camera
        self.recorded = self._source.recorded
        self._zero = 0.0 if self.recorded else zero
        self._deliver = deliver
        self._tracker = Tracker({seat.number: seat.at for seat in settings.seats if seat.at}, settings.index_height)
        self._thread = threading.Thread(target=self._watch, name="tracker", daemon=True)
        self._public: tuple[set[int], set[str]] = set(), set()
        self._preview: MatLike | None = None
        self._preview_wanted_until = 0.0

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._source.close()
        self.wait()

    def wait(self) -> None:
        while self._thread.is_alive():
            self._thread.join(0.5)  # Windows delivers Ctrl-C only between waits

    def follow(self, view: View) -> None:
        """Keeps up with who sits where, and with which cards everyone may see."""
        self._tracker.move_seats({seat.number: seat.at for seat in view.seats if seat.at})
        boards = [seat for seat in view.seats if seat.up_cards]
        cards = {card for seat in boards for card in (*seat.up_cards, *seat.tabled)}
        self._public = {seat.number for seat in boards}, cards

    def preview(self) -> MatLike | None:
        self._preview_wanted_until = time.monotonic() + PREVIEW_KEPT_FOR
        return self._preview

    def _watch(self) -> None:
        try:
            for frame in self._source.frames():
                if isinstance(frame, Outage):
                    self._preview = None
                    self._deliver(frame.reason)
                    continue
                self._deliver(self._tracker.see(Frame(frame.image, round(frame.t - self._zero, 3))))
                wanted = time.monotonic() < self._preview_wanted_until
                self._preview = self._tracker.masked(frame.image, *self._public) if wanted else None
        except Exception as error:
            logging.getLogger(__name__).exception("The camera failed")
            self._deliver(f"The camera failed: {error}.")
        else:
            if self.recorded:
                self._deliver(None)
