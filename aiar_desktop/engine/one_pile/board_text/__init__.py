"""The board text of the one-pile games, which black-hole-solve and PySolFC share."""

from aiar_desktop.engine.one_pile.board_text.format import PileFormat

FORMAT = PileFormat()
