"""What is played at a tournament: its levels, and the games that rotate through them."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from dealer_assist.floor.notes import keep
from dealer_assist.floor.tournament.levels import Level, Structure, StructureError
from dealer_assist.floor.tournament.variants import Variant
from dealer_assist.messages.amounts import chips_text
from dealer_assist.messages.json_form import dumps, read
from dealer_assist.rules import USUAL_GAME
from dealer_assist.table.table import Table


@dataclass(frozen=True)
class StakesLine:
    """The stakes of some games at a level, in words."""

    games: str
    main: str  # the limits, or in a game without them the blinds
    forced: str


@dataclass(frozen=True)
class TournamentPlan:
    structure: Structure
    games: tuple[Variant, ...] = (Variant(USUAL_GAME.key),)
    hands_per_game: int = 0  # 0: the game changes with the level

    def games_at(self, level: Level) -> tuple[Variant, ...]:
        """Those that are played at some table during the level, each with its betting."""
        games = level.games or self.games
        if {each.game for each in games} == {each.game for each in self.games} and len(games) > 1:
            games = games if any(each.betting for each in level.games) else self.games
        if not self.hands_per_game:
            games = (games[self.structure.levels.index(level) % len(games)],)
        return tuple(replace(each, betting=each.betting or self._betting(each, level)) for each in games)

    def _betting(self, variant: Variant, level: Level) -> str:
        own = [each.betting for each in self.games if each.game == variant.game]
        row = level.row_for(variant)
        if len(own) == 1 and own[0]:
            return own[0]
        return "fixed-limit" if row is None or row.limits_given else variant.usual_betting

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(dumps(self).encode()).hexdigest()[:16]

    @cached_property
    def all_games(self) -> list[Variant]:
        return list(dict.fromkeys(game for level in self.structure.levels for game in self.games_at(level)))

    def check(self) -> None:
        for level in self.structure.levels:
            for game in self.games_at(level):
                if not level.row_for(game):
                    lacks = "blinds" if game.has_blinds else "bring-in"
                    raise StructureError(
                        f"{self.structure.name}: {level.name.lower()} has no {lacks}, so {game.rules.title} cannot be "
                        "played at it. Choose other games or other levels."
                    )

    def stakes(self, level: Level, hands_played: int) -> dict[str, Any]:
        """As the keys of a table file."""
        games = self.games_at(level)
        variant = games[hands_played // (self.hands_per_game or 1) % len(games)]
        row = level.row_for(variant) or level
        amounts = {key: getattr(row, key) for key in ("ante", "bring_in", "small_bet", "big_bet", "blinds")}
        if variant.betting != "fixed-limit" and row.blinds:
            amounts |= {"small_bet": row.blinds[1], "big_bet": row.blinds[1]}
        # Whatever the table kept for its own mix of games gives way.
        own: dict[str, Any] = {
            "rotation": None,
            "stakes": {},
            "same_stakes": False,
            "straddle": False,
            "kill": "none",
        }
        own |= {"ante_by": "big-blind" if row.big_blind_ante else "each"}
        return {"game": variant.game, "betting": variant.betting, "chip": level.chip} | amounts | own

    def stakes_lines(self, level: Level) -> list[StakesLine]:
        """One for each set of games that are played for the same stakes."""
        games: dict[tuple[str, str], list[str]] = {}
        for variant in self.games_at(level):
            row = level.row_for(variant) or level
            limit = variant.betting == "fixed-limit" or not row.blinds
            forced = [f"Blinds {row.blinds_text}"] if row.blinds and limit else []
            forced += [f"{'Big-blind ante' if row.big_blind_ante else 'Ante'} {chips_text(row.ante)}"] * bool(row.ante)
            forced += [f"Bring-in {chips_text(row.bring_in)}"] * bool(row.bring_in)
            games.setdefault((row.limits if limit else row.blinds_text, " · ".join(forced)), []).append(variant.title)
        return [StakesLine(", ".join(titles), *stakes) for stakes, titles in games.items()]

    def table_keys(self, rules: str) -> dict[str, Any]:
        return self.stakes(self.structure.levels[0], 0) | {"rules": rules, "tournament": True}

    def enter_in(self, table: Table) -> None:
        keep(table, "tournament", asdict(self), table.t)

    @staticmethod
    def from_data(data: Mapping[str, Any], version: int) -> "TournamentPlan":
        if version == 1:  # a game was its key, and a level had one at most
            periods = [
                each | {"games": [{"game": each["game"]}]} if each.get("game") else each
                for each in data["structure"]["periods"]
            ]
            structure = data["structure"] | {"periods": periods}
            data = {**data, "structure": structure, "games": [{"game": game} for game in data["games"]]}
        plan: TournamentPlan = read(TournamentPlan, data)
        return plan
