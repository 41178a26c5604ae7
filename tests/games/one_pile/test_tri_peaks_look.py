from itertools import pairwise

from aiar_desktop import DRAW, deal, solve
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.run_score import run_score
from aiar_desktop.ui.table.shower import Shower

START = deal("tri-peaks", 1, level="easy")
PEAKS = [column[0] for column in START.columns[:3]]


def test_a_run_counts_up_the_peaks_earn_15_15_and_30_and_a_draw_costs_5():
    game = Game.from_moves(START, solve(START).moves)
    scores = [run_score(Seen.of(game.at(played))) for played in range(game.played + 1)]
    run, peak_points = 0, [15, 15, 30]
    for move, (before, after) in zip(game.moves, pairwise(scores), strict=True):
        run = 0 if move is DRAW else run + 1
        assert after - before == (run or -min(5, before)) + (
            peak_points.pop(0) if move in PEAKS else 0
        )
    assert (scores[0], peak_points) == (0, [])
    assert DRAW in game.moves


def test_draws_leave_no_debt_in_the_run_score():
    game = Game.from_moves(START, [DRAW])
    while game.position.legal_moves == (DRAW,):
        game = game.play(DRAW)
    card = next(move for move in game.position.legal_moves if move is not DRAW)
    assert [run_score(Seen.of(each)) for each in (game, game.play(card))] == [0, 1]


def test_runs_and_peaks_are_cheered_and_the_cheers_clear_themselves_away(player):
    player.deal(START)
    player.assert_table_is_right()
    items, run = len(player.scene.items()), 0
    for move in solve(START).moves[:-1]:
        player.heard.clear()
        player.click(move)
        run = 0 if move is DRAW else run + 1
        said = " ".join(player.heard)
        assert ("Peak! +" in said) == (move in PEAKS)
        assert (f"Run of {run} +{run}" in said) == (run > 1 and move not in PEAKS)
    assert player.scene.findChildren(Shower)
    score = run_score(Seen.of(player.game))
    assert f"Run score {score}" in player.play_screen.shown.status.counts
    player.wait_until(lambda: len(player.scene.items()) <= items)
