from collections import Counter
from itertools import pairwise

import pytest

from aiar_desktop import odds
from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import DRAW
from aiar_desktop.games.heart.coach import HeartCoach
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.choose import solve, solver_for
from aiar_desktop.solver.review import Merit, judge, verdict_on
from tests.support.boards import moves
from tests.support.heart import TRAP, careless, fewest_left, heart, shuffle, small

COACH = HeartCoach()
WINNABLE = [deal for deal in map(shuffle, range(300)) if solve(deal).winnable]
GAMES = [careless(deal, seed) for seed, deal in enumerate(WINNABLE[:50])]


def words(remarks):
    return " ".join(str(remark.text) for remark in remarks)


def why_good(position):
    return words(COACH.why_good(position, solve(position), solver_for(position)))


def test_the_solver_and_the_reasons_agree_with_exhaustive_search():
    kinds = Counter()
    for position in map(small, range(120)):
        fewest, solution = fewest_left(position), solve(position)
        assert solution.winnable == position.replay(solution.moves).is_won == (fewest == 0)
        furthest = COACH.furthest(position, solver_for(position))
        assert position.replay(furthest.moves).cards_left == len(furthest.stuck) == fewest
        reason = COACH.plain_reason(position)
        assert fewest or not reason
        kinds[reason.kind if reason else solution.winnable] += 1
    assert kinds.keys() >= {True, "no-partner", "stacked"}


def test_about_28_shuffles_in_100_can_be_won():
    assert 0.22 < len(WINNABLE) / 300 < 0.34


def test_hints_alone_win_and_never_draw_past_a_pair_that_wins():
    for deal in WINNABLE[:6]:
        solver, position = solver_for(deal), deal
        for move in solve(deal).moves:
            assert solver.solve(position).moves[0] == move
            if move is DRAW:
                pairs = [each for each in position.legal_moves if each is not DRAW]
                assert not any(solver.finds_win(position.play(pair)) for pair in pairs)
            position = position.play(move)
        assert position.is_won


def test_the_coach_names_the_rank_that_was_paired_wrongly_and_explains_every_dead_end():
    lost = 0
    for game in GAMES:
        if fatal := verdict_on(game, solver_for(game.start)).fatal:
            lost += 1
            ranks = rank_name(game.moves[fatal - 1].card.rank, plural=True)
            assert str(ranks) in words(COACH.plain_reason(game.positions[fatal]).steps)
            assert COACH.plain_reason(game.position)
    assert lost > 10


def test_no_reason_is_given_against_a_position_that_can_be_won():
    kinds = set()
    for game in GAMES:
        solver = solver_for(game.start)
        for position in {each.heart: each for each in game.positions}.values():
            if reason := COACH.plain_reason(position):
                assert not solver.finds_win(position)
                kinds.add(reason.kind)
    assert kinds == {"stacked", "deadlock"}


@pytest.mark.parametrize(
    ("position", "text", "cards"),
    [
        (heart("7C 2C", stock="2D"), "odd number of Sevens", "7C"),
        (
            TRAP.replay(moves("draw draw 7D-7S")),
            "last two Sevens must pair with each other, but the Seven of Clubs lies under the "
            "Seven of Hearts",
            "7C 7H",
        ),
        (heart("7C - - - 7D 2C - - - - 7H", stock="7S 2D"), "Three Sevens", "7C 7D 7H"),
        (heart("7C - - - 7D 7S - - - - 7H"), "Three Sevens", "7C 7S 7H"),
        (heart("5C - - 9C 9D - - - - 5D"), "Five of Diamonds needs the Five of", "5C 9C 9D 5D"),
    ],
)
def test_a_reason_names_and_lights_its_cards(position, text, cards):
    reason = COACH.plain_reason(position)
    assert text in words(reason.steps)
    assert set(reason.cards) == set(moves(cards))


def test_a_hint_says_why_its_pair_is_safe_and_counts_no_draws():
    assert why_good(heart("7C", stock="2D 3D 7S")) == (
        "It is safe: that leaves no Sevens in the heart."
    )
    assert why_good(TRAP) == "It is safe: the Seven of Clubs still has a spare."


def test_a_review_neither_blames_nor_praises_a_draw():
    declined = 0
    for game in GAMES[:25]:
        solver = solver_for(game.start)
        for position, after in pairwise(game.positions):
            if len(position.legal_moves) > 1 and position.heart == after.heart:
                step = judge(position, DRAW, solver)
                assert step.merit in (Merit.SAFE, None)
                declined += [*step.outlooks.values()].count(Outlook.WINNABLE) == 1
    assert declined


def test_there_are_no_odds():
    with pytest.raises(ValueError, match="no hidden cards that matter"):
        odds(TRAP)
