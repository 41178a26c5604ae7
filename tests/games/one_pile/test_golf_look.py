from aiar_desktop.engine.game import Game
from aiar_desktop.games.one_pile.rank_counts import rank_counts
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.games.one_pile.view import PileView
from tests.support.boards import board, moves


def test_the_tracker_tells_unseen_cards_from_played_ones():
    start = board("7H 6S / 6D", "5S", "6C KD QD JD", GOLF)
    game, sixes = Game.from_moves(start, moves("6S draw")), []
    for played in range(3):
        counts = rank_counts(PileView.of(game.at(played)))
        sixes += [(each.on_table, each.unseen) for each in counts if each.rank == 6]
    assert sixes == [(2, 2), (1, 2), (1, 1)]
