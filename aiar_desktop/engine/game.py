"""A game: a deal, the moves made on it, and the moves that Redo would make."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.position import IllegalMoveError, Pile, Position


@dataclass(frozen=True)
class Game:
    """Immutable: every method returns the game as it is afterwards."""

    positions: tuple[Position, ...]
    """The deal, then the position after each move of `line`."""
    line: tuple[Move, ...] = ()
    """The moves made, followed by those undone."""
    played: int = 0
    restarted_from: int = 0
    """Straight after Restart, how many moves it took back; Undo returns there."""
    steps_began: frozenset[int] = field(default=frozenset(), compare=False)
    """Where the player's steps began, so that a draw made by hand is undone by itself.

    It is not stored: in a game that was opened again, draws go with the move that they led to.
    """

    @classmethod
    def from_moves(cls, start: Position, moves: Iterable[Move] = ()) -> Self:
        position, positions, line = start, [start], []
        for number, move in enumerate(moves, 1):
            line.append(position.as_listed(move))
            try:
                position = position.play(line[-1])
            except IllegalMoveError as error:
                raise IllegalMoveError(f"move {number}: {error}") from None
            positions.append(position)
        return cls(tuple(positions), tuple(line), len(line))

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[self.played]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.line[: self.played]

    @property
    def redo_moves(self) -> tuple[Move, ...]:
        return self.line[self.played :]

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.position.piles(self.positions[: self.played])

    @property
    def can_redo(self) -> bool:
        return self.played < len(self.line)

    def play(self, move: Move) -> Self:
        """Make a move. Making the one that Redo would make keeps the rest of the redo tail."""
        move = self.position.as_listed(move)
        if self.redo_moves[:1] == (move,):
            return self.at(self.played + 1)
        positions = (*self.positions[: self.played + 1], self.position.play(move))
        return type(self)(positions, (*self.moves, move), self.played + 1)

    def play_step(self, move: Move) -> Self:
        """Make a move with any draws that it needs first, as one step for Undo and Redo."""
        game = self
        for each in self.position.way_to(move) or (move,):
            game = game.play(each)
        earlier = (began for began in self.steps_began if began < self.played)
        return replace(game, steps_began=frozenset((*earlier, self.played)))

    def at(self, played: int) -> Self:
        """The same game after that many moves of its line, or as near as there are."""
        return replace(self, played=max(0, min(played, len(self.line))), restarted_from=0)

    def undo(self) -> Self:
        stops = filter(self._ends_a_step, range(self.played - 1, 0, -1))
        return self.at(self.restarted_from or next(stops, 0))

    def redo(self) -> Self:
        stops = filter(self._ends_a_step, range(self.played + 1, len(self.line)))
        return self.at(next(stops, len(self.line)))

    def restart(self) -> Self:
        return replace(self, played=0, restarted_from=self.played or self.restarted_from)

    def without_redo(self) -> Self:
        return type(self)(self.positions[: self.played + 1], self.moves, self.played)

    def _ends_a_step(self, played: int) -> bool:
        before, move = self.positions[played - 1], self.line[played - 1]
        return before.commits(move) or played in self.steps_began
