"""Plays hands at tables whose people are drawn from wide ranges, and compares the calls with those that were due.

python benchmarks/simulated_hands.py [--pixels] [--hands 1000] [--seed 0] [--scale 1] [--games stud holdem]
python benchmarks/simulated_hands.py --seed 17 --verbose [--hand 3]

A table's seed decides its game, people and cards. Nobody answers a question. Faults have been looked into on seeds
under 120000, so a figure needs higher ones.
"""

import argparse
import statistics
import sys
import time
import traceback
from collections import Counter
from dataclasses import fields, replace
from typing import get_args

import cv2

from dealer_assist.rules import GAMES
from dealer_assist.simulation.dealer import GAMES_DEALT, PLAIN_GAMES, Dealer
from dealer_assist.simulation.evenings import draw_evening, play_out, play_without_pixels
from dealer_assist.simulation.scoring import Kind, Score, compare
from dealer_assist.simulation.sightings import MEASURED_ERRORS, NO_ERRORS, Errors
from dealer_assist.vision.evidence import Piece, Place
from dealer_assist.vision.sightings import Sighting

# Stud and hold'em are played most, so they come up more often.
USUAL_GAMES = [game.key for game in PLAIN_GAMES] + ["stud", "holdem"] * 3
ERRORS = {"all": Errors(), "measured": MEASURED_ERRORS, "none": NO_ERRORS}


class Timeline:
    """What happened, what was seen and what was called, in one list."""

    def __init__(self) -> None:
        self.lines: list[tuple[float, str, str]] = []
        self._pieces: dict[int, Piece] = {}

    def see(self, sighting: Sighting) -> None:
        def where(at: Place) -> str:
            (wide, high), places = sighting.card, sighting.places
            far = {seat: abs(complex((at[0] - x) / wide, (at[1] - y) / high)) for seat, (x, y) in places.items()}
            seat = min(far, key=far.__getitem__)
            return f"({at[0]:.2f} {at[1]:.2f}, {far[seat]:.1f} from seat {seat})"

        def name(piece: Piece) -> str:
            names = " or ".join(card if chance > 0.99 else f"{card} {chance:.2f}" for card, chance in piece.names)
            return f"#{piece.track} {names or piece.kind.value}"

        for went in sighting.went:
            toward = f" toward {where(went.toward)}" if went.toward else ""
            self.lines.append((sighting.t, "seen", f"{name(self._pieces[went.track])} went{toward}"))
        for piece in sighting.pieces:
            if (was := self._pieces.get(piece.track)) is piece:
                continue
            if was and was.since == piece.since and was.in_view != piece.in_view:
                words = "in view" if piece.in_view else "covered"
            else:
                words = f"at {where(piece.at)}" + (f" from {where(piece.came_from)}" if piece.came_from else "")
                words += " held" * (piece.held > 0.5) + f" size {piece.size:.1f}" * (piece.size > 1)
            self.lines.append((sighting.t, "seen", f"{name(piece)} {words}"))
        self._pieces = {piece.track: piece for piece in sighting.pieces}

    def print(self, dealer: Dealer, score: Score, hand: int | None, seen: bool) -> None:
        people = dealer.stage.people
        print(", ".join(f"{each.name}={_short(getattr(people, each.name))}" for each in fields(people)[1:]))
        print(dealer.stage.middle.layout)
        self.lines += [(t, "REALLY", words) for t, words in dealer.stage.story]
        self.lines += [(t, "DUE", call.text) for each in dealer.due for t, call in each.calls if call.kind != "turn"]
        self.lines += [(fault.t, "FAULT", f"{fault.kind}: {fault.text}") for fault in score.faults]
        starts = [each.starts for each in dealer.due] + [float("inf")]
        start, end = (starts[hand - 1] - 5, starts[hand] + 5) if hand else (0, starts[-1])
        for t, kind, words in sorted(self.lines, key=lambda line: line[0]):
            if start <= t <= end and (seen or kind != "seen"):
                print(f"{t:7.1f} {kind:7} {'    ' * (kind == 'seen')}{words}")


def _short(value: object) -> str:
    return f"{value:.2g}" if isinstance(value, float) else str(value)


def play_table(seed: int, args: argparse.Namespace) -> Score:
    games = [GAMES[key] for key in args.games]
    dealer, plans = draw_evening(seed, games, args.hands_a_table, scale=args.scale, tidy=args.tidy)
    if args.twice:
        plans = [replace(plan, boards=1 + n % 2, runs=2) for n, plan in enumerate(plans)]
    bets = "pressed" if dealer.buttons else "untracked"
    name, timeline = f"table {seed} ({dealer.settings.game.key}, {len(dealer.stage.seats)} seats, {bets})", Timeline()
    made = []
    try:
        if args.pixels:
            made = play_out(dealer, plans)
        else:
            made = play_without_pixels(dealer, plans, ERRORS[args.errors], timeline.see if args.verbose else None)
    except Exception:
        print(f"{name} crashed, and counts as silent: {traceback.format_exc(limit=-3)}")
    score = compare(dealer.due, made, args.scale)
    if args.verbose:
        print(name)
        timeline.lines += [(call.t, "CALLED", call.text) for call in made if call.call != "turn"]
        timeline.print(dealer, score, args.hand, not args.unseen)
    for hand in sorted({fault.hand for fault in score.faults}) * (not args.quiet):
        first, *rest = (fault for fault in score.faults if fault.hand == hand)
        more = "".join(f"; {count} {kind}" for kind, count in Counter(fault.kind for fault in rest).items())
        print(f"{name} hand {hand}, {first.t:.1f} s, {first.kind}: {first.text[:110]}{more}", flush=True)
    return score


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pixels", action="store_true", help="through drawn frames and serial bytes")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--hands-a-table", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="the first table")
    parser.add_argument("--scale", type=float, default=1.0, help="of time: 5 is five times slower")
    parser.add_argument(
        "--games", nargs="+", default=USUAL_GAMES, choices=[game.key for game in GAMES_DEALT], metavar="GAME"
    )
    parser.add_argument("--twice", action="store_true", help="every other hand has two boards; all-ins are run twice")
    parser.add_argument("--tidy", action="store_true", help="brisk people with no habits")
    parser.add_argument("--errors", choices=ERRORS, default="all", help="of vision's, where there are no pixels")
    parser.add_argument("--quiet", action="store_true", help="print only the totals")
    parser.add_argument("--verbose", action="store_true", help="print the first table's timeline, and stop")
    parser.add_argument("--hand", type=int, help="only this hand of the timeline")
    parser.add_argument("--unseen", action="store_true", help="leave the sightings out of the timeline")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    started, scores = time.process_time(), [play_table(args.seed, args)]
    while not args.verbose and sum(score.hands for score in scores) < args.hands:
        scores.append(play_table(args.seed + len(scores), args))
    hands, clean = sum(score.hands for score in scores), sum(score.clean for score in scores)
    faults = Counter(fault.kind for score in scores for fault in score.faults)
    print(f"{clean}/{hands} hands clean ({clean / hands:.1%}), with {sum(score.due for score in scores)} calls due")
    print(", ".join(f"{faults[kind]} {kind}s" for kind in get_args(Kind)))
    if len(delays := [delay for score in scores for delay in score.delays]) > 1:
        tenths = statistics.quantiles(delays, n=10)
        print(f"From card to call: half within {tenths[4]:.1f} s, and nine in ten within {tenths[8]:.1f} s")
    print(f"{60 * hands / (time.process_time() - started):.0f} hands a minute of CPU")
    return int(faults["wrong winner"] > 0 or faults["wrong call"] >= hands / 200 or faults["question"] >= hands / 50)


if __name__ == "__main__":
    sys.exit(main())
