"""Plays the real window with mouse and key events."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from aiar_desktop import DRAW, solve
from aiar_desktop.engine.cards import Transfer
from aiar_desktop.engine.seen import Seen
from aiar_desktop.model.request import Request
from aiar_desktop.play.consequences import open_questions
from aiar_desktop.play.state import AdviceKind
from aiar_desktop.play.transition import Transition
from aiar_desktop.profile.settings import Language
from aiar_desktop.ui.shell.application import Desktop, prepare
from aiar_desktop.ui.table import pointer
from aiar_desktop.ui.text import language
from tests.support.boards import card

LEFT = Qt.MouseButton.LeftButton


class Player:
    LEFT = LEFT

    def __init__(self, app, qtbot, folders, **preferences):
        self.wait_until = lambda condition: qtbot.waitUntil(
            lambda: bool(condition()), timeout=20_000
        )
        if not app.applicationVersion():
            prepare(app)
        self.desktop = Desktop(app, folders)
        self.controller, self.navigator = self.desktop.controller, self.desktop.session.navigator
        # The test makes the last moves itself, unless it says otherwise.
        self.controller.change_settings(**{"finish_forced": False} | preferences)
        self.desktop.show(Request())
        app.processEvents()  # another language replaces the window, which must not happen mid-wait
        QTest.qWaitForWindowExposed(self.window)
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        self.heard = []
        self.play_screen.spoke.connect(self.heard.append)
        # Clicks are a second apart on the pointer's clock, unless a test says otherwise.
        self.now = 0.0
        self._real_clock, pointer.monotonic = pointer.monotonic, lambda: self.now

    def quit(self):
        while self.dialog:
            self.dialog.reject()
        pointer.monotonic = self._real_clock
        self.desktop.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.desktop.deleteLater()
        language.install(Language.ENGLISH, QApplication.instance())
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    window = property(lambda self: self.desktop.window)
    play_screen = property(lambda self: self.window.play_screen)
    scene = property(lambda self: self.play_screen.table_scene)
    state = property(lambda self: self.controller.state)
    game = property(lambda self: self.state.game)
    position = property(lambda self: self.state.position)
    record = property(lambda self: self.state.record)
    review = property(lambda self: self.play_screen.review_panel)

    @property
    def buttons(self):
        """The words of those that stand on the table."""
        found = self.play_screen.findChildren(QAbstractButton)
        return [each.text() for each in found if each.isVisible()]

    @property
    def message(self):
        return self.play_screen.panel.text.text() if self.play_screen.panel.isVisible() else ""

    @property
    def dialog(self):
        return next(
            (each for each in self.window.findChildren(QDialog)[::-1] if each.isVisible()), None
        )

    def deal(self, source):
        self.navigator.deal(source, agreed=True)

    def run(self, command, **arguments):
        return self.controller.run(partial(command, **arguments))

    def do(self, action):
        self.window.do[action].trigger()

    def think(self):
        """Until the solver has answered everything that it was asked."""
        self.wait_for_what_is_shown()
        self.wait_until(
            lambda: self.controller._thinker.answers.keys() >= {*open_questions(self.state).ahead}
        )
        self.controller.run(Transition)

    def wait_for_what_is_shown(self):
        """The window needs no command to show these answers."""

        def shown():
            awaited, ahead = open_questions(self.state)
            return not (awaited or (ahead and self.state.review))

        self.wait_until(shown)

    def spot(self, target):
        """A point on the part of a card that shows, on a named place, or on the stock."""
        target = "stock" if target is DRAW else target
        if target in self.scene.layout.places:
            return self.scene.rect_of(target).center().toPoint()
        rect = self.scene.rect_of(card(target) if isinstance(target, str) else target)
        return rect.topLeft().toPoint() + QPoint(20, 10)

    pile = property(lambda self: self.spot("pile"))

    def click(self, move, after=1.0):
        self.now += after
        QTest.mouseClick(
            self.play_screen.viewport(),
            LEFT,
            pos=move if isinstance(move, QPoint) else self.spot(move),
        )

    def pick_up(self, move, to):
        self.now += 1
        QTest.mousePress(self.play_screen.viewport(), LEFT, pos=self.spot(move))
        QTest.mouseMove(self.play_screen.viewport(), to)

    def let_go(self, at):
        QTest.mouseRelease(self.play_screen.viewport(), LEFT, pos=at)

    def drag(self, move, to):
        self.pick_up(move, to)
        self.let_go(to)

    def play(self, line):
        """A move takes a second click only if the first has chosen its card."""
        for move in line:
            self.click(move.card if isinstance(move, Transfer) else move)
            if self.play_screen.hand.chosen:
                self.click(move.target)

    def win(self):
        self.play(solve(self.position).moves)
        assert self.position.is_won

    def keys(self, *names):
        for name in names:
            self.window.activateWindow()
            QTest.qWaitForWindowActive(self.window)
            target = QApplication.focusWidget() or self.window
            if len(name) == 1:
                QTest.keyClick(target, name)
            else:
                combination = QKeySequence(name)[0]
                QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def press(self, text):
        """The button with these words, in the open dialog or else on the table."""
        buttons = (self.dialog or self.play_screen).findChildren(QAbstractButton)
        [found] = [
            each for each in buttons if each.isVisible() and each.text().replace("&", "") == text
        ]
        QTest.mouseClick(found, LEFT, pos=QPoint(8, found.height() // 2))

    def hint(self):
        self.keys("h")
        self.wait_until(
            lambda: self.state.advice and self.state.advice.kind is not AdviceKind.THINKING
        )
        self.wait_for_what_is_shown()  # the reason follows the move
        return self.state.advice.move

    def assert_table_is_right(self):
        """Once it has settled, the scene shows exactly the engine's position."""
        self.wait_until(lambda: self.scene.settled)
        game, layout = self.game, self.scene.layout
        seen = Seen.of(game)
        assert layout == self.scene.table.look.lay_out(seen, layout.area).snapped(1)
        stacks = [
            [(each, layout.rect(pile.name, height)) for height, each in enumerate(pile.cards)]
            for pile in game.piles
        ]
        in_view = set() if self.state.paused else set(seen.face_up)
        if self.state.review and not self.state.review.is_fair:
            in_view |= {each for pile in game.piles if pile.name != "stock" for each in pile.cards}
        shown = {each for each, item in self.scene.cards.items() if item.isVisible()}
        assert shown == {each for stack in stacks for each, _ in stack}
        for stack in stacks:
            items = [self.scene.cards[each] for each, _ in stack]
            assert [item.pos() for item in items] == [rect.topLeft() for _, rect in stack]
            assert [item.zValue() for item in items] == sorted({item.zValue() for item in items})
            for item in items:
                assert (item.scale(), item.rotation()) == (1, 0)
                assert item.face_up == (
                    item.card in in_view or item.card in self.scene.table.highlights
                )
