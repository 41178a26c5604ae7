"""The fair hint and the fair review on a real screen. Run by `tests.benchmarks.odds window`."""

from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer

from aiar_desktop import deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.odds import choose
from aiar_desktop.play import moments, reviewing
from aiar_desktop.profile.record import Record
from tests.benchmarks.common import scratch_profile, spread
from tests.benchmarks.hints import Answers
from tests.benchmarks.in_window import Frames, deal_now, now, on_a_screen, play, started, wait
from tests.benchmarks.xlib import Display
from tests.support.boards import careless_game

DEALS = [(game, level) for game in ("golf", "tri-peaks") for level in ("random", "easy", "hard")]


def hint_times(desktop, display):
    """The key comes at once after each deal and move, so nothing has been worked out ahead."""
    frames, answers, dice = Frames(desktop), Answers(desktop.controller), Dice("odds")
    for game, level in DEALS:
        deal_now(desktop, deal(game, 1, level=level))
        while moves := desktop.controller.state.position.legal_moves:
            yield frames.until_painted(lambda: display.press("i"), answers.given)
            wait(250)
            play(desktop, desktop.controller.state.advice.move if dice.below(5) else moves[0])


def review_time(desktop, game, gaps):
    """Of a game from the history, of which nothing is known. `gaps` gets the window's turns."""
    controller, record = desktop.controller, Record(game).given_up()
    choose._kept.clear()
    loop, ticks = QEventLoop(), [now()]
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=4)
    timer.timeout.connect(lambda: ticks.append(now()))

    def changed(transition):
        if moments.account(transition.state, transition.state.game):
            loop.quit()

    controller.changed.connect(changed)
    controller.run(lambda state: reviewing.begin(state, record))
    wait(0)
    timer.start()
    loop.exec()
    controller.changed.disconnect(changed)
    gaps += [later - earlier for earlier, later in pairwise(ticks[1:])]
    return now() - ticks[0]


def measure():
    with (
        on_a_screen() as screen,
        Display(screen.display) as x11,
        scratch_profile() as profile,
        started(profile) as app,
    ):
        gaps = []
        print("fair hint:", spread(list(hint_times(app, x11))))
        played = [careless_game(deal(game, 2, level=level)) for game, level in DEALS]
        print("whole review:", spread([review_time(app, game, gaps) for game in played]))
        print("between the window's turns meanwhile, with a 4 ms timer:", spread(gaps))
