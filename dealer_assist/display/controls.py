"""What the dealer can tap, worked out from the public view.

Each control is a line for the table. A line with gaps, such as `3 rebuy {amount}`, is a template that
EntryModel fills by asking.
"""

from collections.abc import Iterable
from typing import Any

from dealer_assist.display.amounts import written
from dealer_assist.display.options import SHORT_GAME_OPTIONS
from dealer_assist.display.seating import from_the_dealers_left, players_in, seat_name, short_names
from dealer_assist.rules import GAMES
from dealer_assist.table.settings import MOST_SEATS
from dealer_assist.table.view import Option, SeatView, View

Control = dict[str, Any]

CARD = r"(?:10|[2-9tjqka])[cdhs♣♦♥♠]"
ACTS_BY_KEY = {"f": ("fold",), "c": ("check", "call", "bring_in"), "r": ("bet", "raise", "complete")}


def control(name: str, label: str, line: str, title: str = "", **more: Any) -> Control:
    return {"name": name, "label": label, "line": line, "title": title or label, "primary": False} | more


def in_hand(view: View) -> bool:
    return view.phase in ("dealing", "betting", "showdown")


def holds_cards(seat: SeatView) -> bool:
    return seat.status in ("live", "all_in") and bool(seat.cards)


def takes_card(view: View, seat: SeatView) -> bool:
    """With bets untracked, only the next street's first card tells that the betting is over."""
    between_streets = view.phase == "betting" and not (view.bets_tracked or view.may_show)
    return seat.due_card or (between_streets and holds_cards(seat))


def due_seat(view: View) -> SeatView | None:
    return next((seat for seat in from_the_dealers_left(view) if takes_card(view, seat)), None)


def card_for(seat: SeatView) -> Control:
    title = f"Up-card for {seat_name(seat)}"
    return control("card", "Enter cards", f"{seat.number} {{card}}", title, dealing=True)


def show_for(view: View, seat: SeatView) -> Control:
    # With bets untracked, nothing has told the table that the last card was dealt.
    held = len(seat.cards) if view.bets_tracked else GAMES[view.stakes.game].last_street - len(view.common)
    gaps = " ".join(["{card}"] * (held - sum(card is not None for card in seat.cards)))
    return control("show", "Show cards", f"{seat.number} show {gaps}", f"{seat_name(seat)}'s down cards")


def main_controls(view: View) -> list[Control]:
    """The left of the dealer's bar: whatever the table is waiting for."""
    if view.questions:
        choices = view.questions[0].choices
        return [control(f"answer.{n}", choice.label, choice.line) for n, choice in enumerate(choices)]
    if not in_hand(view):
        return [control("deal", "Deal", "deal", primary=True)] if view.phase != "closed" else []
    if view.turn is not None:
        return _bets(view.options, seat_name(view.seat(view.turn)))
    if view.common_due:
        return [control("common", "Community card", "common {card}", primary=True)]
    if seat := due_seat(view):
        return [card_for(seat) | {"primary": True}]
    in_order = [view.seat(option.seat) for option in view.options if option.seat] or from_the_dealers_left(view)
    hidden = [seat for seat in in_order if holds_cards(seat) and None in seat.cards]
    if view.may_show and hidden:
        who = short_names(view)[hidden[0].number]
        return [
            show_for(view, hidden[0]) | {"label": f"{who} shows", "primary": True},
            control("muck", f"{who} mucks", f"{hidden[0].number} muck"),
        ]
    return []


def _bets(options: Iterable[Option], who: str) -> list[Control]:
    bets: list[Control] = []
    for option in options:
        name = f"act.{option.act}"
        if any(bet["name"] == name for bet in bets):
            name += ".big"
        if option.to is not None and option.most is not None and option.most > option.to:
            word = option.act.replace("_", "-")
            title = f"{who}: {word} to {written(option.to)} – {written(option.most)}"
            amounts = [written(option.to), written(option.most)]
            bets.append(
                control(name, f"{word.capitalize()}…", f"{option.seat} {word} {{amount}}", title, amounts=amounts)
            )
        else:
            bets.append(control(name, option.label, option.line, primary=option.act in ACTS_BY_KEY["c"]))
    return bets


def games(view: View) -> list[Control]:
    return [game for game in SHORT_GAME_OPTIONS if GAMES[game["value"]].max_seats >= players_in(view)]


def hand_controls(view: View, seat: SeatView) -> list[Control]:
    """What a seat can do in this hand, whether or not it is its turn."""
    if not (in_hand(view) and holds_cards(seat)):
        return []
    number, who = seat.number, seat_name(seat)
    controls = [card_for(seat) | {"label": "Up-card", "dealing": False}] if takes_card(view, seat) else []
    if view.may_show and None in seat.cards:
        controls += [show_for(view, seat), control("muck", "Muck", f"{number} muck")]
    if view.phase != "showdown" and seat.status == "live":
        controls.append(control("fold", "Fold", f"{number} fold out-of-turn"))
    return [
        *controls,
        control(
            "exposed",
            "Down card exposed",
            f"{number} exposed {{card}}",
            f"Which card of {who}'s was exposed?",
        ),
    ]


def player_controls(view: View, seat: SeatView, buy_in: str) -> list[Control]:
    number, who = seat.number, seat_name(seat)
    stack = [written(seat.stack)] if seat.stack is not None and not seat.approximate else []
    away = seat.status == "sitting_out"
    cash = [
        control(
            "rebuy",
            "Rebuy",
            f"{number} rebuy {{amount}}",
            f"{who} buys more chips",
            amounts=[buy_in] if buy_in else [],
        ),
        control("sitOut", "Sit in" if away else "Sit out", f"{number} sit-{'in' if away else 'out'}"),
        control(
            "leave",
            "Leave",
            f"{number} leave {{amount}}",
            f"Count the chips that {who} leaves with",
            amounts=stack,
        ),
    ]
    return [
        *([] if view.tournament else cash),
        control("count", "Count", f"{number} count {{amount}}", f"Count {who}'s chips", amounts=stack),
        control(
            "move",
            "Move",
            f"{number} move {{seat}}",
            f"Where does {who} move to?",
            seats=[n for n in range(1, MOST_SEATS + 1) if n != number],
        ),
        control("rename", "Rename", f"{number} name {{name}}", f"Another name for {who}"),
    ]
