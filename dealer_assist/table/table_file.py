"""Reading and writing the table file."""

import os
import re
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import Any

import tomli
import tomlkit
from msgspec import Struct

from dealer_assist.basics import exact_toml
from dealer_assist.basics.text_files import read_text, write_text
from dealer_assist.messages.commands import is_game_file
from dealer_assist.messages.fields import without_defaults
from dealer_assist.rules import Game, money_text
from dealer_assist.rules.games.files import game_path
from dealer_assist.rules.rotations import part_betting
from dealer_assist.table.settings import (
    SettingsError,
    TableSettings,
    check_seats,
    make_settings,
    plain_key,
    rotation_names,
)

LIMIT_BYTES = 64_000


LostGame = Callable[[Path], Game | None]


def parse_settings(text: str, folder: Path = Path(), lost_game: LostGame | None = None) -> TableSettings:
    """A game file is looked for from `folder`. If it has gone, `lost_game` may know what it held."""
    try:
        try:
            values = exact_toml.loads(text)
        except tomli.TOMLDecodeError:
            values = exact_toml.loads("\n".join(map(_mend, text.split("\n"))))
    except ValueError as error:
        raise SettingsError(f"this is not a table file in TOML: {error}") from None
    if not values:
        raise SettingsError("the file is empty")
    for key, name in values.items():
        if plain_key(key) == "game" and is_game_file(name := str(name)):
            path = game_path(name, folder)
            values[key] = (lost_game(path) if lost_game and not os.path.lexists(path) else None) or str(path)
        elif plain_key(key) == "game":
            values[key] = name
        elif plain_key(key) == "rotation":
            values[key] = [_from_folder(str(each), folder) for each in rotation_names(values[key])]
    settings = make_settings(values)
    check_seats(settings)
    return settings


def _from_folder(name: str, folder: Path) -> str:
    betting, game = part_betting(name)
    return f"{betting} {game_path(game, folder)}" if is_game_file(game) else name


def load_settings(path: str | os.PathLike[str], lost_game: LostGame | None = None) -> TableSettings:
    try:
        return parse_settings(read_text(path, limit_bytes=LIMIT_BYTES), Path(path).parent, lost_game)
    except SettingsError as error:
        raise SettingsError(f"{path}: {error}") from None


def settings_text(settings: TableSettings) -> str:
    always = {key: getattr(settings, key) for key in ("version", "game", "rules", "ante", "bring_in")}
    values = always | without_defaults(settings)
    values["game"] = settings.game.name
    if settings.same_stakes == settings.meant_as_written(settings.game):
        del values["same_stakes"]  # so that the amounts can be edited freely
    if rotation := settings.rotation:
        values["rotation"] = rotation.key or [turn.name for turn in rotation.turns]
    values["seat"] = values.pop("seats", ())
    return tomlkit.dumps(_as_toml(values))


def save_settings(settings: TableSettings, path: str | os.PathLike[str]) -> None:
    write_text(path, settings_text(settings))


def _as_toml(value: Any) -> Any:
    if isinstance(value, Decimal):
        return tomlkit.value(money_text(value))
    if isinstance(value, Struct):
        value = without_defaults(value)
    if isinstance(value, dict):
        return {str(key): _as_toml(item) for key, item in value.items()}
    return [_as_toml(item) for item in value] if isinstance(value, tuple) else value


def _mend(line: str) -> str:
    """Mends what word processors and habit do to TOML: curled quotes, bare words and decimal commas."""
    if line.lstrip().startswith("```"):
        return ""  # copied from a page of Markdown
    line = re.sub(r"^\s*\[\s*seats?\s*\]", "[[seat]]", line.replace("\u00a0", " "), flags=re.IGNORECASE)
    key, equals, written = line.partition("=")
    if not equals or not re.fullmatch(r"[\w -]+", key.strip()):
        return line
    try:
        exact_toml.loads(f"key = {written}")
    except tomli.TOMLDecodeError:
        written = written.partition("#")[0].strip()
        if written.startswith(("[", "{")) and not written.endswith(("]", "}")):
            return line
        written = tomlkit.string(written.strip("\"'“”„‘’")).as_string()
    return f'"{key.strip()}" = {written}'
