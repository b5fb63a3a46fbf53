"""A table in a terminal: its calls."""

import os
import sys
from typing import TYPE_CHECKING

from dealer_assist.commands.output import is_closed_pipe, print_json

if TYPE_CHECKING:
    from dealer_assist.live.runner import LiveTable, Update


def has_screen() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def print_calls(live: "LiveTable", as_json: bool) -> None:
    def show(update: "Update") -> None:
        try:
            for call in update.calls:
                if as_json:
                    print_json(call.as_json())
                else:
                    print(f"{call.id:>5}  {call.text}", flush=True)
                    for place, choice in enumerate(call.fields.get("choices", ()), 1):
                        print(f"{'':9}answer {call.id} {place}: {choice}", flush=True)
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            os._exit(1)  # nobody is listening, and the journal already holds everything

    live.subscribe(show)
