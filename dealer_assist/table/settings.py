"""A table's settings: who sits where, what is played and for how much. They are the keys of the table file."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self

from msgspec import Struct, structs

from dealer_assist.basics.errors import DealerAssistError
from dealer_assist.basics.hints import too_new, what_to_choose
from dealer_assist.messages.amounts import ledger_amount
from dealer_assist.messages.commands import MOST_SEATS, is_game_file
from dealer_assist.messages.fields import Amount, Flag, Fraction, number, text, whole, within, yes_or_no
from dealer_assist.messages.json_form import BadValue, Read, read, to_data
from dealer_assist.messages.names import BOX_NAMES, name_key
from dealer_assist.rules import BOOKS, CHOICES, GAMES, USUAL_GAME, Game, find_game, money_text
from dealer_assist.rules.games.schema import game_from_data, game_to_data
from dealer_assist.rules.rotations import MOST_GAMES, Rotation, Turn, named_rotation, own_rotation, part_betting
from dealer_assist.rules.setup import Straddling, are_unusual_for, hole_ranks

VERSION = 3
LONGEST_NAME = 60

_BOOKS = {"home": (), "roberts": ("robert's", "robert’s"), "wsop-live": ("wsop",), "tda": ()}
_BETTING = {"fixed-limit": ("limit", "fixed"), "spread-limit": ("spread",), "pot-limit": (), "no-limit": ()}
_ANTE_BY = {"each": ("all", "everyone"), "dealer": ("button", "one"), "big-blind": ("bb",)}
_KILLS = {"none": ("false", "no"), "half": (), "full": ("true", "yes")}
_LETTERS = {"french": (), "dutch": ()}  # V is the jack on one, and the queen on the other
_SPELLINGS = {"seat": "seats", "bringin": "bring_in", "houserules": "house_rules"}


class SettingsError(DealerAssistError):
    """The settings are not those of a table that can be played."""


def _one_of(names: Mapping[str, tuple[str, ...]]) -> Callable[[object], str]:
    return partial(_choose, names)


def _choose(names: Mapping[str, tuple[str, ...]], value: object) -> str:
    word = re.sub(r"[\s_]+", "-", unicodedata.normalize("NFKC", str(value)).strip(" .").lower())
    for name, others in names.items():
        if word == name or word in others:
            return name
    raise ValueError(f"“{str(value)[:40]}” is not known; {what_to_choose(word, names)}")


def read_name(value: object) -> str:
    if isinstance(value, list | dict):
        raise ValueError("it must be text")
    printable = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in str(value))
    if len(name := unicodedata.normalize("NFC", " ".join(printable.split()))) > LONGEST_NAME:
        raise ValueError(f"it can have at most {LONGEST_NAME} letters")
    return name


def read_chip(value: object) -> Decimal:
    if not (amount := ledger_amount(value)):
        raise ValueError("it should be greater than 0")
    return amount


def read_game(value: object) -> Game:
    """A name, the path of a game file, or a whole game as the journal keeps it."""
    try:
        if isinstance(value, Game | Mapping):
            return value if isinstance(value, Game) else game_from_data(value)
        if is_game_file(str(value)):
            return find_game(str(value))
    except DealerAssistError as error:
        raise ValueError(str(error)) from None
    return GAMES[_choose({key: game.also_called for key, game in GAMES.items()}, re.sub("['’]", "", str(value)))]


def read_turn(value: object) -> Turn:
    """A game, with or without a betting structure before its name."""
    if isinstance(value, Mapping):
        return Turn(read_game(value.get("game")), str(value.get("betting", "")))
    betting, game = part_betting(str(value))
    return Turn(read_game(game), betting)


def rotation_names(value: object) -> list[Any]:
    """The games of a host's own rotation, as a list or with commas between them."""
    names = value if isinstance(value, list | tuple) else str(value).strip("[] ").split(",")
    return [name.strip(" \"'") if isinstance(name, str) else name for name in names[: MOST_GAMES + 1] if name != ""]


def read_rotation(value: object) -> Rotation | None:
    if value is None or isinstance(value, Rotation):
        return value
    names = rotation_names(value)
    if len(names) < 2 and str(*names).lower() in ("", "none", "false", "off"):
        return None
    try:
        return (named_rotation(str(names[0])) if len(names) == 1 else None) or own_rotation(map(read_turn, names))
    except DealerAssistError as error:
        raise ValueError(str(error)) from None


def _rotation_data(rotation: Rotation | None) -> Any:
    if rotation is None or rotation.key:
        return rotation and rotation.key
    return [{"game": _game_data(turn.game), "betting": turn.betting} for turn in rotation.turns]


def stakes_key(name: object) -> str:
    """What a game's own stakes are kept under. A host's own game goes by its file's name, wherever that lies."""
    betting, game = part_betting(str(name))
    return f"{betting} {Path(game).name if is_game_file(game) else read_game(game).key}".strip()


def _read_every(value: object) -> int | Literal["orbit"] | None:
    word = str(value).strip().lower().removesuffix("s").removesuffix("hand").strip()
    if word in ("orbit", "round"):
        return "orbit"
    if value is None or (re.fullmatch("[0-9]{1,3}", word or "1") and int(word or 1)):
        return None if value is None else int(word or 1)
    raise ValueError("it is a number of hands, or “orbit”")


def _game_data(game: Game) -> Any:
    """A host's own game is kept whole, so that an evening outlives its file."""
    return game.key if game == GAMES.get(game.key) else game_to_data(game)


def _list_of(shape: Any, longest: int | None = None) -> Callable[[object], Any]:
    """A list may also be written "2/4", "2; 4" or "2, 4"."""

    def reader(value: object) -> Any:
        if isinstance(value, str):
            value = [] if value.lower() == "none" else [p for p in re.split(r"[/;\s]+|, ", value.strip("[] ")) if p]
        values = read(shape, [value] if isinstance(value, int | Decimal) else value)
        if longest and len(values) > longest:
            raise ValueError(f"it should have at most {longest} items")
        return values

    return reader


def _read_version(value: object) -> int:
    whole(1)(value)
    return VERSION  # an older file reads the same


def _read_index_height(value: object) -> float:
    if not (height := within(number(value), None, 2000)) > 0:
        raise ValueError("it should be greater than 0")
    return height


def _read_dealer(value: object) -> int | None:
    return None if str(value).strip().lower() in ("house", "none", "", "0") else whole(1, MOST_SEATS)(value)


def _read_name_or_none(value: object) -> str:
    return "" if str(value).strip().lower() in ("none", "false") else read_name(value)


def _read_hole_ranks(value: object) -> str:
    try:
        return hole_ranks(value)
    except DealerAssistError:
        raise ValueError("it is the ranks of the hole cards, such as “72”") from None


def _read_straddle(value: object) -> Straddling:
    return "button" if (word := str(value).strip().lower()) == "button" else yes_or_no(word)


def _read_percent(value: object) -> Decimal:
    percent = ledger_amount(value.rstrip("% ") if isinstance(value, str) else value)
    within(float(percent), None, 100)
    return percent


def _read_camera(value: object) -> Any:
    return str(value) if isinstance(value, int) else read(str, value)


def _read_choice(value: object) -> Any:
    return value if isinstance(value, int | str) else whole()(value)


def _read_stakes(value: object) -> dict[str, "GameStakes"]:
    stakes = {}
    for name, keys in read(dict[Any, Any], value).items():
        try:
            stakes[stakes_key(name)] = _read_section(GameStakes, keys)
        except BadValue as error:
            raise BadValue(error.cause, (name, *error.where), error.problem) from None
        except ValueError as error:
            raise BadValue(str(error), (name,)) from None
    return stakes


def _read_section(shape: type[Struct], given: object) -> Any:
    """It forgives the spelling of keys."""
    if not isinstance(given, Mapping):
        return read(shape, given)
    values: dict[str, Any] = {}
    for written, value in given.items():
        key = written if written in shape.__struct_fields__ else plain_key(str(written))
        if key not in shape.__struct_fields__:
            known = ["seat" if name == "seats" else name for name in shape.__struct_fields__]
            if key in CHOICES:
                raise BadValue(f"“{written}” goes under [house_rules]")
            if shape is SeatSettings and key in TableSettings.__struct_fields__:
                raise BadValue(f"“{written}” must come before the first [[seat]]")
            raise BadValue(f"“{str(written)[:40]}” is not a setting; {what_to_choose(key, known)}")
        if key == "seats" and isinstance(value, list) and isinstance(values.get(key), list):
            value = values[key] + value  # [[seat]] and [[Seat]] are two arrays to TOML
        elif key in values:
            raise BadValue(f"“{key}” is given twice")
        values[key] = value
    return read(shape, values)


Chip = Read[Decimal, read_chip]
Name = Read[str, read_name]
SeatNumber = Read[int, whole(1, MOST_SEATS)]
_Chips = Read[tuple[Decimal, ...], _list_of(tuple[Chip, ...])]


class SeatSettings(Struct, frozen=True, kw_only=True):
    number: SeatNumber
    name: Name = ""
    stack: Amount | None = None
    at: Read[tuple[float, float], _list_of(tuple[Fraction, Fraction])] | None = None


class GameStakes(Struct, frozen=True, kw_only=True):
    """One game's stakes, where they are not the table's."""

    betting: Read[str, _one_of(_BETTING)] | None = None
    ante: Amount | None = None
    ante_by: Read[str, _one_of(_ANTE_BY)] | None = None
    bring_in: Amount | None = None
    small_bet: Chip | None = None
    big_bet: Chip | None = None
    blinds: _Chips | None = None

    @property
    def given(self) -> dict[str, Any]:
        return {key: value for key, value in structs.asdict(self).items() if value is not None}


class TableSettings(Struct, frozen=True, kw_only=True):
    version: Read[int, _read_version] = VERSION
    name: Name = ""
    game: Read[Game, read_game] = USUAL_GAME
    rules: Read[str, _one_of(_BOOKS)] = "home"
    betting: Read[str, _one_of(_BETTING)] = "fixed-limit"
    ante: Amount = Decimal(0)
    bring_in: Amount = Decimal(0)
    small_bet: Chip
    big_bet: Chip
    blinds: Read[tuple[Decimal, ...], _list_of(tuple[Amount, ...])] = ()
    ante_by: Read[str, _one_of(_ANTE_BY)] = "each"
    straddle: Read[Straddling, _read_straddle] = False
    missed_blinds: Flag = False
    kill: Read[str, _one_of(_KILLS)] = "none"
    kill_pot: Amount = Decimal(0)
    bounty: Amount = Decimal(0)
    bounty_hand: Read[str, _read_hole_ranks] = "72"
    dealer_sits_out: Flag = False
    rotation: Read[Rotation | None, read_rotation] = None
    # The keys of the games that were chosen last, oldest first. The window keeps them at hand.
    played: Read[tuple[str, ...], _list_of(tuple[Name, ...], MOST_GAMES)] = ()
    rotate_every: Read[int | Literal["orbit"] | None, _read_every] = None
    stakes: Read[dict[str, GameStakes], _read_stakes] = {}
    # Whether every game is played for the ante and blinds as written. If it is not given, `make_settings` decides.
    same_stakes: Flag | None = None
    chip: Chip = Decimal(1)
    denominations: _Chips = ()
    currency: Read[str, lambda value: text(_read_name_or_none(value), 5)] = ""
    bank: Read[str, _read_name_or_none] = ""
    round_to: Amount = Decimal(0)
    # None until the host has chosen. A table then carries nothing, and the window's set-up turns it on.
    carry_unpaid: Flag | None = None
    rake: Amount = Decimal(0)
    rake_percent: Read[Decimal, _read_percent] = Decimal(0)
    dealer: Read[int | None, _read_dealer] = None
    rotate_dealer: Flag = False
    track_bets: Flag = True
    tournament: Flag = False
    table_all_ins: Flag = False
    camera: Read[str, _read_camera] | None = None
    port: str | None = None
    index_height: Read[float, _read_index_height] | None = None
    letters: Read[str, _one_of(_LETTERS)] = "french"
    stations: dict[SeatNumber, SeatNumber] = {}
    house_rules: dict[str, Read[bool | int | str, _read_choice]] = {}
    seats: tuple[Read[SeatSettings, partial(_read_section, SeatSettings)], ...] = ()

    def changed(self, **keys: Any) -> "TableSettings":
        return make_settings(structs.asdict(self) | keys)

    def but(self, **keys: Any) -> Self:
        """With values that are already of the right types. Nothing is checked."""
        return structs.replace(self, **keys)

    def differences(self, other: "TableSettings") -> dict[str, Any]:
        """Its own values, where the other's are not the same."""
        return {key: value for key, value in structs.asdict(self).items() if value != getattr(other, key)}

    def to_data(self) -> dict[str, Any]:
        """Every key, as `make_settings` reads it."""
        return dict(to_data(self.but(game=_game_data(self.game), rotation=_rotation_data(self.rotation))))

    def meant_as_written(self, game: Game) -> bool:
        """What `same_stakes` is unless it is given, if the amounts were written for that game."""
        return not self.rotation and are_unusual_for(game, self.ante, self.bring_in, self.blinds)

    def seats_for(self, game: Game) -> int:
        """How many may be playing when this game is dealt."""
        return MOST_SEATS if self.dealer_sits_out else game.max_seats

    def check(self) -> None:
        numbers = [seat.number for seat in self.seats]
        if twice := [number for number in numbers if numbers.count(number) > 1]:
            raise SettingsError(f"seat {twice[0]} is listed twice")
        if self.big_bet < self.small_bet:
            raise SettingsError("big_bet cannot be less than small_bet")
        if self.bring_in > self.small_bet:
            raise SettingsError("bring_in cannot be more than small_bet")
        stakes = [(key, getattr(self, key)) for key in ("ante", "bring_in", "small_bet", "big_bet", "rake", "bounty")]
        for key, amount in [*stakes, *(("blinds", blind) for blind in self.blinds)]:
            if amount % self.chip:
                raise SettingsError(
                    f"{key} {money_text(amount)} cannot be made from chips of {money_text(self.chip)}; "
                    "set chip to the smallest chip in play"
                )
        try:
            BOOKS[self.rules].with_choices(self.house_rules)
        except DealerAssistError as error:
            raise SettingsError(f"house_rules: {error}") from None


def plain_key(written: str) -> str:
    key = re.sub(r"[\s-]+", "_", written.strip().lower())
    return _SPELLINGS.get(key, key)


def make_settings(values: Mapping[str, Any]) -> TableSettings:
    version = next((value for key, value in values.items() if plain_key(key) == "version"), VERSION)
    if re.fullmatch(r"[0-9]{1,9}", str(version)) and int(version) > VERSION:
        raise SettingsError(too_new("table file", version))
    values = dict(values)
    earlier_kind = values.pop("stakes_are_for", None)  # what files and journals once held in place of `same_stakes`
    try:
        settings: TableSettings = _read_section(TableSettings, values)
    except BadValue as error:
        raise SettingsError(_explain(error)) from None
    settings.check()
    if earlier_kind:
        return settings.but(
            same_stakes=settings.meant_as_written(GAMES["stud" if earlier_kind == "stud" else "holdem"])
        )
    if settings.same_stakes is None:
        return settings.but(same_stakes=settings.meant_as_written(settings.game))
    return settings


def check_seats(settings: TableSettings) -> None:
    """What must hold to begin an evening. Later, players come and go."""
    if len(settings.seats) < 2:
        raise SettingsError("a table needs at least two seats, each under its own [[seat]]")
    game = settings.game
    if sum(seat.stack != 0 for seat in settings.seats) > settings.seats_for(game):
        raise SettingsError(f"{game.key} seats at most {game.max_seats} players")
    if settings.dealer and settings.dealer not in [seat.number for seat in settings.seats]:
        raise SettingsError(f"dealer is {settings.dealer}, but there is no such seat")
    if name_key(settings.bank) not in ("", *BOX_NAMES, *(name_key(seat.name) for seat in settings.seats)):
        raise SettingsError(f"bank is “{settings.bank}”, but it must be “box” or the name of a player")
    for seat in settings.seats:
        if seat.stack is None and settings.track_bets:
            raise SettingsError(f"seat {seat.number} needs a stack, unless track_bets = false")


def _explain(error: BadValue) -> str:
    path, place = list(error.where), ""
    if path[:1] == ["seats"] and len(path) > 1:
        place, path = f"[[seat]] entry {int(path[1]) + 1}: ", path[2:]
    if path[:1] == ["stakes"] and len(path) > 1:
        place, path = f"[stakes.{path[1]}]: ", path[2:]
        if error.problem == "shape" and not path:
            return "each game's stakes go under a heading, as in [stakes.holdem]"
    key = str(path[0]) if path else ""
    if error.problem == "missing":
        return f"{place}{key} is missing"
    if key == "at" and len(path) == 1:
        return place + "at needs two numbers, across and down"
    if key == "seats" or (error.problem == "shape" and not key):
        return "each seat goes under its own [[seat]]"
    return place + (f"{key}: {error.cause}" if key else error.cause)
