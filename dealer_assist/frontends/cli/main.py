"""The `dealer-assist` entry point."""

import atexit
import gc
import importlib
import io
import os
import sys
from typing import Any

import click

from dealer_assist.basics.errors import DealerAssistError
from dealer_assist.frontends.cli.parts.output import complain, is_closed_pipe

# Each is a module of this package with a function of the same name.
COMMANDS = (
    "demo",
    "run",
    "serve",
    "season",
    "reopen",
    "games",
    "read",
    "watch",
    "review",
    "replay",
    "drill",
    "ruling",
    "levels",
    "tournament",
    "buttons",
    "doctor",
)


class _Commands(click.Group):
    """Loads only the command that was asked for, so that none pays for another's libraries."""

    def list_commands(self, _: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, _: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"dealer_assist.frontends.cli.{name}"), name)
        command.short_help = command.help  # or the list would cut it short
        return command

    def resolve_command(self, context: click.Context, words: list[str]) -> tuple[str | None, Any, list[str]]:
        if words[0] not in COMMANDS and not words[0].startswith("-"):
            raise click.NoSuchCommand(words[0], possibilities=COMMANDS, ctx=context)
        return super().resolve_command(context, words)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except KeyboardInterrupt:  # it is how a table is left, so it is no error to report
            sys.exit(130)


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"show_default": True})
@click.pass_context
def application(context: click.Context) -> None:
    """A live dealer's assistant for poker. With no command, opens the window."""
    if context.invoked_subcommand is None:
        importlib.import_module("dealer_assist.frontends.cli.window").open_window()


def main() -> None:
    gc.set_threshold(20_000)  # the usual 700 looks for garbage all through the start, when there is none
    atexit.register(gc.freeze)  # or Python would spend a tenth of a short command on taking its modules apart
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console may lack the suit signs
    try:
        application(prog_name="dealer-assist")
    except DealerAssistError as error:
        complain(str(error))
        sys.exit(1)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        # Python flushes standard output once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
