"""Pictures of the real window that show why fatal moves lose, for a reader to check by eye.

python -m tests.benchmarks.reason_pictures FOLDER COUNT SEED

The simulated player plays deals drawn at random from the newest Hard of All in a Row and Black
Hole. Each game that it loses gives one picture, with every step of Rewind's reason from the top
down. None is left out.
"""

import sys
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.play import coaching
from aiar_desktop.play.consequences import open_questions
from aiar_desktop.profile.settings import Speed
from aiar_desktop.ui.shell.actions import Do
from tests.benchmarks.coach import played_by_the_model
from tests.benchmarks.common import scratch_profile
from tests.benchmarks.in_window import deal_now, on_a_screen, play, started, wait

GAMES = ("all-in-a-row", "black-hole")
WINDOW = (1366, 730)


def lost_games(dice):
    for rules in cycle(RULES[name] for name in GAMES):
        code = DealCode(
            rules, Level.HARD, 1 + dice.below(10_000), newest_edition(rules, Level.HARD)
        )
        game = played_by_the_model(code.deal(), dice)
        if not game.position.is_won:
            yield code, game


def steps_shown(desktop, code, game):
    controller, onward = desktop.controller, desktop.window.do[Do.NEXT_PAGE]
    deal_now(desktop, code)
    for move in game.moves:
        play(desktop, move)
    controller.run(coaching.rewind)
    while open_questions(controller.state).awaited:
        wait(50)
    while True:
        wait(150)
        yield desktop.window.play_screen.grab()
        if not onward.isEnabled():
            return
        onward.trigger()


def joined(pictures):
    size = pictures[0].size()
    whole = QImage(size.width(), len(pictures) * size.height(), QImage.Format.Format_RGB32)
    with QPainter(whole) as painter:
        for at, picture in enumerate(pictures):
            painter.drawPixmap(0, at * size.height(), picture)
    return whole


def main(folder, count, seed):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with on_a_screen(), scratch_profile() as profile, started(profile) as desktop:
        desktop.controller.change_settings(speed=Speed.OFF, newcomer=False, told=" ".join(RULES))
        desktop.window.resize(*WINDOW)
        for number, (code, game) in enumerate(islice(lost_games(Dice(seed)), int(count)), 1):
            path = Path(folder, f"{number:02}-{code.rules.name}-{code.number}.png")
            joined([*steps_shown(desktop, code, game)]).save(str(path))
            print(path, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
