import pytest

from tests.live.cloth import Cloth


@pytest.fixture
def cloth():
    return Cloth(track_bets=False)
