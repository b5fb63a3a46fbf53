"""Plays an evening in processes that are killed at random moments, and checks each resumption.

A twin table in memory is given every line that was announced. It is its own process, so that it can fork.
"""

import json
import os
import random
import signal
import sys
import time
from dataclasses import replace

from dealer_assist.table.table import Table
from tests.table.playing import Crowd, chips_are_all_there, settings

SETTINGS = settings((60, 25, 80))


def play_until_killed(folder, seed, pipe):
    table = Table.open(folder, SETTINGS)
    crowd = Crowd(table, seed, slips=0.1)
    while True:
        line = crowd.line()
        # The twin's ids differ, since it never resumes.
        if line.startswith(("correct", "withdraw", "answer")):
            continue
        os.write(pipe, f"{line}\n".encode())
        table.enter(line)
        os.write(pipe, b"announced\n")
        if table.questions:
            table.withdraw_question(table.questions[0].id, 0)


def standing(table):
    view = table.view()
    accounts = table.settlement().accounts
    return (
        replace(view, log=(), calls=(), latest=(), questions=()),
        [line.line for line in view.log],
        accounts,
    )


def enter(twin, line):
    twin.enter(line)
    for question in twin.questions:
        twin.withdraw_question(question.id, 0)


def main(folder, kills):
    twin, chance, in_mid_hand = Table.in_memory(SETTINGS), random.Random(0), 0
    warm = Table.in_memory(SETTINGS)
    for line in ("deal", "void", "undo"):
        warm.enter(line)
    for seed in range(kills):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                play_until_killed(folder, seed, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            # None at all kills it while it is opening the journal.
            heard = [pipe.readline() for _ in range(chance.randrange(14))]
            time.sleep(chance.random() * 0.005)
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "it ended by itself"
            heard = "".join([*heard, pipe.read()]).splitlines()
        for line in heard[0 : len(heard) // 2 * 2 : 2]:
            enter(twin, line)
        with Table.open(folder, SETTINGS) as table:
            if len(heard) % 2 and standing(table) != standing(twin):
                enter(twin, heard[-1])  # saved, and killed before it was announced
            assert standing(table) == standing(twin), (seed, heard)
            assert chips_are_all_there(table)
            for question in table.questions:
                table.withdraw_question(question.id, 0)
            in_mid_hand += table.in_hand
    print(json.dumps({"kills": kills, "in_mid_hand": in_mid_hand, "hands": twin.hand_number}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
