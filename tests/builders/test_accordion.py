from hashlib import sha256
from statistics import fmean

import pytest

from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.accordion.rules import ACCORDION
from aiar_desktop.levels.catalogue import Catalogue, newest_catalogue
from aiar_desktop.levels.level import Level
from builders.accordion import players
from builders.accordion.annealing import looks_dealt
from tests.support.accordion import fewest_piles, short_snakes

HASHES = {
    (Level.EASY, 1): "2428f3c21c5d7195",
    (Level.MEDIUM, 1): "fefccf6553809a0f",
    (Level.MEDIUM, 2): "4bc6d33a475c91d9",
    (Level.HARD, 1): "1b9e5c17dc290547",
}


def looks_shuffled(deal):
    return looks_dealt.py_func(players.Table.of(deal, Dice()).cards)


@pytest.mark.parametrize(("level", "edition"), HASHES)
def test_every_deal_is_a_whole_deck_that_looks_dealt_and_is_won_by_its_line(level, edition):
    catalogue = Catalogue(ACCORDION, level, edition)
    assert sha256(catalogue.path.read_bytes()).hexdigest()[:16] == HASHES[level, edition]
    assert len({deal for deal, _ in catalogue}) == 100
    for deal, line in catalogue:
        assert sorted(deal.tops) == sorted(DECK)
        assert looks_shuffled(deal)
        assert deal.replay(line).is_won


def test_most_shuffles_look_dealt_and_a_sorted_deck_does_not():
    assert fmean(looks_shuffled(ACCORDION.shuffled(Dice(n))) for n in range(200)) > 0.8
    assert not looks_shuffled(ACCORDION.lay_out(DECK))
    assert not looks_shuffled(ACCORDION.lay_out(sorted(DECK)))


@pytest.mark.parametrize("player", players.PLAYERS)
def test_a_compiled_player_with_take_backs_enough_gets_as_far_as_the_engine_allows(player):
    for position in short_snakes(100, most=8):
        table = players.Table.of(position, Dice())
        reached = players.fewest_piles(table, players.set_out(table), player, 10**6)
        assert reached == fewest_piles(position)


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [(Level.EASY, 0.75, 1), (Level.MEDIUM, 0.2, 0.45), (Level.HARD, 0, 0.002)],
)
def test_a_simple_player_who_undoes_feels_the_levels(level, least, most):
    dice, catalogue = Dice("measure"), newest_catalogue(ACCORDION, level)
    wins = fmean(players.win_rate(players.STEADY, deal, 30, dice) for deal, _ in catalogue)
    assert least <= wins <= most
