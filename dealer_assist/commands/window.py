"""`dealer-assist` with no command."""

import typer

from dealer_assist.commands.calls import has_screen
from dealer_assist.errors import DealerAssistError


def open_window() -> None:
    if not has_screen():
        raise DealerAssistError("There is no screen for the window. `dealer-assist demo --headless` needs none.")
    try:
        from dealer_assist.display.app import run_window
    except ImportError as error:
        raise DealerAssistError(
            f"The window cannot open: {error}. `dealer-assist doctor` says what to install."
        ) from error
    raise typer.Exit(run_window())
