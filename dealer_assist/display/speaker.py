"""The process that speaks. The system's speech service can hang, so it is kept apart from the table.

It reads one JSON value a line: words to say, or null to stop. It answers `ready`, `done` after each
saying, or `trouble` and a reason. Its one optional argument names a QtTextToSpeech engine.
"""

import json
import os
import sys
import threading

from PySide6.QtCore import QCoreApplication, QObject, Signal


def report(line: str) -> None:
    print(line, flush=True)


class Speaker(QObject):
    asked = Signal(str)

    def __init__(self, engine: str | None) -> None:
        # Imported here because it fails where the system lacks its sound libraries.
        from PySide6.QtTextToSpeech import QTextToSpeech

        super().__init__()
        engines = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
        if not (engine or engines):
            raise OSError("no speech engine is installed")
        self._speech = QTextToSpeech(engine) if engine else QTextToSpeech()
        self._speaking = False
        self._speech.stateChanged.connect(self._state_changed)
        self.asked.connect(self._obey)
        if self._speech.state() == QTextToSpeech.State.Error:
            raise OSError(self._speech.errorString())

    def listen(self) -> None:
        for line in sys.stdin.buffer:
            self.asked.emit(line.decode())
        os._exit(0)  # the window has gone, and the main thread may be stuck in the speech service

    def _obey(self, line: str) -> None:
        if (words := json.loads(line)) is None:
            self._speech.stop()
        else:
            self._speaking = True
            self._speech.say(words)

    def _state_changed(self) -> None:
        state = self._speech.state()
        if state == self._speech.State.Error:
            report(f"trouble {self._speech.errorString()}")
        elif state == self._speech.State.Ready and self._speaking:
            self._speaking = False
            report("done")


def main() -> int:
    application = QCoreApplication([])
    try:
        speaker = Speaker(sys.argv[1] if len(sys.argv) > 1 else None)
    except (ImportError, OSError) as error:
        report(f"trouble {error}")
        return 1
    threading.Thread(target=speaker.listen, daemon=True).start()
    report("ready")
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
