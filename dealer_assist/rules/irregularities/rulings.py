"""Irregularities and their remedies, as data. The engine and the ruling guide both read these."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import resources
from string import Formatter
from typing import Any, Literal

import tomli

from dealer_assist.messages.forms import Form, parse_form
from dealer_assist.messages.phrases import Blanks, section
from dealer_assist.rules.rulebooks import Rulebook


@dataclass(frozen=True)
class Remedy:
    case: str
    situation: str  # when this case applies, in words; empty if the ruling has only the one
    when: Mapping[str, tuple[str, ...]]  # the values of the choices under which it is the remedy
    now: str
    steps: tuple[str, ...]
    phrase_key: str
    cash_only: bool
    outcome: Literal["dead_hand", "misdeal", "void_hand"] | None

    @property
    def phrase(self) -> str:
        """The words to say, with blanks for the player and the card."""
        return str(section("rulings")[self.phrase_key])

    @property
    def names_a_card(self) -> bool:
        return any(blank == "card" for _, blank, _, _ in Formatter().parse(self.phrase))

    @property
    def say(self) -> str:
        """The words to say when no hand is loaded."""
        return Blanks(section("anyone")).fill(self.phrase.replace(", {who}.", "."))

    def applies(self, book: Rulebook) -> bool:
        return all(getattr(book, choice) in values for choice, values in self.when.items())


@dataclass(frozen=True)
class Way:
    """One way to report an irregularity."""

    label: str
    form: Form


@dataclass(frozen=True)
class Ruling:
    name: str
    title: str
    rows: tuple[int, ...]  # its numbers among the situations of the ruling guide
    ways: tuple[Way, ...]
    remedies: tuple[Remedy, ...]

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(choice for remedy in self.remedies for choice in remedy.when))

    def under(self, book: Rulebook) -> tuple[Remedy, ...]:
        """That book's remedy for each case."""
        return tuple(remedy for remedy in self.remedies if remedy.applies(book))

    def remedy(self, book: Rulebook, case: str = "") -> Remedy:
        return next(remedy for remedy in self.under(book) if remedy.case == case)


def _ruling(name: str, entry: dict[str, Any]) -> Ruling:
    remedies = (
        Remedy(
            case=case,
            situation=entry["cases"][case] if case else "",
            when={choice: tuple(values) for choice, values in remedy.get("when", {}).items()},
            now=remedy["now"],
            steps=tuple(remedy["steps"]),
            phrase_key=remedy["say"],
            cash_only=remedy.get("cash_only", False),
            outcome=remedy.get("outcome"),
        )
        for remedy in entry["remedy"]
        for case in _cases(remedy.get("case", ""))
    )
    ways = tuple(Way(way["label"], parse_form(way["line"])) for way in entry.get("ways", ()))
    in_order = sorted(remedies, key=lambda remedy: ["", *entry.get("cases", ())].index(remedy.case))
    return Ruling(name, entry["title"], tuple(entry["rows"]), ways, tuple(in_order))


def _cases(named: str | list[str]) -> list[str]:
    return [named] if isinstance(named, str) else named


_FILE = resources.files(__package__).joinpath("rulings.toml")
RULINGS = {name: _ruling(name, entry) for name, entry in tomli.loads(_FILE.read_text(encoding="utf-8")).items()}
