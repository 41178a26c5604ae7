"""Take the pictures in docs/images, or with a folder named, every screen in every look.

    xvfb-run -s "-screen 0 1920x1200x24" python packaging/screenshots.py [FOLDER] [--help]

Set QT_SCALE_FACTOR=2, on a screen twice the size, to see them at 200%.
"""

import os
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import product
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QWidget

from aiar_desktop import solve
from aiar_desktop.daily.days import daily_deal, today
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import FIRST_GAME, RULES, USUAL_DAILY
from aiar_desktop.levels.catalogue import levels_of, newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.request import Request
from aiar_desktop.play import moments, reviewing
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.origin import Daily
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.settings import Language, Scheme
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.shell.application import QT_ARGUMENTS, Desktop, prepare
from aiar_desktop.ui.shell.window import SMALLEST
from aiar_desktop.ui.statistics.dialog import StatisticsDialog

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
PUBLISHED = ("all-in-a-row", "new_game", "review", "statistics")
DIALOGS = (
    *(Do.NEW_GAME, Do.DAILY, Do.PREFERENCES, Do.HOW_TO_PLAY),
    *(Do.ABOUT, Do.CHOOSE_PUZZLES, Do.STATISTICS),
)
LAPTOP = (1366, 700)

Scenes = Iterator[tuple[str, QWidget]]
Look = tuple[Scheme, Language]


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def play(
    desktop: Desktop, rules: Rules, level: Level, number: int, well: int, badly: int = 0
) -> None:
    controller, dice = desktop.controller, Dice(number)
    code = DealCode(rules, level, number, newest_edition(rules, level))
    desktop.session.navigator.deal(code, agreed=True)
    controller.clock.follow(well * (3 + 2 * dice.fraction()), running=False)
    for move in solve(code.deal()).moves[:well]:
        desktop.window.play_screen.played.emit(move)
    for _ in range(badly):
        if legal := controller.state.position.legal_moves:
            desktop.window.play_screen.played.emit(dice.choice(legal))


def invent_history(desktop: Desktop) -> None:
    """Two months of a player who slowly improves, and who seldom misses a Daily Challenge."""
    dice, days = Dice("history"), 60
    for ago in range(days, 0, -1):
        day, level = today() - timedelta(ago), dice.choice([Level.EASY, Level.MEDIUM, Level.HARD])
        code = DealCode(FIRST_GAME, level, ago, newest_edition(FIRST_GAME, level))
        deals = [Record(Game.from_moves(code.deal()), code)]
        if ago % 7:
            deals.append(Record(Game.from_moves(daily_deal(USUAL_DAILY, day)), Daily(day, True)))
        for record in deals:
            game = Game.from_moves(record.game.start, solve(record.game.start).moves)
            if dice.fraction() > 0.95 - 0.75 * ago / days:
                game = game.at(dice.below(20))
                while legal := game.position.legal_moves:
                    game = game.play(dice.choice(legal))
            ended, seconds = time.time() - ago * 24 * 60 * 60, 150 + dice.below(300)
            played = record.moved(game, False).given_up()
            past = replace(played, started=ended - seconds, ended=ended, seconds=seconds)
            desktop.controller.archive.save(
                desktop.controller.state.record, [replace(past, hints=int(ago % 5 == 0))]
            )
    desktop.controller.appraiser.start()


def tables(desktop: Desktop) -> Scenes:
    window, do = desktop.window, desktop.window.do
    for rules in RULES.values():
        play(desktop, rules, levels_of(rules)[0], 7, well=13)
        do[Do.HINT].trigger()
        yield rules.name, window
    play(desktop, FIRST_GAME, Level.HARD, 16, well=24, badly=40)
    yield "dead-end", window
    do[Do.END_AND_REVIEW].trigger()
    yield "summary", window
    if loss := moments.loss_in(desktop.controller.state):
        desktop.controller.run(lambda state: reviewing.go_to(state, loss.fatal - 1))
        wait(300)
        do[Do.NEXT_PAGE].trigger()
    yield "review", window
    do[Do.CLOSE_REVIEW].trigger()
    do[Do.PUZZLES].trigger()
    yield "puzzle", window
    play(desktop, FIRST_GAME, Level.EASY, 9, well=9)
    do[Do.PAUSE].trigger()
    yield "pause", window


def results(desktop: Desktop) -> Scenes:
    window, controller = desktop.window, desktop.controller
    play(desktop, FIRST_GAME, Level.EASY, 8, well=52)
    wait(1800)
    yield "win", window
    invent_history(desktop)
    desktop.session.navigator.open_daily(USUAL_DAILY, today())
    while not controller.state.record.ranked:
        wait(50)
    for move in solve(controller.state.position).moves[:-6]:
        window.play_screen.played.emit(move)
    while legal := controller.state.position.legal_moves:
        window.play_screen.played.emit(legal[-1])
    window.do[Do.END_GAME].trigger()
    yield "medal", window


def dialogs(desktop: Desktop) -> Scenes:
    play(desktop, FIRST_GAME, Level.EASY, 10, well=9)
    for action in DIALOGS:
        desktop.window.do[action].trigger()
        if dialog := QApplication.activeModalWidget():
            yield action.name.lower(), dialog
            if isinstance(dialog, StatisticsDialog):
                dialog.game.setCurrentText(USUAL_DAILY.title)
                yield "statistics-scored", dialog
                dialog.game.setCurrentText(FIRST_GAME.title)
                for page in range(1, dialog.tabs.count()):
                    dialog.tabs.setCurrentIndex(page)
                    yield f"statistics-{page}", dialog
            dialog.close()


GROUPS = {"tables": tables, "results": results, "dialogs": dialogs}


def take(
    app: QApplication, folder: Path, size: tuple[int, int], look: Look, groups: Iterable[str]
) -> None:
    scheme, language = look
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        desktop = Desktop(app, Folders.under(Path(home)))
        desktop.controller.change_settings(scheme=scheme, language=language, newcomer=False)
        wait(100)
        if dialog := QApplication.activeModalWidget():
            dialog.close()
        desktop.window.resize(*size)
        desktop.show(Request())
        wait(300)
        for name, widget in (scene for each in groups for scene in GROUPS[each](desktop)):
            wait(900 if widget is desktop.window else 300)
            if folder != IMAGES:
                widget.grab().save(str(folder / f"{size[0]}-{scheme}-{language}-{name}.png"))
            elif name in PUBLISHED:
                widget.grab().save(str(folder / f"{name}.webp"), quality=92)
        desktop.close()


def main() -> None:
    parser = ArgumentParser(description="Take pictures of the app's screens.")
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    parser.add_argument("--look", nargs=2, metavar=("SCHEME", "LANGUAGE"), help="such as: dark de")
    parser.add_argument("--points", type=int, help="the size of the system's font")
    given = parser.parse_args()
    os.environ["AIAR_SILENT"] = "1"
    app = QApplication(list(QT_ARGUMENTS))
    if given.points:
        app.setFont(QFont(app.font().family(), given.points))
    prepare(app)
    looks = [(Scheme.LIGHT, Language.ENGLISH), (Scheme.DARK, Language.FRENCH)]
    if not given.folder:
        take(app, IMAGES, (1280, 780), looks[0], GROUPS)
    elif given.look:
        take(
            app, given.folder, LAPTOP, (Scheme(given.look[0]), Language(given.look[1])), given.only
        )
    else:
        for size, look in product((SMALLEST, LAPTOP), looks):
            take(app, given.folder, size, look, given.only)


if __name__ == "__main__":
    main()
