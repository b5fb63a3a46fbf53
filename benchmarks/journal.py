"""One very long evening on disk: time per input and per hand, memory, size, and the time to resume.

python benchmarks/journal.py [HANDS]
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


def play_hands(table: Table, crowd: Crowd, hands: int) -> str:
    waits, cpu, last = [], 0.0, table.hand_number + hands
    while table.hand_number < last or table.in_hand:
        line = crowd.line()
        started, cpu_started = time.perf_counter(), time.process_time()
        table.enter(line)
        waits.append(time.perf_counter() - started)
        table.view()
        cpu += time.process_time() - cpu_started
        table.take_calls()
        table.take_changes()
    gc.collect()
    cuts = statistics.quantiles(waits, n=100)
    return (
        f"{cpu / hands * 1000:.0f} ms of CPU a hand, {len(waits) / hands:.0f} inputs a hand, "
        f"saved in {cuts[49] * 1000:.1f} ms (99%: {cuts[98] * 1000:.1f}), {len(gc.get_objects()):,} objects"
    )


def main(hands: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Table.open(folder, settings([200] * 6)) as table:
            crowd, tenth = Crowd(table, seed=1), max(hands // 10, 1)
            print("first tenth:", play_hands(table, crowd, tenth))
            play_hands(table, crowd, max(hands - 2 * tenth, 1))
            print("last tenth: ", play_hands(table, crowd, tenth))
            while len(table.entries) < 10 or not table.in_hand:
                table.enter(crowd.line())
            print("every chip is there:", chips_are_all_there(table))
        print(f"journal: {sum(path.stat().st_size for path in Path(folder).iterdir()) / 1e6:.1f} MB")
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
