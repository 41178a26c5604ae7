import hashlib
import json
from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest

from aiar_desktop import deal, solve, write_board
from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.deals import LAST_DEAL
from aiar_desktop.engine.dice import Dice
from aiar_desktop.files import resource
from aiar_desktop.games.one_pile.rules import (
    ALL_IN_A_ROW,
    BLACK_HOLE,
    GOLF,
    TRI_PEAKS,
    rank_symmetries,
)
from aiar_desktop.games.one_pile.traps import grade
from aiar_desktop.levels.catalogue import STEPS_FILE, Catalogue, newest_catalogue
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.ladder import STEPS
from aiar_desktop.levels.level import Level
from builders import catalogue as build_catalogue
from builders.one_pile.appearance import looks_shuffled, on_own_rank
from builders.one_pile.build import build_deal
from builders.one_pile.counting import DIGGING, STRONG
from builders.one_pile.judging import clears
from builders.one_pile.patterns import excess
from builders.one_pile.players import LOOSE, MODEL, TIPS, one_way_wins, win_rate

GAMES = [ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS]
LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
EVERY = build_catalogue.every_catalogue()
CATALOGUES = pytest.mark.parametrize("catalogue", [c for c in EVERY if c.rules in GAMES], ids=str)
CHAINS = pytest.mark.parametrize("rules", GAMES[:2], ids=lambda rules: rules.name)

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
    "2/all-in-a-row-hard.jsonl": "26c99e92b07a66af",
    "2/black-hole-hard.jsonl": "166a1492d99e8a6f",
    "2/golf-hard.jsonl": "a419391af93906a4",
    "2/tri-peaks-hard.jsonl": "303c693d430e8c16",
    "2/golf-medium.jsonl": "109a366c3dae6473",
    "3/tri-peaks-medium.jsonl": "6094b451aaac263b",
    "3/black-hole-medium.jsonl": "df374a659da5bd63",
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
    ("all-in-a-row", "hard2"): "14d8600c53c791d2",
    ("black-hole", "hard2"): "d059629505eb74c3",
    ("golf", "hard2"): "f9c76fe1b8743c1b",
    ("tri-peaks", "hard2"): "ddf5baa72db67f19",
    ("golf", "medium2"): "128d4e03582ecd75",
    ("tri-peaks", "medium3"): "2f051163bf64b7f6",
    ("black-hole", "medium3"): "b94d0eeced2187dd",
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
    annealed = catalogue.rules.is_one_chain and catalogue.level is not Level.HARD
    annealed &= (catalogue.level, catalogue.edition) != (Level.EASY, 1)
    for base in catalogue:
        assert sorted(base.deal.cards) == sorted(DECK)
        assert base.deal.replay(base.line).is_won
        assert looks_shuffled(base.deal, 12 if annealed else 7)
        assert not annealed or on_own_rank(base.deal) <= 4


@CHAINS
@pytest.mark.parametrize("level", LEVELS)
def test_no_annealed_deal_has_more_of_a_pattern_than_shuffles_have(rules, level):
    catalogue = newest_catalogue(rules, level)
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


@CHAINS
def test_hard_can_be_beaten_and_a_second_player_agrees_on_its_steps(rules):
    catalogue = newest_catalogue(rules, Level.HARD)
    assert len(catalogue) >= 200
    strong, digger = (
        [
            fmean(player.win_rate(catalogue[n].deal, 20, Dice(n)) for n in catalogue.bases_on(step))
            for step in STEPS
        ]
        for player in (STRONG, DIGGING)
    )
    assert 0.2 <= fmean(strong) <= 0.45
    assert (strong, digger) == (sorted(strong, reverse=True), sorted(digger, reverse=True))


@CHAINS
def test_hard_hides_many_more_traps_than_easy(rules):
    easy, hard = (
        [grade(newest_catalogue(rules, level)[n].deal, 2, "tests") for n in range(20)]
        for level in (Level.EASY, Level.HARD)
    )
    assert fmean(each.traps for each in hard) >= 3 * fmean(each.traps for each in easy)
    assert rules.fixed_starter or fmean(each.openings for each in hard) >= rules.columns / 2


@pytest.mark.parametrize("rules", GAMES[2:], ids=lambda rules: rules.name)
def test_with_a_stock_hard_yields_to_thought_and_not_to_the_tips(rules):
    deals = [base.deal for base in newest_catalogue(rules, Level.HARD)]
    # The fair hint itself is too slow here. This player is weaker, most of all in Golf.
    assert 0.15 <= clears(deals, 2, Dice(1)).mean() <= 0.45
    assert fmean(win_rate(TIPS, each, 2, Dice(1)) for each in deals) < 0.1


@pytest.mark.parametrize("catalogue", EVERY, ids=str)
def test_each_step_holds_a_fifth_of_the_deals(catalogue):
    assert [len(catalogue.bases_on(step)) for step in STEPS] == [len(catalogue) / 5] * 5


def test_released_steps_never_change():
    """The Daily Challenge's deals rest on them. A new edition may only add a line to the file."""
    assert digest(STEPS_FILE.read_bytes()) == "7c8b2bd23a738a4a"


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


def test_the_compiled_builder_makes_a_shipped_deal_again():
    shipped = newest_catalogue(ALL_IN_A_ROW, Level.EASY)[6]
    assert shipped != Catalogue(ALL_IN_A_ROW, Level.EASY, 2)[6]
    assert build_deal(ALL_IN_A_ROW, Level.EASY, build_catalogue.SEED, 6) == shipped


def test_the_builder_resumes_and_makes_the_shipped_deals_again(tmp_path):
    shipped = newest_catalogue(GOLF, Level.EASY).path.read_text().splitlines(keepends=True)
    file = tmp_path / "golf.jsonl"
    file.write_text(shipped[0])
    assert build_catalogue.main(["golf", "easy", str(file), "--size", "2"]) == 0
    assert file.read_text() == "".join(shipped[:2])


def test_measuring_steps_adds_those_that_are_missing_and_keeps_the_rest(tmp_path):
    steps, file = json.loads(STEPS_FILE.read_bytes()), tmp_path / "steps.json"
    steps["golf-easy"] = "kept"
    file.write_text(
        json.dumps({name: steps[name] for name in steps if name != "black-hole-medium"})
    )
    assert build_catalogue.main(["steps", str(file)]) == 0
    assert json.loads(file.read_bytes()) == steps
