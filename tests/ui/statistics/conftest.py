import pytest

from aiar_desktop.games.one_pile.rules import GOLF
from tests.support.records import record


@pytest.fixture
def statistics(player):
    for game in (record(seconds=65), record(False, number=2), record(rules=GOLF, number=3)):
        player.controller.archive.save(player.record, put_away=[game])
    player.keys("Ctrl+I")
    return player.dialog
