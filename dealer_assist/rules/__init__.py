"""The rules of stud: pure functions over frozen states and events, with no clock."""

from dealer_assist.rules.betting import Option, options
from dealer_assist.rules.boards import who_brings_in, who_opens
from dealer_assist.rules.calls import Call
from dealer_assist.rules.cards import DECK, RANKS, SUITS, UNKNOWN, parse_card
from dealer_assist.rules.engine import begin, step
from dealer_assist.rules.events import (
    SLIPS,
    Act,
    AwardPot,
    Common,
    Deal,
    EnterPot,
    Event,
    Exposed,
    Kill,
    Muck,
    Restore,
    Show,
    Slip,
    Untrack,
    UpCard,
    Void,
)
from dealer_assist.rules.games import GAMES, Game
from dealer_assist.rules.judging import judge
from dealer_assist.rules.lines import format_line, parse_line
from dealer_assist.rules.money import money_text, parse_money, split
from dealer_assist.rules.offers import Offer, button_act, fitting_lines
from dealer_assist.rules.phrases import card_name
from dealer_assist.rules.ranking import HandValue, best_high, best_low, deciding_cards, why_beats
from dealer_assist.rules.refusals import BadRules, Illegal, Impossible, Refusal, Unreadable
from dealer_assist.rules.rulebooks import BOOKS, CHOICES, Choice, Rulebook
from dealer_assist.rules.rulings import RULINGS, Remedy, Ruling
from dealer_assist.rules.setup import BETTING, Entrant, Rules, make_rules
from dealer_assist.rules.showdown import show_order
from dealer_assist.rules.side_pots import pots
from dealer_assist.rules.state import Award, HandState, Pot, SeatState
from dealer_assist.rules.stub import DeckPlan, deck_plan, plan_last_street, stub_after
from dealer_assist.rules.tracking import outstanding

__all__ = [
    "BETTING",
    "BOOKS",
    "CHOICES",
    "DECK",
    "GAMES",
    "RANKS",
    "RULINGS",
    "SLIPS",
    "SUITS",
    "UNKNOWN",
    "Act",
    "Award",
    "AwardPot",
    "BadRules",
    "Call",
    "Choice",
    "Common",
    "Deal",
    "DeckPlan",
    "EnterPot",
    "Entrant",
    "Event",
    "Exposed",
    "Game",
    "HandState",
    "HandValue",
    "Illegal",
    "Impossible",
    "Kill",
    "Muck",
    "Offer",
    "Option",
    "Pot",
    "Refusal",
    "Remedy",
    "Restore",
    "Rulebook",
    "Rules",
    "Ruling",
    "SeatState",
    "Show",
    "Slip",
    "Unreadable",
    "Untrack",
    "UpCard",
    "Void",
    "begin",
    "best_high",
    "best_low",
    "button_act",
    "card_name",
    "deciding_cards",
    "deck_plan",
    "fitting_lines",
    "format_line",
    "judge",
    "make_rules",
    "money_text",
    "options",
    "outstanding",
    "parse_card",
    "parse_line",
    "parse_money",
    "plan_last_street",
    "pots",
    "show_order",
    "split",
    "step",
    "stub_after",
    "who_brings_in",
    "who_opens",
    "why_beats",
]
