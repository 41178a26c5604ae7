"""Finding a puzzle among the positions from which a plain shuffle can still be won."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple, cast

from aiar_desktop.engine.cards import ACE
from aiar_desktop.engine.deals import LAST_DEAL
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.puzzles.catalogue import FILES, Label, Puzzle
from aiar_desktop.puzzles.themes import Theme
from aiar_desktop.solver.choose import solver_for
from builders.puzzles.endgame import Endgame, moves, winning_moves
from builders.puzzles.ideas import plausible_moves, theme_of
from builders.puzzles.raters import rating_of
from builders.winning_line import first_winning_line

_THEMES = (Theme.EQUAL, Theme.DIG, Theme.LAST, Theme.BURIED)
_SEARCHED_FROM, _FEWEST_CARDS = 34, 8
"""Cards on the table."""


class _Shape(NamedTuple):
    plausible_moves: int
    most_cards: int


_SHAPES = (_Shape(2, 16), _Shape(3, 22), _Shape(3, 26), _Shape(3, 26), _Shape(3, 26))
"""A few are small and narrow, so that a beginner meets each theme too."""


def build_puzzle(seed: str, index: int) -> str:
    """A line of the file. The same arguments always give the same puzzle."""
    dice = Dice("puzzle", seed, index)
    theme, shape = _THEMES[index % len(_THEMES)], _SHAPES[index % len(_SHAPES)]
    while True:
        code = DealCode(ALL_IN_A_ROW, Level.RANDOM, 1 + dice.below(LAST_DEAL))
        if str(code) in _used_deals():
            continue
        deal = cast("PilePosition", code.deal())
        fitting = [
            game
            for game in _winnable_endgames(deal)
            if game.cards_left <= shape.most_cards
            and len(winning_moves(game)) == 1
            and len(plausible_moves(game)) >= shape.plausible_moves
            and theme_of(game) is theme
        ]
        if fitting:
            position = _on_the_table(deal, min(fitting, key=lambda game: game.cards_left))
            row = {
                "top": str(position.top),
                "columns": [" ".join(map(str, column)) for column in position.columns],
                "line": " ".join(map(str, first_winning_line(position))),
                **label_of(position)._asdict(),
                "source": str(code),
            }
            return json.dumps(row)


def as_released() -> list[Puzzle]:
    """Every puzzle, with the rating and the theme that it was released with."""
    return [Puzzle.from_json(row) for file in FILES for row in file.read_text("ascii").splitlines()]


@cache
def _used_deals() -> set[str]:
    """A second puzzle from one of the first file's deals would be too like the first."""
    return {Puzzle.from_json(row).source for row in FILES[0].read_text("ascii").splitlines()}


def label_of(position: Position) -> Label:
    game = Endgame.of(cast("PilePosition", position))
    return Label(rating_of(game), theme_of(game) or "")


def _winnable_endgames(position: PilePosition) -> Iterator[Endgame]:
    """All that can follow once the leftmost winning moves have cleared part of the table."""
    solver = solver_for(position)
    if not solver.finds_win(position):
        return
    while position.cards_left > _SEARCHED_FROM:
        position = next(filter(solver.finds_win, map(position.play, position.legal_moves)))
    games = [Endgame.of(position)]
    while games[0].cards_left >= _FEWEST_CARDS:
        yield from games
        games = sorted({moves(game)[move] for game in games for move in winning_moves(game)})


def _on_the_table(deal: PilePosition, game: Endgame) -> PilePosition:
    pairs = list(zip(deal.columns, game.columns, strict=True))
    played = [column[len(left)] for column, left in pairs if len(left) < len(column)]
    top = next(card for card in played if card.rank - ACE == game.top)
    return replace(deal, columns=tuple(column[: len(left)] for column, left in pairs), top=top)
