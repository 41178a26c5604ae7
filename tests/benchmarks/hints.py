"""From a real press of H to the frame that shows the hint, at a move a second with mistakes."""

from itertools import count

from PySide6.QtCore import QObject, Signal

from aiar_desktop import deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.play import moves
from tests.benchmarks.common import scratch_profile, spread
from tests.benchmarks.in_window import Frames, deal_now, now, on_a_screen, play, started, wait
from tests.benchmarks.xlib import Display
from tests.support.boards import ONE_PILE_GAMES

HINTS_A_GAME = 90


class Answers(QObject):
    """Tells of a hint, but not of the notice that one is being thought about."""

    given = Signal()

    def __init__(self, controller):
        super().__init__(controller)
        controller.changed.connect(self._changed)

    def _changed(self, transition):
        if transition.helped:
            self.given.emit()


def hint_times(desktop, display, game, latest):
    """The key comes up to `latest` ms after each move. One move in five is made at random."""
    frames, answers, dice = Frames(desktop), Answers(desktop.controller), Dice(game)
    numbers = count(1)
    for turn in range(HINTS_A_GAME):
        began, state = now(), desktop.controller.state
        if turn % 30 == 0:
            deal_now(desktop, deal(game, next(numbers), level="hard"))
        elif not state.solution.winnable:
            desktop.controller.run(moves.undo)
        elif dice.below(5):
            play(desktop, state.advice.move)
        else:
            play(desktop, dice.choice(state.position.legal_moves))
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
            times = [time for name in ONE_PILE_GAMES for time in hint_times(app, x11, name, delay)]
            print(f"H {when}: {spread(times)}")
