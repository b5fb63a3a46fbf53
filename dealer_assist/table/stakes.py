"""From a table's settings to each game's stakes, to the rules of a hand, and to the words for them."""

from decimal import Decimal
from typing import Any

from dealer_assist.messages.amounts import ZERO, chips_text
from dealer_assist.messages.phrases import phrase
from dealer_assist.messages.view import Stakes
from dealer_assist.rules import BOOKS, GAMES, BadRules, Game, Rules, make_rules, three_lines
from dealer_assist.rules.rotations import part_betting
from dealer_assist.table.ledger.chips import USUAL_CHIPS
from dealer_assist.table.settings import TableSettings, stakes_key

BIG_BET = ("pot-limit", "no-limit")


def shares_the_tables_stakes(settings: TableSettings, game: Game) -> bool:
    """Whether `set` changes the table's stakes and not the game's own: at a stud table, for any plain stud game."""
    shares = game.family == "stud" and (settings.same_stakes or not settings.blinds) and not settings.rotation
    return settings.tournament or (shares and stakes_key(game.name) not in settings.stakes)


def stakes_for(settings: TableSettings, game: Game, betting: str = "") -> TableSettings:
    """The settings of a table that plays only this game: its own stakes, or else the table's, made to suit it."""
    names = dict.fromkeys([game.name, f"{betting} {game.name}".strip()])
    own: dict[str, Any] = {}
    for name in names if settings.stakes else ():
        own |= kept.given if (kept := settings.stakes.get(stakes_key(name))) else {}
        if betting and name == game.name and own.get("betting", settings.betting) != betting:
            own = {}  # those are for the same game under another structure
    keys = _suited(settings, game) | own | ({"betting": betting} if betting else {})
    limits = keys.get("betting", settings.betting) not in BIG_BET
    if limits and settings.betting in BIG_BET:  # so that the big bet doubles
        keys.setdefault("small_bet", settings.small_bet)
    if game.button and own.get("blinds") and "small_bet" not in own:
        keys["small_bet"] = max(own["blinds"][:2])
    if "small_bet" in keys and "big_bet" not in own:
        keys["big_bet"] = keys["small_bet"] * (2 if limits else 1)
    if "small_bet" in own:  # what goes with the limits follows them
        scaled = settings.but(small_bet=own["small_bet"])
        if game.button and not game.antes_only and "blinds" not in own:
            keys["blinds"] = _usual_blinds(scaled)
        elif "bring_in" not in own and keys.get("bring_in", settings.bring_in) > own["small_bet"]:
            keys["bring_in"] = _part(scaled, 2)
    if not game.first.opens.endswith("card"):
        keys["bring_in"] = ZERO
    return settings.but(**keys).but(game=game, stakes={}, rotation=None)


def _suited(settings: TableSettings, game: Game) -> dict[str, Any]:
    """What changes in the table's stakes, so that stud has no blinds and a game with a button has them."""
    as_written = settings.same_stakes
    own_blinds = settings.blinds and game.first.bets and (not settings.ante or not settings.bring_in)
    if game.antes_only and (as_written or not own_blinds):
        ante = settings.ante or min(settings.blinds, default=_part(settings, 4))
        return {"blinds": (), "ante": ante} | ({"ante_by": "each"} if settings.ante_by == "big-blind" else {})
    if game.button:
        if not settings.blinds and not (as_written and settings.ante and not settings.bring_in):
            return {"blinds": _usual_blinds(settings), "ante": ZERO}
        return {"ante": ZERO} if settings.bring_in and (settings.rotation or as_written) else {}  # that ante is stud's
    keys: dict[str, Any] = {"ante_by": "each"} if settings.ante_by == "big-blind" else {}
    if as_written or not settings.blinds:
        return keys
    keys["blinds"] = ()
    if not settings.bring_in:
        keys |= {"ante": _part(settings, 4), "bring_in": _part(settings, 2)}
    if settings.betting in BIG_BET:
        keys |= {"betting": "fixed-limit", "small_bet": settings.small_bet}
    return keys


def _usual_blinds(settings: TableSettings) -> tuple[Decimal, Decimal]:
    return _part(settings, 2), settings.small_bet


def _part(settings: TableSettings, parts: int) -> Decimal:
    """Of the small bet, in whole chips."""
    return max(settings.chip, settings.small_bet // (settings.chip * parts) * settings.chip)


def rules_of(settings: TableSettings, players: int | None = None) -> Rules:
    """With the stakes as they stand. `stakes_for` makes them suit the game."""
    book = BOOKS[settings.rules].for_tournament() if settings.tournament else BOOKS[settings.rules]
    overrides = dict(settings.house_rules)
    if settings.table_all_ins:
        overrides.setdefault("all_in_showdown", "face-up")
    if settings.tournament and players == 2:
        overrides.setdefault("heads_up", "two-remain")
    return make_rules(
        game=settings.game,
        book=book,
        ante=settings.ante,
        bring_in=settings.bring_in,
        small_bet=settings.small_bet,
        big_bet=settings.big_bet,
        blinds=settings.blinds,
        chip=settings.chip,
        betting=settings.betting,
        overrides=overrides,
        ante_by=settings.ante_by,
        straddle=settings.straddle,
        bounty=ZERO if settings.tournament else settings.bounty,
        bounty_hand=settings.bounty_hand,
    )


def check_stakes(settings: TableSettings) -> None:
    """Raises BadRules if the table's game, or one with stakes of its own, could not be played."""
    rules_of(stakes_for(settings, settings.game))
    for name in settings.stakes:
        betting, key = part_betting(name)
        try:
            rules_of(stakes_for(settings, GAMES.get(key, settings.game), betting))
        except BadRules as error:
            raise BadRules(f"the stakes of {name}: {error}") from None


def stakes_of(settings: TableSettings) -> Stakes:
    small, big = chips_text(settings.small_bet), chips_text(settings.big_bet)
    limits = {
        "fixed-limit": phrase("stakes.limits", small=small, big=big),
        "spread-limit": phrase("stakes.spread", small=small, big=big),
    }
    parts = [limits.get(settings.betting, settings.betting)] * settings.game.first.bets
    if settings.ante_by == "big-blind" and settings.blinds:
        parts.append(phrase("stakes.big_blind_ante", amount=settings.ante or max(settings.blinds[:2])))
    elif settings.ante:
        parts.append(
            phrase("stakes.dealer_antes" if settings.ante_by == "dealer" else "stakes.ante", amount=settings.ante)
        )
    parts += [phrase("stakes.bring_in", amount=settings.bring_in)] if settings.bring_in else []
    parts += [phrase("stakes.blinds", blinds="/".join(map(chips_text, settings.blinds)))] if settings.blinds else []
    return Stakes(
        game=settings.game.key,
        game_name=settings.game.title,
        rules=settings.rules,
        betting=settings.betting,
        ante=settings.ante,
        bring_in=settings.bring_in,
        small_bet=settings.small_bet,
        big_bet=settings.big_bet,
        blinds=settings.blinds,
        chip=settings.chip,
        text=", ".join(parts),
        rules_lines=three_lines(settings.game),
    )


def denominations_of(settings: TableSettings) -> tuple[Decimal, ...]:
    """Smallest first. Chips that cannot be changed into the smallest are out of play."""
    chips = settings.denominations or USUAL_CHIPS
    return tuple(sorted({settings.chip, *(chip for chip in chips if not chip % settings.chip)}))
