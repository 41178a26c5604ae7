from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.ui.look import look_of
from tests.support.boards import board, moves


def test_the_tracker_tells_unseen_cards_from_played_ones():
    start = board("7H 6S / 6D", "5S", "6C KD QD JD", GOLF)
    game, sixes = Game.from_moves(start, moves("6S draw")), []
    for played in range(3):
        counts = look_of(GOLF).rank_counts(Seen.of(game.at(played)))
        sixes += [(each.on_table, each.unseen) for each in counts if each.rank == 6]
    assert sixes == [(2, 2), (1, 2), (1, 1)]
