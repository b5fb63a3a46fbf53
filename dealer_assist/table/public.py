"""The one public view of the table as it stands."""

from collections.abc import Sequence
from dataclasses import replace

from dealer_assist.table.evening import Player
from dealer_assist.table.history import in_force
from dealer_assist.table.hosting import in_the_pot
from dealer_assist.table.pictures import picture
from dealer_assist.table.play import is_busted, is_dealt_in, next_dealer
from dealer_assist.table.questions import answer_line
from dealer_assist.table.secrecy import Secrets
from dealer_assist.table.stakes import denominations_of, stakes_of
from dealer_assist.table.store import Game
from dealer_assist.table.view import Call, LogLine, Option, QuestionView, SeatView, View


def public_view(game: Game, latest: Sequence[Call], last_log: tuple[LogLine, ...]) -> View:
    """`last_log` is that of the hand before, which seldom changes."""
    hand, evening, desk, settings = game.hand, game.evening, game.desk, game.settings
    secrets = Secrets.of(hand, desk.revealed_hand)
    stakes = stakes_of(settings)
    if not hand:
        view = View(0, "between_hands", stakes, (), bets_tracked=settings.track_bets, prompt="Deal the first hand")
        view = replace(view, denominations=denominations_of(settings))
    elif hand.outcome:
        view = hand.outcome.picture
    else:
        view = picture(hand.start, hand.state, hand.entries, desk.revealed_hand == hand.number)
    if not hand or hand.outcome:
        dealt_in = [seat for seat, player in evening.seated.items() if is_dealt_in(player, settings.track_bets)]
        dealer = next_dealer(evening.dealer, evening.rotate_dealer, dealt_in, hand)
        view = replace(view, dealer=dealer, options=(Option("Deal", "deal", "deal"),))
        if len(dealt_in) < 2:
            view = replace(view, options=(), prompt="A hand needs two players with chips")
    if evening.closed:
        view = replace(view, phase="closed", options=(), prompt="The evening is closed")
    calls = [call for entry in hand.entries for call in entry.calls if not call.quiet] if hand else []
    return replace(
        view,
        seats=tuple(_seat(game, view, seat, player) for seat, player in evening.seated.items()),
        next_stakes=stakes if stakes != view.stakes else None,
        rotate_dealer=evening.rotate_dealer,
        prompt="Play is stopped for the floor" if desk.frozen else view.prompt,
        # A refused line may hold down cards that were typed too soon.
        latest=secrets.calls(replace(call, fields={}) if call.call == "refused" else call for call in latest),
        calls=secrets.calls(calls),
        instruction=secrets.words(view.instruction),
        questions=tuple(
            QuestionView(
                question.id,
                question.text,
                tuple(Option(choice.label, answer_line(question, n)) for n, choice in enumerate(question.choices)),
            )
            for question in desk.questions
        ),
        log=(*last_log, *(in_force(hand, secrets) if hand else ())),
        can_undo=bool(desk.head),
        tournament=settings.tournament,
        frozen=desk.frozen,
    )


def _seat(game: Game, view: View, number: int, player: Player) -> SeatView:
    hand, stack = game.hand, player.stack
    dealt_in = hand is not None and hand.start.players.get(number) == player.id
    seat = view.seat(number) if dealt_in else SeatView(number, "")
    approximate = bool(player.doubts)
    if hand and dealt_in and not hand.outcome:
        stack = None if stack is None else stack - in_the_pot(hand, number)
        approximate = approximate or seat.approximate
    elif player.sitting_out:
        seat = replace(seat, status="sitting_out")
    elif is_busted(player, game.settings.track_bets):
        seat = replace(seat, status="busted")
    at = next((each.at for each in game.settings.seats if each.number == number), None)
    return replace(seat, name=player.name, stack=stack, approximate=approximate and stack is not None, at=at)
