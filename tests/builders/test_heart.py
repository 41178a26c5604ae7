from hashlib import sha256
from statistics import fmean

import pytest

from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.heart.rules import HEART_TO_HEART
from aiar_desktop.levels.catalogue import Catalogue, newest_catalogue
from aiar_desktop.levels.level import Level
from builders.catalogue import SEED
from builders.heart import build_deal, careful, hasty, real_choices, wins

HASHES = {
    (Level.EASY, 1): "4d99af9a0d07dc1e",
    (Level.EASY, 2): "b3a61986de0865f5",
    (Level.MEDIUM, 1): "e77648828fbf5ae3",
    (Level.HARD, 1): "d2a44d2f590efcb2",
}


@pytest.mark.parametrize(("level", "edition"), HASHES)
def test_every_deal_is_a_whole_deck_that_is_won_by_its_line(level, edition):
    catalogue = Catalogue(HEART_TO_HEART, level, edition)
    assert sha256(catalogue.path.read_bytes()).hexdigest()[:16] == HASHES[level, edition]
    assert len({deal for deal, _ in catalogue}) == 150
    for deal, line in catalogue:
        assert sorted(deal.cards) == sorted(DECK)
        assert deal.replay(line).is_won


def test_the_builder_gives_the_shipped_deals():
    for level in (Level.EASY, Level.MEDIUM):
        shipped = newest_catalogue(HEART_TO_HEART, level)[3]
        assert build_deal(HEART_TO_HEART, level, SEED, 3) == shipped


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
def test_every_level_has_real_choices(level):
    dice = Dice("measure")
    choices = [real_choices(deal, dice) for deal, _ in newest_catalogue(HEART_TO_HEART, level)]
    assert fmean(choices) >= 1.4
    assert fmean(map(bool, choices)) >= 0.9


@pytest.mark.parametrize(
    ("level", "player", "least", "most"),
    [
        (Level.EASY, hasty, 0.65, 0.9),
        (Level.EASY, careful, 0.95, 1),
        (Level.MEDIUM, hasty, 0.25, 0.5),
        (Level.MEDIUM, careful, 0.85, 1),
        (Level.HARD, careful, 0, 0.2),
    ],
)
def test_simple_players_feel_the_levels(level, player, least, most):
    dice, catalogue = Dice("measure"), newest_catalogue(HEART_TO_HEART, level)
    assert least <= fmean(wins(player, deal, dice) for deal, _ in catalogue) <= most
