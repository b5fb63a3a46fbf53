"""`dealer-assist replay`"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from typing import TYPE_CHECKING

import click

from dealer_assist.basics.cores import on_every_core
from dealer_assist.basics.errors import DealerAssistError
from dealer_assist.frontends.cli.parts.output import complain
from dealer_assist.messages.calls import call_json
from dealer_assist.messages.facts import HandOver, Turn
from dealer_assist.messages.json_form import dumps

if TYPE_CHECKING:
    from rich.progress import Progress

    from dealer_assist.records.phh import RecordedHand, Replay

_Found = tuple[str, int, "RecordedHand | str"]  # a file, a place in it, and the hand or why the file cannot be read


@click.command
@click.argument("files", nargs=-1, required=True, metavar="FILE...", help="Hand histories, .phh or .phhs.")
@click.option(
    "--rules",
    metavar="NAME",
    help="home, roberts, wsop-live or tda. By default, what the hand names, or else wsop-live.",
)
@click.option("--json", "as_json", is_flag=True, help="One JSON object for each hand.")
def replay(files: Sequence[str], rules: str | None, as_json: bool) -> None:
    """Play recorded hands strictly, and name any action that is illegal."""
    from dealer_assist.rules import make_rules

    if rules is not None:
        make_rules(book=rules)  # a misspelt book is one error, not one for each hand
    legal = True
    for report, complaint in on_every_core(partial(_replayed, rules, as_json), _hands(files)):
        if complaint:
            complain(complaint)
        if report:
            print(report, flush=True)
        legal &= not complaint
    if not legal:
        sys.exit(1)


class _Bar(ExitStack):
    """Only a large file has its progress shown, so nothing is made before that."""

    def show(self, share: float) -> None:
        self._bar.update(self._bar.task_ids[0], completed=share)

    @cached_property
    def _bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import Progress

        console = Console(stderr=True)
        bar = Progress(
            console=console, transient=True, redirect_stdout=sys.stdout.isatty(), disable=not console.is_terminal
        )
        bar.add_task("Replaying", total=1)
        return self.enter_context(bar)


def _hands(files: Sequence[str]) -> Iterator[_Found]:
    from dealer_assist.records.phh import read_hands

    for file in files:
        try:
            with _Bar() as bar:
                yield from ((file, number, hand) for number, hand in enumerate(read_hands(file, bar.show), 1))
        except DealerAssistError as error:
            yield file, 0, str(error)


def _replayed(book: str | None, as_json: bool, found: _Found) -> tuple[str, str]:
    """What to print, and what is wrong."""
    from dealer_assist.records.phh import replay_hand

    file, number, hand = found
    if isinstance(hand, str):
        return dumps({"file": file, "error": hand}) if as_json else "", hand
    where = {"file": file} if hand.section is None else {"file": file, "section": hand.section}
    title = file if hand.section is None else f"{file} [{hand.section}]"
    try:
        played = replay_hand(hand, book)
    except DealerAssistError as error:
        return dumps({**where, "error": str(error)}) if as_json else "", f"{title}: {error}"
    if not as_json:
        return "\n  ".join([title, *_told(played)]), ""
    calls = [
        call_json(call.kind, call.facts, text=call.text, id=place, hand=number, t=0)
        for place, call in enumerate(played.calls, 1)
    ]
    result = {"finishing_stacks": played.finishing_stacks, "finished": played.state.over, "calls": calls}
    return dumps(where | result), ""


def _told(played: "Replay") -> Iterator[str]:
    from dealer_assist.rules import money_text

    yield from (call.text for call in played.calls if not isinstance(call.facts, Turn | HandOver))
    stacks = ("unknown" if stack is None else money_text(stack) for stack in played.finishing_stacks)
    ending = "Finishing stacks" if played.state.over else "The record stops before the hand does. Stacks"
    yield f"{ending}: {', '.join(stacks)}"
