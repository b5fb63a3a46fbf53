"""Everything that is agreed before a hand is dealt."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from dealer_assist.basics.hints import too_new
from dealer_assist.messages.amounts import ZERO, money_text, read_amount
from dealer_assist.messages.cards import RANKS
from dealer_assist.messages.facts import PostKind
from dealer_assist.messages.refusals import BadRules, Unreadable
from dealer_assist.rules.games.files import GAMES, USUAL_GAME
from dealer_assist.rules.games.game import Game
from dealer_assist.rules.games.keys import BadGame
from dealer_assist.rules.games.schema import game_from_data, game_to_data
from dealer_assist.rules.rulebooks import BOOKS, CHOICES, Rulebook, one_of

BETTING = ("fixed-limit", "spread-limit", "pot-limit", "no-limit")
ANTE_BY = ("each", "dealer", "big-blind")
FORMAT_VERSION = 3
Straddling = bool | Literal["button"]  # True lets the first to act straddle

Amount = Decimal | int | str
_TERMS = ("betting", "ante_by", "straddle", "whole_antes", "bounty_hand")
_STAKES = ("ante", "bring_in", "small_bet", "big_bet", "chip", "bounty")


@dataclass(frozen=True, slots=True)
class Entrant:
    """A seat that is dealt in. It may go without a stack when bets are not tracked."""

    number: int
    stack: Amount | None = None
    name: str | None = None
    ante: Amount | None = None  # when it is not the table's
    # Given if `stack` is only an estimate, which then limits nothing: all the chips that it could possibly have.
    at_most: Decimal | None = None


class Post(NamedTuple):
    """A live bet that is made before the cards are seen. A dead blind has no seat."""

    seat: int | None
    kind: PostKind
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Posts:
    """What goes into one hand otherwise than the rules and the dealer's seat would have it."""

    blind_seats: tuple[int | None, ...] = ()  # one for each of the blinds
    live: tuple[Post, ...] = ()  # a kill, a missed big blind, or a second small or big blind
    dead: tuple[tuple[int, Decimal], ...] = ()  # a missed small blind
    ante_seat: int | None = None  # who antes for all, where the house deals
    bomb: Decimal = ZERO  # from each seat, in place of the antes, the blinds and the first round of betting
    boards: int = 1  # the game's own number, if that is more
    carried: Decimal = ZERO  # what stayed from the last hand


NO_POSTS = Posts()


@dataclass(frozen=True, slots=True)
class Rules:
    """Made by `make_rules`, which checks it."""

    game: Game
    book: Rulebook
    ante: Decimal
    bring_in: Decimal
    small_bet: Decimal
    big_bet: Decimal
    blinds: tuple[Decimal, ...]
    chip: Decimal
    betting: str
    ante_by: str
    straddle: Straddling
    whole_antes: bool  # a seat that is all-in for part of its ante can still win all of the others'
    bounty: Decimal = ZERO  # from everyone dealt in, to a winner whose hole cards are of exactly these ranks
    bounty_hand: str = "72"

    @property
    def cap(self) -> int:
        """The bets that cap a street of this game, or 0."""
        book = self.book
        return book.cap + (book.cap > 0 and book.two_round_cap == "one-more" and len(self.game.streets) == 2)

    def to_data(self) -> dict[str, Any]:
        """With the whole game and every choice, so that it plays the same after either is revised or lost."""
        return {
            "version": FORMAT_VERSION,
            "game": game_to_data(self.game),
            "book": self.book.name,
            "title": self.book.title,
            "choices": {name: getattr(self.book, name) for name in CHOICES},
            **{name: format(getattr(self, name), "f") for name in _STAKES},
            "blinds": [format(blind, "f") for blind in self.blinds],
            **{name: getattr(self, name) for name in _TERMS},
        }

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Rules":
        try:
            if data.get("version", 1) > FORMAT_VERSION:
                raise BadRules(too_new("set of rules", data["version"]))
            name = data.get("book", "home")
            book = BOOKS.get(name, BOOKS["roberts"])
            game = data.get("game", USUAL_GAME.key)
            return make_rules(
                game=game if isinstance(game, str) else game_from_data(game),  # version 1 kept only its key
                book=replace(book, name=name, title=data.get("title", book.title)),
                overrides=data.get("choices"),
                **{key: data[key] for key in (*_STAKES, "blinds", *_TERMS) if key in data},
            )
        except (TypeError, AttributeError, ValueError, BadGame):
            raise BadRules("These saved rules are damaged.") from None


def make_rules(
    game: str | Game = USUAL_GAME.key,
    book: str | Rulebook = "home",
    *,
    ante: Amount = 1,
    bring_in: Amount = 2,
    small_bet: Amount = 4,
    big_bet: Amount = 8,
    blinds: Iterable[Amount] = (),
    chip: Amount = 1,
    betting: str = "fixed-limit",
    overrides: Mapping[str, object] | None = None,
    ante_by: str = "each",
    straddle: Straddling = False,
    whole_antes: bool = False,
    bounty: Amount = 0,
    bounty_hand: str = "72",
) -> Rules:
    """The rules of a table. Raises BadRules, naming the cause, if no table could play them."""
    if not isinstance(book, Rulebook):
        book = BOOKS[one_of(book, BOOKS, "a rulebook")]
    if not isinstance(game, Game):
        game = GAMES[one_of(game, GAMES, "a game")]
    rules = Rules(
        game=game,
        book=book.with_choices(overrides) if overrides else book,
        ante=stake("ante", ante),
        bring_in=stake("bring_in", bring_in if game.first.opens.endswith("card") else 0),
        small_bet=stake("small_bet", small_bet),
        big_bet=stake("big_bet", big_bet),
        blinds=tuple(stake("blinds", blind) for blind in blinds),
        chip=stake("chip", chip),
        betting=one_of(betting, BETTING, "a betting structure"),
        ante_by=one_of(ante_by, ANTE_BY, "a way to ante"),
        straddle="button" if straddle == "button" else bool(straddle),
        whole_antes=bool(whole_antes),
        bounty=stake("bounty", bounty),
        bounty_hand=hole_ranks(bounty_hand),
    )
    _check(rules)
    return rules


def hole_ranks(given: object) -> str:
    """From "72", "7-2" or "10 2", highest first."""
    ranks = re.sub(r"[\s,/-]", "", str(given).upper().replace("10", "T"))
    if not 2 <= len(ranks) <= 5 or not set(ranks) <= set(RANKS):
        raise BadRules('bounty_hand is the ranks of the hole cards, such as "72".')
    return "".join(sorted(ranks, key=RANKS.index, reverse=True))


def stake(name: str, value: object) -> Decimal:
    try:
        return read_amount(value, decimal_marks=".")
    except Unreadable as error:
        raise BadRules(f"{name}: {error}") from None


def _check(rules: Rules) -> None:
    blinds = [("a blind", blind) for blind in rules.blinds]
    for name, amount in [("chip", rules.chip), ("small_bet", rules.small_bet), *blinds]:
        if not amount:
            raise BadRules(f"{name} must be more than 0.")
    if rules.big_bet < rules.small_bet and rules.betting in ("fixed-limit", "spread-limit"):
        raise BadRules("big_bet must be at least small_bet.")
    if rules.bring_in > rules.small_bet:
        raise BadRules("bring_in must not be more than small_bet.")
    if len(rules.blinds) > rules.game.max_seats:
        raise BadRules("There are more blinds than seats.")
    for name, amount in [(name, getattr(rules, name)) for name in _STAKES] + blinds:
        if amount % rules.chip:
            raise BadRules(
                f"{name} of {money_text(amount)} cannot be paid in chips of {money_text(rules.chip)}. "
                "Set chip to the smallest chip in play."
            )


def are_unusual_for(game: Game, ante: Decimal, bring_in: Decimal, blinds: tuple[Decimal, ...]) -> bool:
    """Blinds for stud, or an ante alone for a game that has blinds. Nobody writes those by chance."""
    return not game.antes_only and bool(ante and not blinds and not bring_in if game.button else blinds)
