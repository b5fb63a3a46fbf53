"""Changing the game, the stakes and who deals, and closing the evening."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from msgspec.structs import asdict

from dealer_assist.messages import commands, facts
from dealer_assist.messages.amounts import priced
from dealer_assist.messages.phrases import phrase, rank_name
from dealer_assist.messages.view import Stakes
from dealer_assist.rules import CHOICES, GAMES
from dealer_assist.rules.rotations import named_rotation
from dealer_assist.table.draft import Draft
from dealer_assist.table.evening import RefusedError
from dealer_assist.table.hands.entering import call_next_game
from dealer_assist.table.hands.next_hand import is_dealt_in
from dealer_assist.table.ledger.parties import bank_words, with_bank
from dealer_assist.table.settings import (
    LONGEST_NAME,
    GameStakes,
    SettingsError,
    TableSettings,
    plain_key,
    read_turn,
    stakes_key,
)
from dealer_assist.table.stakes import (
    check_stakes,
    rules_of,
    shares_the_tables_stakes,
    stakes_for,
    stakes_of,
)

_GAMES_KEPT = 4


def wish(draft: Draft, **wishes: Any) -> None:
    """For the next hand."""
    evening = draft.evening
    draft.evening = replace(evening, wishes=replace(evening.wishes.for_hand(evening.hands + 1), **wishes))


def choose_dealer(draft: Draft, seat: int) -> None:
    """Where the house deals a game with a button, this only moves the button."""
    draft.require_open()
    player, evening, button = draft.evening.at(seat), draft.evening, draft.plan().has_button
    if evening.dealer or evening.rotate_dealer or not button:
        draft.evening = replace(evening, dealer=seat)
    wish(draft, button=seat)
    words = phrase("rotation.button" if button else "table.deals", who=player.name)
    draft.record(facts.TableChanged(), from_when(draft, words))


def set_dealing(draft: Draft, how: commands.Dealing) -> None:
    draft.require_open()
    evening = draft.evening
    if how == "house":
        draft.evening = replace(evening, dealer=None, rotate_dealer=False)
    elif how == "rotate":
        draft.evening = replace(evening, rotate_dealer=True)
    else:
        seat = draft.hand.start.dealer if draft.hand and evening.rotate_dealer else evening.dealer
        draft.evening = replace(evening, dealer=seat, rotate_dealer=False)
    draft.record(facts.TableChanged(), from_when(draft, phrase(f"table.dealing_{how}")))


def choose_game(draft: Draft, name: str) -> None:
    if not name or ("=" in name and not commands.is_game_file(name)):
        raise RefusedError(phrase("refused.name_a_game", games=", ".join(GAMES)))
    if named_rotation(name):
        set_keys(draft, [("rotation", name)])
        return
    try:
        turn = read_turn(name)
    except ValueError as error:
        raise SettingsError(f"game: {error}") from None
    turns = draft.settings.rotation.turns if draft.settings.rotation else ()
    if places := [at for at, each in enumerate(turns) if each.game == turn.game and turn.betting in ("", each.betting)]:
        wish(draft, turn=places[0])
        draft.record(facts.TableChanged(), phrase("table.next_hand", list=draft.plan().stakes.game_name))
        return
    keys: dict[str, Any] = {"game": turn.game} | ({"rotation": None} if turns else {})
    if turn.betting:
        keys["stakes"] = _with_own_stakes(draft.settings, turn.game.name, {"betting": turn.betting})
    change_settings(draft, keys)


def set_keys(draft: Draft, pairs: Iterable[tuple[str, str]]) -> None:
    """A rulebook's choices are keys too. Stakes are for the game that is next, which may keep its own."""
    keys: dict[str, Any] = {plain_key(key): value for key, value in pairs}
    if chosen := {key: keys.pop(key) for key in list(keys) if key in CHOICES}:
        keys["house_rules"] = draft.settings.house_rules | chosen
    name = "" if {"game", "rotation"} & keys.keys() else _keeps_own_stakes(draft)
    # Who antes is a habit of the whole table, unless the game already has its own.
    kept = draft.settings.stakes.get(stakes_key(name)) if name else None
    per_game = {*GameStakes.__struct_fields__} - (set() if kept and kept.ante_by else {"ante_by"})
    if name and (own := {key: keys.pop(key) for key in list(keys) if key in per_game}):
        keys["stakes"] = _with_own_stakes(draft.settings, name, own)
    if {"blinds", "ante", "bring_in"} & keys.keys() and not draft.settings.same_stakes:
        keys.setdefault("same_stakes", None)  # decided afresh, since stud may have been given blinds
    change_settings(draft, keys)


def _keeps_own_stakes(draft: Draft) -> str:
    """The name of the next game, unless it plays for the table's stakes."""
    settings, plan = draft.settings, draft.plan()
    game, rotation = plan.terms.game, settings.rotation
    if rotation and rotation.turns and plan.players:
        return rotation.turns[plan.left.turn].name
    return "" if shares_the_tables_stakes(settings, game) else game.name


def _with_own_stakes(settings: TableSettings, name: str, keys: Mapping[str, Any]) -> dict[str, Any]:
    key = stakes_key(name)
    return {**settings.stakes, key: (settings.stakes[key].given if key in settings.stakes else {}) | dict(keys)}


def set_stakes(draft: Draft, name: str, pairs: Iterable[tuple[str, str]]) -> None:
    try:
        turn = read_turn(name)
    except ValueError as error:
        raise SettingsError(f"game: {error}") from None
    stakes = _with_own_stakes(draft.settings, turn.name, keys := {plain_key(key): value for key, value in pairs})
    if not keys:
        del stakes[stakes_key(turn.name)]
    change_settings(draft, {"stakes": stakes}, announce=False)
    now = stakes_of(stakes_for(draft.settings, turn.game, turn.betting))
    draft.record(facts.TableChanged(), phrase("rotation.stakes_set", game=now.game_name, stakes=now.text))


def change_settings(draft: Draft, keys: Mapping[str, Any], announce: bool = True) -> None:
    """Changes settings, and keeps the old values for an undo."""
    before = draft.settings
    configure(draft, keys, announce)
    changed = before.differences(draft.settings)
    draft.old_settings = {key: old for key, old in before.to_data().items() if key in changed} | draft.old_settings


def configure(draft: Draft, keys: Mapping[str, Any], announce: bool = True) -> None:
    """Changes settings from the next hand on."""
    if "seats" in keys:
        raise RefusedError(phrase("refused.seats_by_line"))
    evening, old = draft.evening, draft.plan().stakes
    before = draft.settings.but(dealer=evening.dealer, rotate_dealer=evening.rotate_dealer)
    settings = before.changed(**keys)
    if settings.game != before.game and not settings.tournament:
        last = dict.fromkeys([settings.game.key, before.game.key, *reversed(before.played)])
        settings = settings.but(played=tuple(key[:LONGEST_NAME] for key in last)[:_GAMES_KEPT][::-1])
    rulebooks = [(each.rules, each.house_rules, each.tournament) for each in (before, settings)]
    if rulebooks[0] != rulebooks[1] and (draft.status.locked or (before.tournament and settings.tournament)):
        raise RefusedError(phrase("refused.locked"))
    check_stakes(settings)
    game = settings.game
    players = sum(is_dealt_in(player, settings.track_bets) for player in evening.seated.values())
    if settings.game != before.game and players > settings.seats_for(game):
        raise RefusedError(
            phrase("refused.too_many_players", title=game.title, max_seats=game.max_seats, players=players)
        )
    if settings.track_bets and not before.track_bets:
        for player in evening.seated.values():
            if player.stack is None:
                raise RefusedError(phrase("refused.count_first", who=player.name, seat=player.seat))
    draft.evening = replace(evening, dealer=settings.dealer, rotate_dealer=settings.rotate_dealer)
    if "bank" in keys:
        draft.evening = with_bank(draft.evening, settings.bank or None)
    if settings.dealer and settings.dealer != before.dealer:
        wish(draft, button=settings.dealer)
    if settings.rotation != before.rotation and draft.evening.wishes.turn is not None:
        wish(draft, turn=None)
    unmoved = {"dealer": draft.settings.dealer, "rotate_dealer": draft.settings.rotate_dealer}
    draft.settings = settings.but(**unmoved)
    if announce:
        _say_change(draft, before, old, keys)


def close(draft: Draft) -> None:
    draft.require_open()
    if draft.in_play:
        raise RefusedError(phrase("refused.finish_hand", hand=draft.in_play.number))
    if waiting := [question for question in draft.status.questions if question.money_of]:
        first = waiting[0]
        raise RefusedError(phrase("refused.answer_first", id=first.id, text=first.text))
    draft.evening = replace(draft.evening, closed=True)
    draft.record(facts.TableChanged(), phrase("table.closed"))


def _say_change(draft: Draft, before: TableSettings, old: Stakes, keys: Mapping[str, Any]) -> None:
    settings, new = draft.settings, draft.plan().stakes
    rotates = settings.rotation != before.rotation
    parts = [settings.rotation.title or phrase("rotation.own")] if rotates and settings.rotation else []
    parts += [new.game_name] if "game" in keys or old.game != new.game else []
    parts += [new.text] if old.text != new.text else []
    parts += [phrase("stakes.chip", amount=new.chip)] if old.chip != new.chip else []
    parts += [f"{rules_of(settings).book.title}"] if old.rules != new.rules else []
    if rotates and not settings.rotation:
        draft.record(facts.TableChanged(), phrase("rotation.ended"))
    if parts:
        draft.record(facts.TableChanged(), phrase("table.next_hand", list=", ".join(parts)))
    news = _news(draft, before, keys)
    for text in news:
        draft.record(facts.TableChanged(), text)
    if not (parts or rotates or news):
        draft.record(facts.TableChanged(), phrase("table.keys_set", keys=", ".join(keys).replace("_", " ")), quiet=True)
    if rotates and settings.rotation and not settings.rotation.turns:
        call_next_game(draft)


def _news(draft: Draft, before: TableSettings, keys: Mapping[str, Any]) -> list[str]:
    """Changes other than the stakes that the players should hear of. The rest are only for the log."""
    settings, news = draft.settings, []
    if settings.track_bets != before.track_bets:
        news.append(from_when(draft, phrase("table.bets_tracked" if settings.track_bets else "table.bets_untracked")))
    if settings.house_rules != before.house_rules and settings.rules == before.rules:
        news.append(from_when(draft, phrase("table.house_rules")))
    if (settings.bounty, settings.bounty_hand) != (before.bounty, before.bounty_hand):
        hand = "-".join(map(rank_name, settings.bounty_hand))
        words = phrase("table.bounty" if settings.bounty else "table.no_bounty", hand=hand, amount=settings.bounty)
        news.append(from_when(draft, words))
    if (settings.rake, settings.rake_percent) != (before.rake, before.rake_percent):
        kind = ("both" if settings.rake else "share") if settings.rake_percent else "flat" if settings.rake else "none"
        news.append(from_when(draft, phrase(f"books.rake_{kind}", amount=settings.rake, percent=settings.rake_percent)))
    if settings.round_to != before.round_to:
        unit = priced(settings.round_to, settings.currency)
        news.append(phrase("books.rounded" if settings.round_to else "books.not_rounded", amount=unit))
    return [*news, bank_words(draft.evening)] if "bank" in keys else news


def from_when(draft: Draft, change: str) -> str:
    return phrase("table.from_next_hand", change=change) if draft.in_play else change


def place_seats(draft: Draft, places: Mapping[int, tuple[float, float]]) -> None:
    seats = {seat.number: asdict(seat) for seat in draft.settings.seats}
    seats |= {number: seats.get(number, {"number": number}) | {"at": at} for number, at in places.items()}
    draft.settings = draft.settings.changed(seats=list(seats.values()))
