"""The solver for All in a Row and Black Hole, whose whole game is one chain."""

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import ACE
from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.solver.chain.memory import Proved
from aiar_desktop.games.one_pile.solver.chain.race import TooLargeError, find_chain
from aiar_desktop.games.one_pile.solver.chain.table import ChainTable
from aiar_desktop.solver.answers import Outlook, Solution, Solver


class ChainSolver(Solver):
    """Searches only for what is not proved already."""

    def __init__(self, start: PilePosition) -> None:
        self._cards = start.table_cards
        self._place_of = {card: place for place, card in enumerate(self._cards)}
        columns = [[card.rank - ACE for card in column] for column in start.columns]
        self._proved = Proved(ChainTable(columns))

    def solve(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Solution:
        line = self._winning_line(position, checkpoint)
        return Solution(
            Outlook(line is not None), tuple(self._cards[place] for place in line or ())
        )

    def outlook(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Outlook:
        return Outlook(self._winning_line(position, checkpoint) is not None)

    def _winning_line(self, position: PilePosition, checkpoint: Checkpoint) -> list[int] | None:
        if position.is_won:
            return []
        if known := self._locate(position):
            tally, table = known
            if table in self._proved.won.get(tally, ()):
                return self._proved.line_from(tally, table)
            if table in self._proved.lost.get(tally, ()):
                return None
        elif position.top:
            return None
        line = self._search(position, checkpoint)
        if line is None and known:
            self._proved.add_lost({tally: {table}})
        elif line and known:
            self._proved.add_won(tally, table, line)
        elif line and (opened := self._locate(position.play(self._cards[line[0]]))):
            self._proved.add_won(*opened, line[1:])
        return line

    def _locate(self, position: PilePosition) -> tuple[int, int] | None:
        """The position's tally and table; None with an empty pile, or if the counts alone lose."""
        if position.top is None:
            return None
        layout, heights = self._proved.layout, _heights(position)
        tally = ring.tally_of(layout.counts(heights), position.top.rank - ACE)
        return None if tally is None else (tally, layout.table(heights))

    def _search(self, position: PilePosition, checkpoint: Checkpoint) -> list[int] | None:
        top = position.top.rank - ACE if position.top else None
        try:
            return find_chain(self._proved, _heights(position), top, checkpoint)
        except TooLargeError:
            pass  # leaving the handler frees the searches
        for card in position.playable:
            rest = self._winning_line(position.play(card), checkpoint)
            if rest is not None:
                return [self._place_of[card], *rest]
        return None


def _heights(position: PilePosition) -> list[int]:
    return [len(column) for column in position.columns]
