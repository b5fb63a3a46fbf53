"""What a call states, apart from its words: one type for each kind of call.

Code asks `isinstance(call.facts, BestShowing)` and reads typed fields. Their names and tags are released: `--json`
prints them, and the journal keeps them. A field that defaults to None is left out while it is None.
"""

from decimal import Decimal
from typing import ClassVar, Literal

from msgspec import Struct

DeckPlan = Literal["enough", "mix-burns", "community"]
Half = Literal["high", "low", "spade", "badugi", "hand", "board"]
PostKind = Literal["small_blind", "big_blind", "straddle", "kill", "missed_blind"]
PriceFor = Literal["staying", "extra_card"]
StandsFor = tuple[tuple[str, str], ...]  # each wild card, and the card that it plays as


class LegalAct(Struct, frozen=True):
    """Something that a seat may do. Amounts are its total for the street."""

    act: str
    least: Decimal | None = None
    most: Decimal | None = None


class Payment(Struct, frozen=True):
    payer: str
    payee: str
    amount: Decimal


class PaymentCalled(Struct, frozen=True, rename={"payer": "from", "payee": "to"}):
    """A payment, with the keys "from" and "to" that a call's JSON has."""

    payer: str
    payee: str
    amount: Decimal


class Facts(Struct, frozen=True, tag_field="call", omit_defaults=True):
    kind: ClassVar[str]


def seat_of(facts: Facts) -> int | None:
    """The seat that a call is about, if it is about one."""
    seat: int | None = getattr(facts, "seat", None)
    return seat


def cards_of(facts: Facts) -> tuple[str, ...]:
    """The cards that a call names."""
    return getattr(facts, "cards", None) or ()


# The engine's calls


class NewHand(Facts, frozen=True, tag="deal"):
    game: str
    seats: tuple[int, ...]


class BringIn(Facts, frozen=True, tag="bring_in"):
    """The door card that must open."""

    seat: int
    street: int
    cards: tuple[str, ...]


class BestShowing(Facts, frozen=True, tag="best_board"):
    seat: int
    street: int
    cards: tuple[str, ...]


class FirstToAct(Facts, frozen=True, tag="first_to_act"):
    """After blinds, or on any street of a game with a button, when bets are not tracked."""

    seat: int
    street: int


RoundOpened = BringIn | BestShowing | FirstToAct


class ButtonPlaced(Facts, frozen=True, tag="button"):
    """A dead button is at an empty seat, and a dead small blind is None."""

    button: int
    small_blind: int | None
    big_blind: int | None


class Posted(Facts, frozen=True, tag="post"):
    """Chips that go in before the betting, other than the usual antes and blinds."""

    what: PostKind | Literal["ante", "bomb_pot"]
    amount: Decimal
    seat: int | None = None


class BoardDealt(Facts, frozen=True, tag="board"):
    cards: tuple[str, ...]  # every card of this board so far
    street: int
    board: int | None = None  # from 1, where there are several


class RunsAgreed(Facts, frozen=True, tag="runs"):
    count: int


class StepCalled(Facts, frozen=True, tag="step"):
    """Everyone is to discard, pass or roll so many cards."""

    do: str
    count: int


class WildRanks(Facts, frozen=True, tag="wild"):
    ranks: tuple[str, ...]  # all that are now wild for everyone
    named: tuple[str, ...] | None = None  # and single cards


class ExtraCard(Facts, frozen=True, tag="extra_card"):
    seat: int
    dealt: bool  # False if the deck cannot spare one, or the seat would not pay


class PriceNamed(Facts, frozen=True, tag="price"):
    """An up-card has put a price on staying in, or on an extra card."""

    seat: int
    what: PriceFor
    amount: Decimal | None  # None to match a pot that is unknown


class PricePaid(Facts, frozen=True, tag="paid"):
    seat: int
    amount: Decimal | None


class ToDraw(Facts, frozen=True, tag="to_draw"):
    seat: int


class Drew(Facts, frozen=True, tag="draw"):
    seat: int
    count: int


class ToDeclare(Facts, frozen=True, tag="to_declare"):
    seats: tuple[int, ...]


class Declared(Facts, frozen=True, tag="declared"):
    """A seat has chosen. Its choice is still secret."""

    seat: int


class Declarations(Facts, frozen=True, tag="declarations"):
    high: tuple[int, ...]
    low: tuple[int, ...]
    both: tuple[int, ...]


class InOrOut(Facts, frozen=True, tag="in_or_out"):
    went_in: tuple[int, ...]
    went_out: tuple[int, ...]


class PaidIn(Facts, frozen=True, tag="paid_in"):
    """Into this pot or, for a loser who matches it, into the next. None matches a pot that is unknown."""

    seat: int
    amount: Decimal | None


class TookOut(Facts, frozen=True, tag="took_out"):
    seat: int
    amount: Decimal


class BountyWon(Facts, frozen=True, tag="bounty_hand"):
    seat: int
    amount: Decimal  # from all the others together


class Paired(Facts, frozen=True, tag="pair"):
    seat: int
    rank: str
    count: int


class Turn(Facts, frozen=True, tag="turn"):
    seat: int
    options: tuple[LegalAct, ...]


class Action(Facts, frozen=True, tag="action"):
    seat: int
    act: str
    to: Decimal | None  # the seat's total for the street, if it is known
    all_in: bool


class Returned(Facts, frozen=True, tag="returned"):
    """The part of a bet that nobody called."""

    seat: int
    amount: Decimal


class Ruled(Facts, frozen=True, kw_only=True, tag="ruling"):
    ruling: str  # "dead_hand", "misdeal", "void_hand", or else the situation
    situation: str
    case: str
    seat: int | None = None
    now: str
    steps: tuple[str, ...]


class Caution(Facts, frozen=True, tag="warning"):
    """It has the count of the stub, if it is about a short deck."""

    stub: int | None = None
    players: int | None = None
    plan: DeckPlan | None = None


class ShowOrder(Facts, frozen=True, tag="showdown"):
    seat: int
    order: tuple[int, ...]


class Tabled(Facts, frozen=True, tag="show"):
    seat: int
    cards: tuple[str, ...]
    holding: str
    stands_for: StandsFor | None = None


class Mucked(Facts, frozen=True, tag="muck"):
    seat: int


class BetsUnknown(Facts, frozen=True, tag="untracked"):
    """The bets were not all entered."""


class PotEntered(Facts, frozen=True, tag="pot"):
    amount: Decimal


class Won(Facts, frozen=True, tag="award"):
    seat: int
    amount: Decimal | None
    pot: int
    half: Half | None
    share: str  # of that pot, as in "1/2"
    why: str
    cards: tuple[str, ...]
    stands_for: StandsFor | None = None
    board: int | None = None  # from 1, where there are several


class Carried(Facts, frozen=True, tag="carried"):
    """Chips that nobody won, which stay for the next hand."""

    amount: Decimal | None


class HandOver(Facts, frozen=True, tag="hand_over"):
    """The table adds `seats`, since it may have players who were not dealt in."""

    stacks: tuple[Decimal | None, ...]
    void: bool
    seats: tuple[int, ...] | None = None
    estimates: tuple[Decimal | None, ...] | None = None


# The table's calls


class CardEntered(Facts, frozen=True, tag="card"):
    seat: int
    cards: tuple[str, ...]


class Noted(Facts, frozen=True, tag="noted"):
    """An event that drew no call of its own."""


class Corrected(Facts, frozen=True, tag="correction"):
    entry: int
    cards: tuple[str, ...] | None = None
    seat: int | None = None


class TakenBack(Facts, frozen=True, tag="undo"):
    entry: int | None = None


class Asked(Facts, frozen=True, tag="question"):
    choices: tuple[str, ...]
    seat: int | None = None


class AnswerGiven(Facts, frozen=True, tag="answered"):
    question: int
    seat: int | None = None


class TableChanged(Facts, frozen=True, tag="table"):
    """Of players, chips or stakes."""

    seat: int | None = None


class NextGame(Facts, frozen=True, tag="next_game"):
    """The game that a rotation has come to, or the seat whose turn it is to choose one."""

    game: str | None = None
    seat: int | None = None


class GameChanged(Facts, frozen=True, tag="game_changed"):
    """Of the hand in play. Its calls are made again."""

    game: str


class AmountWanted(Facts, frozen=True, tag="amount_wanted"):
    """A seat's button asked for a bet or raise whose size is the player's choice."""

    seat: int


class FloorSpoke(Facts, frozen=True, tag="floor"):
    """Play is stopped or goes on, or the floor has made a note."""


class Notice(Facts, frozen=True, tag="notice"):
    resumed: bool | None = None


class Refused(Facts, frozen=True, tag="refused"):
    line: str | None = None
    cause: Literal["storage"] | None = None


class SaidAgain(Facts, frozen=True, tag="again"):
    """The last call, and the open questions."""


class LogListed(Facts, frozen=True, tag="log"):
    """The entries that can be corrected."""


class HelpListed(Facts, frozen=True, tag="help"):
    """The lines that can be typed."""


class Settled(Facts, frozen=True, tag="settlement"):
    gap: Decimal | None
    payments: tuple[PaymentCalled, ...]


KINDS = {str(each.__struct_config__.tag): each for each in Facts.__subclasses__()}
for _kind, _shape in KINDS.items():
    _shape.kind = _kind
