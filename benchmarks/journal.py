"""One long evening on disk: time per input and per hand, memory, size, and the time to resume.

    python benchmarks/journal.py [HANDS]

Its last tenth is played turn about with a new evening, so that both meet the same load on the machine.
"""

import gc
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dealer_assist.table.table import Table
from tests.table.playing import Crowd, chips_are_all_there, settings

RESUME = "import sys; from dealer_assist.table.table import Table; Table.open(sys.argv[1]).view()"


def play_hand(crowd: Crowd) -> list[float]:
    """The CPU time of each input, with its view."""
    table, times = crowd.table, []
    number = table.hand_number
    while table.hand_number == number or table.in_hand:
        line = crowd.line()
        started = time.process_time()
        table.enter(line)
        table.view()
        times.append(time.process_time() - started)
        table.take_calls()
        table.take_changes()
    return times


def objects() -> int:
    gc.collect()
    return len(gc.get_objects())


def report(name: str, hands: list[list[float]]) -> None:
    inputs = [seconds * 1000 for hand in hands for seconds in hand]
    cuts = statistics.quantiles(inputs, n=100)
    print(f"{name}: {sum(inputs) / len(hands):.0f} ms of CPU a hand; {cuts[49]:.1f} ms an input (99%: {cuts[98]:.0f})")


def play_evening(table: Table, hands: int, spare_folder: Path) -> None:
    crowd, tenth = Crowd(table, seed=1), max(hands // 10, 1)
    for number in range(1, hands - tenth + 1):
        play_hand(crowd)
        if number in (tenth, hands - tenth):
            print(f"after hand {number}: {objects():,} Python objects", flush=True)
    with Table.open(spare_folder, table.settings) as new:
        new_crowd = Crowd(new, seed=2)
        old_hands, new_hands = zip(*[(play_hand(crowd), play_hand(new_crowd)) for _ in range(tenth)], strict=True)
    report("last tenth", list(old_hands))
    report("a new evening", list(new_hands))
    while len(table.entries) < 10 or not table.in_hand:
        table.enter(crowd.line())
    print("every chip is there:", chips_are_all_there(table))


def main(hands: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "long")
        with Table.open(folder, settings([200] * 6)) as table:
            play_evening(table, hands, Path(scratch, "new"))
        print(f"journal: {sum(path.stat().st_size for path in folder.iterdir()) / 1e6:.1f} MB")
        started, cpu_started = time.perf_counter(), time.process_time()
        with Table.open(folder) as table:
            table.view()
            wall, cpu = time.perf_counter() - started, time.process_time() - cpu_started
        print(f"resumed in hand {table.hand_number}: {wall * 1000:.0f} ms ({cpu * 1000:.0f} ms of CPU)")
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", RESUME, folder], check=True)
        print(f"in a new process, with Python's start: {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
