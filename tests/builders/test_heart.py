from hashlib import sha256
from statistics import fmean

import pytest

from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.heart.rules import HEART_TO_HEART
from aiar_desktop.levels.catalogue import Catalogue
from aiar_desktop.levels.level import Level
from builders.catalogue import SEED
from builders.heart import build_deal, careful, hasty, wins

HASHES = {
    Level.EASY: "4d99af9a0d07dc1e",
    Level.MEDIUM: "e77648828fbf5ae3",
    Level.HARD: "d2a44d2f590efcb2",
}


@pytest.mark.parametrize("level", HASHES)
def test_every_deal_is_a_whole_deck_that_is_won_by_its_line(level):
    catalogue = Catalogue(HEART_TO_HEART, level)
    assert sha256(catalogue.path.read_bytes()).hexdigest()[:16] == HASHES[level]
    assert len({deal for deal, _ in catalogue}) == 150
    for deal, line in catalogue:
        assert sorted(deal.cards) == sorted(DECK)
        assert deal.replay(line).is_won


def test_the_builder_gives_the_shipped_deals():
    catalogue = Catalogue(HEART_TO_HEART, Level.EASY)
    assert all(build_deal(HEART_TO_HEART, Level.EASY, SEED, at) == catalogue[at] for at in range(3))


@pytest.mark.parametrize(
    ("level", "player", "least", "most"),
    [
        (Level.EASY, hasty, 0.9, 1),
        (Level.MEDIUM, hasty, 0.25, 0.5),
        (Level.MEDIUM, careful, 0.85, 1),
        (Level.HARD, careful, 0, 0.2),
    ],
)
def test_simple_players_feel_the_levels(level, player, least, most):
    dice, catalogue = Dice("measure"), Catalogue(HEART_TO_HEART, level)
    assert least <= fmean(wins(player, deal, dice) for deal, _ in catalogue) <= most
