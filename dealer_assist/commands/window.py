"""`dealer-assist` with no command."""

import os
import sys

import typer

from dealer_assist.errors import DealerAssistError


def open_window() -> None:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise DealerAssistError("There is no screen for the window. `dealer-assist demo --headless` needs none.")
    try:
        from dealer_assist.display.app import run_window
    except ImportError as error:
        raise DealerAssistError(
            f"The window cannot open: {error}. `dealer-assist doctor` says what to install."
        ) from error
    raise typer.Exit(run_window())
