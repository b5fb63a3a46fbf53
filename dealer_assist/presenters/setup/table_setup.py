"""A table while it is being set up: text as it was typed, until it is turned into settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from dealer_assist.basics.errors import DealerAssistError
from dealer_assist.messages.commands import MOST_SEATS, ChooseGame, SetKeys, SetStakes
from dealer_assist.presenters.amounts import typed_amount, written
from dealer_assist.presenters.play.seating import game_for_more_than
from dealer_assist.presenters.setup.places import Place, distance
from dealer_assist.presenters.setup.typed_stakes import AMOUNTS, as_text, read_stakes, stakes_as_text
from dealer_assist.rules import GAMES, USUAL_GAME, Game, find_game
from dealer_assist.table.ledger.chips import USUAL_CHIPS
from dealer_assist.table.settings import TableSettings, make_settings, read_game, read_rotation, stakes_key
from dealer_assist.table.stakes import BIG_BET, check_stakes, stakes_for

# Two places nearer than this, as a fraction of the picture's width, are one seat's.
SAME_PLACE = 0.045
USUAL_STAKES = {
    name: dict(zip((*AMOUNTS, "chips", "buy_in"), values, strict=True))
    for name, values in {
        "pennies": ("0.05", "0.10", "0.20", "0.40", "0.05, 0.25, 1", "10"),
        "dimes": ("0.05", "0.10", "0.25", "0.50", "0.05, 0.25, 1", "20"),
        "quarters": ("0.25", "0.50", "1", "2", "0.25, 1, 5", "40"),
        "ones": ("1", "2", "4", "8", "1, 5, 25", "200"),
        "fives": ("5", "10", "20", "40", "5, 25, 100", "1000"),
    }.items()
}
# At pot limit and no limit, the usual buy-in is this many big blinds.
BLINDS_TO_BUY_IN = 100


class SetupError(DealerAssistError):
    def __init__(self, step: str, message: str) -> None:
        super().__init__(message)
        self.step = step


@dataclass
class TypedPlayer:
    name: str = ""
    # Empty for the table's usual buy-in.
    stack: str = ""


class TableSetup:
    def __init__(self, preset: Mapping[str, Any]) -> None:
        """`preset` has the keys of a table file, and `buy_in`."""
        self._kept = {key: value for key, value in preset.items() if key not in ("seat", "seats", "buy_in")}
        self.text = {
            "game": USUAL_GAME.key,
            "rules": "home",
            "betting": "fixed-limit",
            "blinds": "",
            "currency": "",
            "bank": "",
            **USUAL_STAKES["ones"],
        }
        game = read_game(preset.get("game", USUAL_GAME))
        # A host's own game stays on offer, even if its file has gone.
        self.games = GAMES | {game.name: game}
        self.text |= {key: as_text(preset[key]) for key in self.text if preset.get(key) is not None}
        self.text["game"] = game.name
        # The last evening may have ended on another kind of game than its amounts are for.
        self._for_a_button = bool(preset.get("blinds")) if preset.get("same_stakes") is False else game.button
        if "small_bet" in preset:
            self.text |= {key: "0" for key in ("ante", "bring_in") if key not in preset}
            chip = Decimal(str(preset.get("chip", 1)))
            larger = [usual for usual in USUAL_CHIPS if usual > chip and not usual % chip]
            self.text["chips"] = as_text(preset.get("denominations") or [chip, *larger[:3]])
        self.house_rules: dict[str, Any] = dict(preset.get("house_rules") or {})
        self.dealing = (
            "rotate" if preset.get("rotate_dealer", not preset) else "stay" if preset.get("dealer") else "house"
        )
        self.track_bets: bool | None = preset.get("track_bets", True if preset else None)
        self.camera: str = preset.get("camera") or ""
        self.port: str = preset.get("port") or ""
        self.index_height: float | None = preset.get("index_height")
        self.letters: str = preset.get("letters", "french")
        self.stations: dict[int, int] = dict(preset.get("stations") or {})

        seats = [dict(seat) for seat in preset.get("seat") or preset.get("seats") or ()]
        stacks = [as_text(seat["stack"]) for seat in seats if seat.get("stack")]
        if stacks and "buy_in" not in preset:
            self.text["buy_in"] = max(stacks, key=stacks.count)
        self._buy_in_chosen = bool(stacks) or "buy_in" in preset
        self.players = {1: TypedPlayer(), 2: TypedPlayer()} if not seats else {}
        for seat in seats:
            stack = as_text(seat.get("stack") or "")
            self.players[seat["number"]] = TypedPlayer(
                seat.get("name", ""), "" if stack == self.text["buy_in"] else stack
            )
        self.places: dict[int, Place] = {seat["number"]: tuple(seat["at"]) for seat in seats if seat.get("at")}
        # While an evening is in play, set-up may move its seats but not add to them.
        self.seats_fixed = False
        self._offered: TypedPlayer | None = None

    @property
    def tracking(self) -> bool:
        """Unless the host says otherwise, a camera with no buttons asks nobody to enter bets."""
        return (bool(self.port) or not self.camera) if self.track_bets is None else self.track_bets

    @property
    def unplaced(self) -> list[int]:
        return sorted(self.players.keys() - self.places.keys())

    @property
    def game(self) -> Game:
        return self.games[self.text["game"]]

    @property
    def for_blinds(self) -> bool:
        """Whether the amounts are those of a game with a button, and of no stud game."""
        return self._for_a_button and read_rotation(self._kept.get("rotation")) is None

    def type_in(self, key: str, text: str) -> None:
        usual = self.usual_stakes if key == "betting" and self.for_blinds else ""
        self.text[key] = text
        self._buy_in_chosen |= key == "buy_in"
        if key == "rules":
            self.house_rules = {}
        if usual:
            self.use_stakes(usual)

    def use_stakes(self, name: str) -> None:
        """A buy-in that the host has chosen stays."""
        kept = {"buy_in": self.text["buy_in"]} if self._buy_in_chosen and self.text["buy_in"].strip() else {}
        self.text |= self._usual(name) | kept

    @property
    def usual_stakes(self) -> str:
        """Which of them these are, if any."""
        typed = {key: self.text[key] for key in (*AMOUNTS, "blinds")}
        return next((name for name in USUAL_STAKES if typed.items() <= self._usual(name).items()), "")

    def _usual(self, name: str) -> dict[str, str]:
        """Players of a game with blinds mean its limits by "1/2" if it has them, and otherwise its blinds."""
        usual = USUAL_STAKES[name] | {"blinds": ""}
        if not self.for_blinds:
            return usual
        small, big = usual["small_bet"], usual["big_bet"]
        usual |= {"ante": "0", "bring_in": "0", "blinds": f"{usual['bring_in']}, {small}"}
        if self.text["betting"] in BIG_BET:
            buy_in = as_text(Decimal(big) * BLINDS_TO_BUY_IN)
            usual |= {"blinds": f"{small}, {big}", "small_bet": big, "buy_in": buy_in}
        return usual

    def carry_out(self, command: ChooseGame | SetKeys | SetStakes) -> None:
        """As a table in play would. Raises DealerAssistError, and then changes nothing."""
        before = self._kept, self.text, self._for_a_button
        try:
            match command:
                case ChooseGame(name):
                    self._choose(name)
                case SetKeys(keys):
                    self._kept = self._kept | dict(keys)
                case SetStakes(name, keys):
                    others = {key: own for key, own in self._kept.get("stakes", {}).items() if key != stakes_key(name)}
                    self._kept = self._kept | {"stakes": others | ({stakes_key(name): dict(keys)} if keys else {})}
            self.terms()
        except DealerAssistError:
            self._kept, self.text, self._for_a_button = before
            raise

    def _choose(self, name: str) -> None:
        """The amounts are made to suit another kind of game, unless an evening has been played for them."""
        before, usual = self.terms(), self.usual_stakes
        if name not in self.games or Path(name).is_file():
            self.games[name] = find_game(name)
        game = self.games[name]
        self.text = self.text | {"game": game.name}
        self._kept = self._kept | {"same_stakes": before.same_stakes}
        if before.rotation and before.rotation.turns:
            self._kept["rotation"] = None
        if self._for_a_button != game.button and not self.seats_fixed:
            self._for_a_button = game.button
            self.text |= stakes_as_text(stakes_for(before.but(stakes={}), game))
            if usual:
                self.use_stakes(usual)

    def terms(self) -> TableSettings:
        """What is played and for how much, with nobody seated. Raises DealerAssistError."""
        chips = self.chips()
        keys = {"game": self.game, "rules": self.text["rules"], "house_rules": self.house_rules}
        keys |= read_stakes(self.text, chips[0]) | {"chip": chips[0], "denominations": chips}
        if self._for_a_button == self.game.button and not (self.seats_fixed and self._kept.get("same_stakes")):
            keys["same_stakes"] = self._kept.get("same_stakes") if self._kept.get("rotation") else None
        check_stakes(terms := make_settings(self._kept | keys))
        return terms

    def for_event(self, keys: Mapping[str, Any]) -> "TableSetup":
        """The same players and devices, with a tournament's table keys in place of the stakes."""
        money = {key: self._kept[key] for key in ("round_to", "carry_unpaid") if key in self._kept} | self._money()
        other = TableSetup(money | dict(keys))
        for kept in ("dealing", "track_bets", "camera", "port", "index_height", "letters", "stations", "places"):
            setattr(other, kept, getattr(self, kept))
        other.players = {seat: TypedPlayer(player.name) for seat, player in self.players.items()}
        return other

    def offer_row(self) -> None:
        """For the next name, after Enter. Unlike a player who is added, it seats nobody if it is left blank."""
        before = set(self.players)
        self.add_player()
        self._offered = next((player for seat, player in self.players.items() if seat not in before), None)

    def drop_unused_row(self) -> None:
        for seat, player in list(self.players.items()):
            if player is self._offered and not (player.name or player.stack) and len(self.players) > 2:
                self.remove_player(seat)
        self._offered = None

    def add_player(self) -> None:
        self._offered = None
        if free := [number for number in range(1, MOST_SEATS + 1) if number not in self.players]:
            self.players[free[0]] = TypedPlayer()

    def remove_player(self, number: int) -> None:
        del self.players[number]
        self.places.pop(number, None)
        if not self.places and not self.stations:
            self.players = dict(enumerate((self.players[seat] for seat in sorted(self.players)), 1))

    def seat_near(self, place: Place) -> int | None:
        distances = {seat: distance(at, place) for seat, at in self.places.items()}
        return min((n for n in distances if distances[n] < SAME_PLACE), key=distances.__getitem__, default=None)

    def place_next(self, place: Place) -> None:
        if not self.unplaced and not self.seats_fixed:
            self.add_player()
        if self.unplaced:
            self.places[self.unplaced[0]] = (round(place[0], 3), round(place[1], 3))

    def unplace(self, number: int) -> None:
        del self.places[number]
        if self.players[number] == TypedPlayer() and len(self.players) > 2 and not self.seats_fixed:
            del self.players[number]

    def chips(self) -> list[Decimal]:
        words = re.split(r"[\s;/]+", re.sub(r",(\s|$)", " ", self.text["chips"]).strip())
        if len(words) == 1 and words[0].count(",") > 1:
            words = words[0].split(",")
        values = sorted({typed_amount(word, "Chips") for word in words})
        if not values[0]:
            raise SetupError("stakes", "A chip must be worth more than 0.")
        return values

    def settings(self) -> TableSettings:
        """Raises SetupError, which names the step to go back to."""
        step = "stakes"
        try:
            terms = self.terms()
            step = "players"
            seats = self._seats(terms.chip)
            settings = terms.changed(**self._dealer(), **self._money(), **self._devices(), seats=seats)
        except DealerAssistError as error:
            raise SetupError(step, str(error)) from None
        if self.camera and self.unplaced:
            raise SetupError(
                "camera",
                f"Seat {self.unplaced[0]} has no place yet. Tap the picture where its cards will lie.",
            )
        return settings

    def _seats(self, chip: Decimal) -> list[dict[str, Any]]:
        game = self.game
        if len(self.players) < 2:
            raise DealerAssistError("A table needs at least two players.")
        if len(self.players) > game.max_seats and not self.seats_fixed:
            roomier = game_for_more_than(game.max_seats)
            advice = f" {roomier.title} seats {roomier.max_seats}." if roomier else ""
            raise DealerAssistError(f"{game.title} seats {game.max_seats} at most.{advice}")
        seats: list[dict[str, Any]] = []
        for number, player in sorted(self.players.items()):
            name, stack = " ".join(player.name.split()), player.stack.strip() or self.text["buy_in"].strip()
            if name and name.casefold() in [seat["name"].casefold() for seat in seats]:
                raise DealerAssistError(f"Two players are called {name}. Add an initial to one.")
            amount = None
            if not self.seats_fixed and (stack or self.tracking):
                amount = typed_amount(stack, f"Seat {number}'s buy-in")
                if not amount or amount % chip:
                    raise DealerAssistError(f"Seat {number}'s buy-in must be a number of chips of {written(chip)}.")
            seats.append({"number": number, "name": name, "stack": amount, "at": self.places.get(number)})
        return seats

    def _dealer(self) -> dict[str, Any]:
        dealer = self._kept.get("dealer")
        # The last seat deals first, so that seat 1 gets the first card.
        dealer = None if self.dealing == "house" else dealer if dealer in self.players else max(self.players)
        return {"dealer": dealer, "rotate_dealer": self.dealing == "rotate", "track_bets": self.tracking}

    def _money(self) -> dict[str, Any]:
        """A banker who no longer has a seat is forgotten."""
        names = (" ".join(player.name.split()).casefold() for player in self.players.values())
        known = self.text["bank"].casefold() in ("box", *names)
        keys: dict[str, Any] = {"currency": self.text["currency"].strip(), "bank": self.text["bank"] if known else ""}
        undecided = self._kept.get("carry_unpaid") is None and not (self.seats_fixed or self._kept.get("tournament"))
        return keys | ({"carry_unpaid": True} if undecided else {})

    def _devices(self) -> dict[str, Any]:
        return {
            "camera": self.camera or None,
            "index_height": self.index_height if self.camera else None,
            "letters": self.letters,
            "port": self.port or None,
            "stations": self.stations,
        }
