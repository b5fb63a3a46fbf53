"""A table in a terminal: its typed lines and its calls."""

import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

from dealer_assist.commands.output import print_json

if TYPE_CHECKING:
    from dealer_assist.live.runner import LiveTable, Update

LONGEST_READ = 4096  # bytes; the table refuses a line well short of this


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
        except BrokenPipeError:
            os._exit(1)  # nobody is listening, and the journal already holds everything

    live.subscribe(show)


def typed_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines that are not blank. Of one that never ends, only the start is kept."""
    while line := stream.readline(LONGEST_READ):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_READ)
        if text := line.decode("utf-8-sig", errors="replace").strip():
            yield text
