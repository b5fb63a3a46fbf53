import os
from contextlib import ExitStack

import pytest

from firmware_io.bench.chip import build, missing_packages


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    if missing := missing_packages():
        stop = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        stop(f"the firmware's bench needs these Debian packages: {' '.join(missing)}")
    return build(tmp_path_factory.mktemp("firmware"))


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def make_cable(tmp_path, cleanup):
    pytest.importorskip("termios", reason="pseudo-terminals need Linux or macOS")
    from firmware_io.bench.cable import Cable

    def make(name="port", **options):
        cable = Cable(tmp_path / name, **options)
        cleanup.callback(cable.unplug)
        return cable

    return make


@pytest.fixture
def make_board(built, make_cable, cleanup):
    """Makes the real firmware, running in simavr."""
    from firmware_io.bench.board import Board

    def make(fault_rate=0.0, **options):
        return cleanup.enter_context(Board(built, make_cable(fault_rate=fault_rate), **options))

    return make
