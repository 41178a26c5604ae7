"""Take the pictures in docs/images, or with a folder named, every screen in every look.

    xvfb-run -s "-screen 0 1920x1200x24" python packaging/screenshots.py [FOLDER]

Set QT_SCALE_FACTOR=2, on a screen twice the size, to see them at 200%.
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from aiar_desktop import solve
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.request import Request
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Language, Scheme
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.shell.application import QT_ARGUMENTS, Desktop, prepare
from aiar_desktop.ui.shell.window import SMALLEST
from aiar_desktop.ui.statistics.dialog import StatisticsDialog

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
PUBLISHED = ("all-in-a-row", "tri-peaks", "review", "statistics")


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


def scenes(desktop: Desktop) -> Iterator[tuple[str, QWidget]]:
    window, do = desktop.window, desktop.window.do
    for rules, number in ((ALL_IN_A_ROW, 7), (GOLF, 5), (BLACK_HOLE, 3), (TRI_PEAKS, 2)):
        play(desktop, rules, Level.EASY, number, well=13)
        do[Do.HINT].trigger()
        yield rules.name, window
    play(desktop, ALL_IN_A_ROW, Level.HARD, 12, well=27, badly=40)
    yield "dead-end", window
    do[Do.REVIEW].trigger()
    yield "review", window
    do[Do.CLOSE_REVIEW].trigger()
    do[Do.PUZZLES].trigger()
    yield "puzzle", window
    wait(100)
    play(desktop, ALL_IN_A_ROW, Level.EASY, 8, well=52)
    wait(1800)
    yield "win", window
    for number in range(20, 44):
        play(
            desktop,
            ALL_IN_A_ROW,
            Level.EASY if number % 3 else Level.MEDIUM,
            number,
            well=28 + number % 7 * 3 + number // 3,
            badly=9,
        )
    play(desktop, ALL_IN_A_ROW, Level.EASY, 9, well=9)
    do[Do.PAUSE].trigger()
    yield "pause", window
    for action in (
        Do.NEW_GAME,
        Do.DAILY,
        Do.PREFERENCES,
        Do.HOW_TO_PLAY,
        Do.KEYS,
        Do.ABOUT,
        Do.CHOOSE_PUZZLES,
        Do.STATISTICS,
    ):
        do[action].trigger()
        if dialog := QApplication.activeModalWidget():
            yield action.name.lower(), dialog
            if isinstance(dialog, StatisticsDialog):
                for page in range(1, dialog.tabs.count()):
                    dialog.tabs.setCurrentIndex(page)
                    yield f"statistics-{page}", dialog
            dialog.close()


def take(
    app: QApplication, folder: Path, size: tuple[int, int], scheme: Scheme, language: Language
) -> None:
    with tempfile.TemporaryDirectory() as home:
        desktop = Desktop(app, Folders.under(Path(home)))
        desktop.controller.change_settings(scheme=scheme, language=language, newcomer=False)
        wait(100)
        if dialog := QApplication.activeModalWidget():
            dialog.close()
        desktop.window.resize(*size)
        desktop.show(Request())
        for name, widget in scenes(desktop):
            wait(900)
            if folder != IMAGES:
                widget.grab().save(str(folder / f"{size[0]}-{scheme}-{language}-{name}.png"))
            elif name in PUBLISHED:
                widget.grab().save(str(folder / f"{name}.webp"), quality=92)
        desktop.close()


def main(arguments: list[str]) -> None:
    os.environ["AIAR_SILENT"] = "1"
    app = QApplication(list(QT_ARGUMENTS))
    prepare(app)
    if not arguments:
        take(app, IMAGES, (1280, 780), Scheme.LIGHT, Language.ENGLISH)
        return
    looks = ((Scheme.LIGHT, Language.ENGLISH), (Scheme.DARK, Language.FRENCH))
    for size, look in product((SMALLEST, (1366, 700)), looks):
        take(app, Path(arguments[0]), size, *look)


if __name__ == "__main__":
    main(sys.argv[1:])
