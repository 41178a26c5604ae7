import pytest
from PySide6.QtCore import QRectF

from aiar_desktop import deal, solve
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS
from aiar_desktop.ui.look import look_of

GAMES = {rules.name: rules for rules in (ALL_IN_A_ROW, GOLF, BLACK_HOLE, TRI_PEAKS)}
SIZES = [(670, 400), (1240, 540), (1800, 900), (700, 1500), (663, 500), (780, 840), (570, 540)]


def layout_of(game, size, ratio=1):
    return look_of(game.start.rules).lay_out(Seen.of(game), QRectF(110, 30, *size)).snapped(ratio)


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", GAMES)
def test_columns_fit_never_overlap_and_lie_on_whole_pixels(name, size, ratio):
    layout = layout_of(Game((deal(name, 1),)), size, ratio)
    columns = [
        layout.rect(pile, 0).united(layout.rect(pile)) for pile in layout.piles if pile[0] == "c"
    ]
    rects = [*columns, *layout.places.values()]
    for index, rect in enumerate(rects):
        assert layout.area.contains(rect)
        covered = [at for at, covers in enumerate(GAMES[name].covers) if index in covers]
        touched = [at for at, other in enumerate(rects[:index]) if rect.intersects(other)]
        assert set(covered) <= set(touched) if covered else not touched
    for rect in columns:
        assert rect.x() * ratio == pytest.approx(round(rect.x() * ratio))


@pytest.mark.parametrize("name", GAMES)
def test_the_pile_stays_on_its_tray_however_long_it_grows(name):
    start = deal(name, 1, level="easy")
    game = Game.from_moves(start, solve(start).moves)
    for size in SIZES:
        for played in range(game.played + 1):
            layout = layout_of(game.at(played), size)
            cards = (layout.rect("pile", height) for height in range(len(layout.piles["pile"])))
            assert all(map(layout.places["pile"].contains, cards))


@pytest.mark.parametrize("size", [(663, 460), (780, 800)], ids=["narrow", "tall"])
@pytest.mark.parametrize("name", GAMES)
def test_the_cards_spread_over_a_narrow_or_a_tall_table(name, size):
    layout = layout_of(Game((deal(name, 1),)), size)
    used = layout.places["pile"]
    for pile, corners in layout.piles.items():
        for height in range(len(corners)):
            used = used.united(layout.rect(pile, height))
    assert used.width() * used.height() > 0.6 * size[0] * size[1]
    assert layout.card_width >= 60
