import hashlib
from collections import Counter
from dataclasses import replace
from itertools import combinations
from statistics import fmean

import pytest

from aiar_desktop import deal, solve, write_board
from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.deals import LAST_DEAL
from aiar_desktop.engine.dice import Dice
from aiar_desktop.files import resource
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.disguise import rank_symmetries
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS
from aiar_desktop.games.one_pile.traps import grade
from aiar_desktop.levels.catalogue import Catalogue, newest_catalogue
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from builders import catalogue as build_catalogue
from builders.one_pile.appearance import looks_shuffled, on_own_rank
from builders.one_pile.build import RECIPES, build_deal
from builders.one_pile.gentlest import likeness
from builders.one_pile.patterns import excess
from builders.one_pile.players import LOOSE, MODEL, one_way_wins, win_rate

NEWEST = [newest_catalogue(RULES[game], level) for game, level in RECIPES]
EVERY = [replace(each, edition=n) for each in NEWEST for n in range(1, each.edition + 1)]
CATALOGUES = pytest.mark.parametrize("catalogue", sorted(EVERY, key=str), ids=str)
GAMES = [RULES[game] for game in dict.fromkeys(game for game, _ in RECIPES)]
LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)

# These are promises to players. A new catalogue adds lines here, and never changes one.
RELEASED_FILES = {
    "1/all-in-a-row-easy.jsonl": "99f6f37de5a2677f",
    "1/all-in-a-row-hard.jsonl": "514592d38510523f",
    "1/black-hole-easy.jsonl": "7d7775d214eb95b8",
    "1/black-hole-hard.jsonl": "f3fcad52f15abc9f",
    "1/golf-easy.jsonl": "7c3d0c682f987cb0",
    "1/golf-hard.jsonl": "2b8487fdd91528e6",
    "1/all-in-a-row-medium.jsonl": "813ab4ec26dc50a0",
    "1/black-hole-medium.jsonl": "273ed6f175bdbecf",
    "1/golf-medium.jsonl": "66889a24998ba5fe",
    "1/tri-peaks-easy.jsonl": "5cef83968b07c56d",
    "1/tri-peaks-hard.jsonl": "3fad3618de306c45",
    "1/tri-peaks-medium.jsonl": "cc65cc14e1b001ef",
    "2/all-in-a-row-easy.jsonl": "030d08ae549ff859",
    "2/black-hole-easy.jsonl": "322d8743de09ed0e",
    "2/all-in-a-row-medium.jsonl": "a54b90852d2dc3f7",
    "2/black-hole-medium.jsonl": "de35dbf315e1c878",
    "2/tri-peaks-medium.jsonl": "e88e8f1d7771e14a",
    "3/all-in-a-row-easy.jsonl": "4dc5b1b74ae24fd6",
    "3/black-hole-easy.jsonl": "90e1d16093acfc1e",
}
RELEASED_DEALS = {
    ("all-in-a-row", "easy"): "35933564458af471",
    ("all-in-a-row", "hard"): "523a9c2e30f773f0",
    ("all-in-a-row", "random"): "3541272f65f8e5e0",
    ("golf", "easy"): "22b7018f7df59be4",
    ("golf", "hard"): "e1d351a2bd9878f5",
    ("golf", "random"): "a550f5b77cbe9273",
    ("black-hole", "easy"): "fe12049170cdf88d",
    ("black-hole", "hard"): "ff36ddba62687dde",
    ("black-hole", "random"): "6410ae1230fb6451",
    ("all-in-a-row", "medium"): "39c45f1c656a7f6f",
    ("golf", "medium"): "348a64384dcd3111",
    ("black-hole", "medium"): "de1173bf897c625c",
    ("tri-peaks", "medium"): "ef3cdfcc1233660f",
    ("tri-peaks", "easy"): "e05007f526ed58dc",
    ("tri-peaks", "hard"): "a025783780c4c274",
    ("tri-peaks", "random"): "6a1dea4e5b7126da",
    ("all-in-a-row", "easy2"): "85f78e99697f0341",
    ("black-hole", "easy2"): "deac03a138f3567b",
    ("all-in-a-row", "medium2"): "1ec03be8807eee93",
    ("black-hole", "medium2"): "11c005ba0f5d10b0",
    ("tri-peaks", "medium2"): "b963356880e0a20f",
    ("all-in-a-row", "easy3"): "1f0b73aa744f1031",
    ("black-hole", "easy3"): "79b516fbb348026b",
}


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


@pytest.mark.parametrize("name", RELEASED_FILES)
def test_a_released_catalogue_never_changes(name):
    assert digest(resource("levels", name).read_bytes()) == RELEASED_FILES[name]


@pytest.mark.parametrize(("game", "level"), RELEASED_DEALS)
def test_a_level_and_number_mean_the_same_deal_for_ever(game, level):
    boards = "".join(
        write_board(DealCode.find_in(f"{game}-{level}-{n}").deal())
        for n in (1, 2, 201, 31_337, LAST_DEAL)
    )
    assert digest(boards.encode()) == RELEASED_DEALS[game, level]


def test_the_generator_is_splitmix64():
    dice = Dice()
    dice._state = 1234567
    assert [dice._next() for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_shuffles_put_a_card_anywhere_about_equally_often():
    places = Counter(deal("all-in-a-row", n).cards.index(DECK[0]) for n in range(1, 2601))
    assert sum((places[at] - 50) ** 2 / 50 for at in range(52)) < 88  # chi-squared, p = 0.001


@CATALOGUES
def test_every_shipped_deal_is_a_whole_deck_that_replays_to_a_win(catalogue):
    assert len(catalogue) >= 100
    assert catalogue.path.relative_to(resource("levels")).as_posix() in RELEASED_FILES
    annealed = RECIPES[catalogue.rules.name, catalogue.level].standard.annealed
    annealed &= (catalogue.level, catalogue.edition) != (Level.EASY, 1)
    for base in catalogue:
        assert sorted(base.deal.cards) == sorted(DECK)
        assert base.deal.replay(base.line).is_won
        assert looks_shuffled(base.deal, 12 if annealed else 7)
        assert not annealed or on_own_rank(base.deal) <= 4


@pytest.mark.parametrize("catalogue", NEWEST[:2] + NEWEST[3:5], ids=str)
def test_no_annealed_deal_has_more_of_a_pattern_than_shuffles_have(catalogue):
    assert RECIPES[catalogue.rules.name, catalogue.level].standard.annealed
    assert not any(excess(base.deal) for base in catalogue)
    assert fmean(one_way_wins(catalogue[n].deal) for n in range(8)) < 0.1


def test_all_in_a_rows_easy_is_no_template():
    def is_template(start):
        layers = [[card.rank for card in layer] for layer in zip(*start.columns, strict=True)]
        steps = Counter(
            (pair, (front - back) % 13)
            for pair, two in enumerate(combinations(layers, 2))
            for back, front in zip(*two, strict=True)
        )
        return max(steps.values()) > 6 or any(len(set(layer)) == 13 for layer in layers)

    template = DealCode.find_in("all-in-a-row-easy2-703087227").deal()
    assert is_template(template)
    assert excess(template)
    newest = newest_catalogue(ALL_IN_A_ROW, Level.EASY)
    assert len(newest) >= 200
    assert not any(is_template(base.deal) for base in newest)


@pytest.mark.parametrize("rules", [ALL_IN_A_ROW, BLACK_HOLE], ids=lambda rules: rules.name)
def test_the_first_easy_deals_differ_and_are_not_won_by_counting_one_way(rules):
    catalogue = newest_catalogue(rules, Level.EASY)
    first = [catalogue[base] for base in catalogue.gentlest()]
    assert max(likeness(*two) for two in combinations(first, 2)) <= 0.7
    assert max(one_way_wins(base.deal) for base in first) <= 0.05
    assert one_way_wins(Catalogue(ALL_IN_A_ROW, Level.EASY, 2)[26].deal) == 1


def test_tri_peaks_medium_is_a_step_easier_than_a_winnable_shuffle():
    shuffles = (deal("tri-peaks", n) for n in range(1, 31))
    winnable = [each for each in shuffles if solve(each).winnable]
    built = [newest_catalogue(TRI_PEAKS, Level.MEDIUM)[n].deal for n in range(30)]
    medium, random = (
        fmean(win_rate(MODEL, each, 10, Dice(1)) for each in deals) for deals in (built, winnable)
    )
    assert medium > random + 0.15


@CATALOGUES
def test_no_two_deals_share_even_half_their_columns_under_any_symmetry(catalogue):
    rules = catalogue.rules

    def columns(start, new):
        ranks = [tuple(new[card.rank] for card in column) for column in start.columns]
        return set(enumerate(ranks) if rules.covers else ranks)

    views = [[columns(base.deal, new) for new in rank_symmetries(rules)] for base in catalogue]
    shared = max(len(one[0] & view) for one, other in combinations(views, 2) for view in other)
    assert shared < rules.columns / 2


def test_the_symmetries_are_those_that_keep_the_rules():
    assert [len(rank_symmetries(rules)) for rules in GAMES] == [26, 2, 2, 2]


@CATALOGUES
def test_disguised_deals_differ_in_looks_and_can_be_won(catalogue):
    rules, level, edition = catalogue.rules, catalogue.level, catalogue.edition
    deals = [DealCode(rules, level, 3 + 200 * n, edition).deal() for n in range(8)]
    assert len(set(deals)) == len(deals)
    for each in deals:
        assert sorted(each.cards) == sorted(DECK)
        assert rules.fixed_starter in (None, each.top)
        assert solve(each).winnable


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_medium_lies_plainly_between_its_neighbours(rules):
    player = LOOSE if rules.is_one_chain else MODEL
    easy, medium, hard = (
        fmean(
            win_rate(player, newest_catalogue(rules, level)[n].deal, 10, Dice(n)) for n in range(30)
        )
        for level in LEVELS
    )
    assert easy - 0.25 > medium > hard + 0.1


def test_a_sample_of_all_in_a_rows_easy_graded_afresh_forgives():
    for number in (1001, 1077, 1200):
        graded = grade(DealCode(ALL_IN_A_ROW, Level.EASY, number, 3).deal(), 8, "tests")
        assert graded.openings >= 6
        assert graded.dead_openings <= 2
        assert graded.forgiven >= 0.4


@pytest.mark.parametrize("catalogue", NEWEST, ids=str)
def test_a_players_first_deals_are_the_gentlest(catalogue):
    met = []
    for _ in range(10):
        met.append(DealCode.fresh(catalogue.rules, catalogue.level, met).base)
    assert met == catalogue.gentlest()


def test_the_compiled_builder_makes_a_shipped_deal_again():
    shipped = newest_catalogue(ALL_IN_A_ROW, Level.EASY)[6]
    assert shipped != Catalogue(ALL_IN_A_ROW, Level.EASY, 2)[6]
    assert build_deal(ALL_IN_A_ROW, Level.EASY, build_catalogue.SEED, 6) == shipped


def test_the_builder_resumes_and_makes_the_shipped_deals_again(tmp_path):
    shipped = Catalogue(GOLF, Level.HARD).path.read_text().splitlines(keepends=True)
    file = tmp_path / "golf.jsonl"
    file.write_text(shipped[0])
    assert build_catalogue.main(["golf", "hard", str(file), "--size", "2"]) == 0
    assert file.read_text() == "".join(shipped[:2])
