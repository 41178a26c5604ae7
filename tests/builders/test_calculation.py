from datetime import date
from hashlib import sha256
from random import Random
from statistics import fmean

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.cards import DECK
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.levels.catalogue import Catalogue, newest_catalogue
from aiar_desktop.levels.level import Level
from builders.calculation import build_deal, cards_left_by_tips
from builders.catalogue import SEED

# Promises to players: these never change.
HASHES = {
    (Level.EASY, 1): "9e0393a5b11ede5f",
    (Level.MEDIUM, 1): "a7433bad7ba92296",
    (Level.MEDIUM, 2): "d9e507b9b20204fa",
    (Level.HARD, 1): "597351a4f894a301",
}


def first_cards(position):
    return " ".join(map(str, position.cards[:10]))


def test_a_number_or_a_date_means_the_same_deal_for_ever():
    daily = daily_deal(CALCULATION, date(2028, 2, 29))
    assert first_cards(deal("calculation", 1)) == "AD 2C 3H 4S 3S TS 4D QS 9C JH"
    assert first_cards(deal("calculation", 1, level="easy")) == "AH 2D 3D 4D 3S 6D 6S 4S 9S 7C"
    assert first_cards(daily) == "AD 2H 3S 4C 2S 6S 6D TC KH TD"
    assert solve(daily).winnable


@pytest.mark.parametrize(("level", "edition"), HASHES)
def test_every_deal_is_a_whole_deck_and_is_won_by_its_line(level, edition):
    catalogue = Catalogue(CALCULATION, level, edition)
    assert sha256(catalogue.path.read_bytes()).hexdigest()[:16] == HASHES[level, edition]
    assert len({start for start, _ in catalogue}) == len(catalogue) >= 100
    for start, line in catalogue:
        assert sorted(start.cards) == sorted(DECK)
        assert start.replay(line).is_won


def test_the_builder_gives_the_shipped_deal():
    shipped = newest_catalogue(CALCULATION, Level.MEDIUM)[3]
    assert build_deal(CALCULATION, Level.MEDIUM, SEED, 3).deal == shipped.deal


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [(Level.EASY, 0.75, 1), (Level.MEDIUM, 0.25, 0.5), (Level.HARD, 0, 0.02)],
)
def test_a_player_who_follows_the_tips_feels_the_levels(level, least, most):
    luck = Random("test")
    won = (not cards_left_by_tips(start, luck) for start, _ in newest_catalogue(CALCULATION, level))
    assert least <= fmean(won) <= most
