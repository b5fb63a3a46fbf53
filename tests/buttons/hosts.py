"""The real host code, in a thread or a process, with a record of what it said."""

import json
import signal
import subprocess
import sys
import threading
import time

from dealer_assist.buttons.link import ButtonLink


def wait_for(done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


class Host:
    def __init__(self, port, clock=time.monotonic):
        self.presses, self.healths = [], []
        self.link = ButtonLink(port, self.presses.append, self.healths.append, clock)

    def __enter__(self):
        self.link.start()
        return self

    def __exit__(self, *_):
        self.link.stop()

    @property
    def keys(self):
        return [(press.station, press.button) for press in self.presses]

    def is_ok(self):
        return bool(self.healths) and self.healths[-1].state == "ok"

    def complains_of(self, words):
        return bool(self.healths) and self.healths[-1].state == "trouble" and words in self.healths[-1].text


class Program:
    """`dealer-assist ... --json`."""

    def __init__(self, *arguments):
        command = [sys.executable, "-m", "dealer_assist", *map(str, arguments), "--json"]
        # Tests that are run in the background would hand down an ignored Ctrl-C.
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.said = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        self.process.__exit__(None, None, None)

    def _read(self):
        for line in self.process.stdout:
            self.said.append(json.loads(line))

    def type(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def has_ended(self):
        return self.process.poll() is not None and not self._reader.is_alive()

    def find(self, **fields):
        return [each for each in self.said if fields.items() <= each.items()]
