"""The little that is remembered about the window itself."""

from PySide6.QtCore import QSettings

from dealer_assist.display.voice import MODES
from dealer_assist.folders import user_folder


class Preferences:
    """A value that is not understood counts as unset, so any version can read any other's file."""

    def __init__(self) -> None:
        self._file = QSettings(str(user_folder() / "window.ini"), QSettings.Format.IniFormat)

    @property
    def voice(self) -> str:
        mode = str(self._file.value("voice"))
        return mode if mode in MODES else MODES[0]

    @voice.setter
    def voice(self, mode: str) -> None:
        self._file.setValue("voice", mode)
        self._file.sync()
