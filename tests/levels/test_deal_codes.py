from dataclasses import replace
from itertools import product

import pytest

from aiar_desktop import deal
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF, TRI_PEAKS
from aiar_desktop.levels.catalogue import levels_of, newest_catalogue
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level


@pytest.mark.parametrize(
    "text", ["black-hole-easy-12", "Try Black Hole – Easy #12!", "BLACK_HOLE easy 012"]
)
def test_a_deal_code_is_found_as_people_pass_it_on(text):
    assert str(DealCode.find_in(text)) == "black-hole-easy-12"


@pytest.mark.parametrize(
    ("rules", "level"), [*product([GOLF], Level), *product([TRI_PEAKS], list(Level)[1:])]
)
def test_a_chosen_variant_is_in_the_code_and_keeps_the_cards(rules, level):
    for number in range(40, 46):
        code = DealCode(rules.with_variant("wrap"), level, number)
        assert str(code) == f"{rules.name}-wrap-{level}-{number}"
        assert DealCode.find_in(f"Try {rules.title} wrap {level} #{number}") == code
        wrapped, usual = (deal(rules.name, number, level=level, variant=v) for v in ("wrap", ""))
        assert wrapped == code.deal()
        assert (wrapped.rules.wraps, usual.rules.wraps) == (True, False)
        assert wrapped.cards == usual.cards


def test_a_variant_that_the_level_sets_is_not_written():
    easy = DealCode(TRI_PEAKS, Level.EASY, 7)
    assert easy.rules.wraps
    assert str(easy) == "tri-peaks-easy-7"
    assert DealCode.find_in("tri-peaks-wrap-easy-7") == easy
    assert not DealCode(TRI_PEAKS, Level.HARD, 7).rules.wraps


def test_a_variant_that_the_game_lacks_is_refused():
    with pytest.raises(ValueError, match="has no variant 'wrap'"):
        DealCode.find_in("black-hole-wrap-hard-7")
    with pytest.raises(ValueError, match="has no variant 'wrap'"):
        deal("black-hole", 7, variant="wrap")


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_fresh_deals_have_short_numbers(rules):
    assert Level(rules.first_level) in levels_of(rules)
    for level in levels_of(rules):
        digits = {len(str(DealCode.fresh(rules, level).number)) for _ in range(50)}
        assert digits == {5 if level is Level.RANDOM else 4}


def test_a_player_meets_every_base_deal_of_a_step_before_any_comes_again():
    bases, met = newest_catalogue(GOLF, Level.MEDIUM).bases_on(3), []
    for _ in bases:
        met.append(DealCode.fresh(GOLF, Level.MEDIUM, 3, met).base)
    assert sorted(met) == bases
    assert DealCode.fresh(GOLF, Level.MEDIUM, 3, met).base == met[0]


def test_a_game_without_catalogues_offers_shuffles_alone():
    bare = replace(GOLF, name="bare")
    assert (levels_of(bare), levels_of(GOLF)) == ([Level.RANDOM], list(Level))
    assert DealCode.fresh(bare, Level.RANDOM).deal().cards_left == 35
    with pytest.raises(ValueError, match="does not have this level"):
        DealCode.fresh(bare, Level.EASY)
