"""From a real press of H to the frame that shows the hint, at a move a second with mistakes."""

from itertools import count

from PySide6.QtCore import QObject, Signal

from aiar_desktop import deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import GAMES
from aiar_desktop.model.coach import Kind
from tests.benchmarks.common import scratch_profile, spread
from tests.benchmarks.in_window import Frames, now, on_a_screen, started, wait
from tests.benchmarks.xlib import Display

HINTS_A_GAME = 90


class Answers(QObject):
    """Tells of a hint, but not of the notice that one is being thought about."""

    given = Signal()

    def __init__(self, coach):
        super().__init__(coach)
        self._coach = coach
        coach.changed.connect(self._changed)

    def _changed(self):
        if self._coach.advice and self._coach.advice.kind is not Kind.THINKING:
            self.given.emit()


def hint_times(desktop, display, game, latest):
    """The key comes up to `latest` ms after each move. One move in five is made at random."""
    frames, answers, dice = Frames(desktop), Answers(desktop.coach), Dice(game)
    table, coach, numbers = desktop.controller.table, desktop.coach, count(1)
    for turn in range(HINTS_A_GAME):
        began = now()
        if turn % 30 == 0:
            desktop.controller.deal(deal(game, next(numbers), level="hard"))
        elif not coach.adviser.solution.winnable:
            table.undo()
        elif dice.below(5):
            table.play(coach.advice.move)
        else:
            table.play(dice.choice(table.position.legal_moves))
        wait(latest * dice.fraction())
        yield frames.until_painted(lambda: display.press("h"), answers.given)
        wait(max(0, began + 1000 - now()))


if __name__ == "__main__":
    with (
        on_a_screen() as screen,
        Display(screen.display) as x11,
        scratch_profile() as profile,
        started(profile) as app,
    ):
        for when, delay in (("at a random moment", 950), ("at once", 0)):
            times = [time for name in GAMES for time in hint_times(app, x11, name, delay)]
            print(f"H {when}: {spread(times)}")
