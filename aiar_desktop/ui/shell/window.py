"""The main window. It turns input into commands, and each new state into what is shown."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QKeyCombination, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QShortcut,
)
from PySide6.QtWidgets import QMainWindow

from aiar_desktop.daily.days import seconds_to_next_deal
from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.model.session import Session
from aiar_desktop.odds.choose import has_odds
from aiar_desktop.play import moves, playback, reviewing, surroundings
from aiar_desktop.play.transition import Command, Event, Transition
from aiar_desktop.profile.statistics.dailies import daily_standing
from aiar_desktop.ui.play.screen import PlayScreen
from aiar_desktop.ui.play.shown import shown_for
from aiar_desktop.ui.shell.actions import (
    SIDE_BUTTONS,
    Do,
    colour_icons,
    make_actions,
)
from aiar_desktop.ui.shell.attention import AttentionWatch
from aiar_desktop.ui.shell.commands import COMMANDS
from aiar_desktop.ui.shell.dialog_openers import DialogOpeners
from aiar_desktop.ui.shell.held_keys import HeldKeys
from aiar_desktop.ui.shell.menus import Menus
from aiar_desktop.ui.shell.toolbar import Toolbar
from aiar_desktop.ui.table.keyboard import plain_key
from aiar_desktop.ui.table.motion import AnimationClock
from aiar_desktop.ui.text.language import say, tr

if TYPE_CHECKING:  # loaded when first needed, like a dialog
    from aiar_desktop.ui.shell.board_exchange import BoardExchange

SMALLEST = (640, 520)
_FIRST_SIZE = (1280, 820)
_MOST_OF_THE_SCREEN = 0.94
"""Leaves room for the window's frame."""
_REFUSAL_MS = 10_000
_DAILY_CHECK_SECONDS = 60
"""A timer set for midnight would be late after the computer has slept."""


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._controller = controller = session.controller
        self._navigator = session.navigator
        self._animation_clock = AnimationClock(self)
        self.dialogs = DialogOpeners(session, self)
        self.do = make_actions(self, self._handlers())
        colour_icons(self.do)
        self.menus = Menus(self, self.do)
        self.toolbar = Toolbar(self.do, self.menus.levels)
        self.addToolBar(self.toolbar)
        self.play_screen = PlayScreen(shown_for(controller.state), controller.settings, self.do)
        self.setCentralWidget(self.play_screen)
        HeldKeys(self)
        self._attention = AttentionWatch(self)
        self._daily_timer = QTimer(self, singleShot=True)
        self._last_ended = controller.state.record.ended
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        room = self.screen().availableSize() * _MOST_OF_THE_SCREEN
        self.setMinimumSize(QSize(*SMALLEST).boundedTo(room))
        geometry = QByteArray.fromBase64(controller.settings.window.encode(errors="replace"))
        if not self.restoreGeometry(geometry):
            self.resize(QSize(*_FIRST_SIZE).boundedTo(room))
        self._connect()
        self.refresh(Transition(controller.state))
        self._show_daily()
        self.play_screen.setFocus()

    @cached_property
    def boards(self) -> "BoardExchange":
        from aiar_desktop.ui.shell.board_exchange import BoardExchange

        return BoardExchange(self._session, self, self.play_screen.note)

    def refresh(self, transition: Transition) -> None:
        state, controller = transition.state, self._controller
        shown = shown_for(state)
        self.toolbar.show_hints(both=has_odds(state.shown_record.rules))
        for name, possible in shown.enabled.items():
            self.do[name].setEnabled(possible)
        for name, text in shown.labels.items():
            self.do[name].setIconText(text)
            if name in (Do.NEXT, Do.PAUSE):  # the others keep their words in the menus
                self.do[name].setText(text)
        self.do[Do.MUTE].setChecked(state.settings.muted)
        self.menus.show_choices(state)
        self.setWindowTitle(shown.title)
        if understood := set(self.play_screen.shown.explained).difference(shown.explained):
            QTimer.singleShot(0, self, partial(self._tell_no_more, understood))
        self.play_screen.present(shown, transition, controller.saving_problem)
        self._show_time()
        if state.record.terms.dated and state.record.ended != self._last_ended:
            self._last_ended = state.record.ended
            self._show_daily()
        if asked := transition.confirmation:
            self.dialogs.confirm(asked)
        elif transition.event is Event.COPY_BOARD:
            self.boards.copy_board(state.position)
        elif transition.event is Event.SAVE_BOARD:
            self.boards.save_board(state.position, state.shown_record.code)
        elif transition.event is Event.COPY_REPLAY:
            self.boards.copy_replay(state.shown_record)
        if self._session.games_file.notices and self.isVisible():
            QTimer.singleShot(0, self, self.dialogs.notices)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt has found no shortcut for the key. The one in that place on a US keyboard may have."""
        pressed = QKeySequence(QKeyCombination(event.modifiers(), plain_key(event)))
        for action in self.actions():
            if pressed in action.shortcuts():
                action.trigger()
                return
        super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if name := SIDE_BUTTONS.get(event.button()):
            self.do[name].trigger()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.WindowStateChange, QEvent.Type.ActivationChange):
            self._attention.look()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # never take the file from its owner
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.boards.receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self._controller.saving_problem:
            event.ignore()
            self.dialogs.quit()
            return
        self._controller.change_settings(
            window=bytes(self.saveGeometry().toBase64().data()).decode()
        )
        super().closeEvent(event)

    def _handlers(self) -> dict[Do, Callable[[], object]]:
        controller, navigator, dialogs = self._controller, self._navigator, self.dialogs
        return {name: partial(self._run, command) for name, command in COMMANDS.items()} | {
            Do.NEW_GAME: dialogs.new_game,
            Do.NEXT: navigator.go_on,
            Do.NEXT_LEVEL: navigator.deal_next_level,
            Do.DAILY: dialogs.daily,
            Do.DAILY_RESULTS: dialogs.daily,
            Do.SHARE: self._share,
            Do.PUZZLES: navigator.open_puzzle,
            Do.CHOOSE_PUZZLES: dialogs.puzzles,
            Do.LESSON: navigator.open_lesson,
            Do.TAKE_LESSON: navigator.open_offered_lesson,
            Do.BACK_TO_GAME: navigator.back_to_game,
            Do.PLAY_FROM_HERE: navigator.play_from_here,
            Do.OPEN: lambda: self.boards.open_board(),
            Do.PASTE: lambda: self.boards.paste(),
            Do.COPY_CODE: lambda: self.boards.copy_code(),
            Do.FRIENDS_GAME: self._compare,
            Do.STATISTICS: dialogs.statistics,
            Do.PREFERENCES: dialogs.preferences,
            Do.MUTE: lambda: controller.change_settings(muted=not controller.settings.muted),
            Do.FULL_SCREEN: self._toggle_full_screen,
            Do.QUIT: dialogs.quit,
            Do.HOW_TO_PLAY: lambda: dialogs.how_to_play(self.do),
            Do.TRIES: self._show_tries,
            Do.ABOUT: dialogs.about,
        }

    def _connect(self) -> None:
        self._controller.changed.connect(self.refresh)
        self._controller.clock.ticked.connect(self._show_time)
        self._session.result_refused.connect(self._tell_refusal)
        self._attention.interrupted.connect(self._controller.interrupt)
        self._daily_timer.timeout.connect(self._show_daily)
        self.dialogs.history_changed.connect(self._show_daily)
        self._session.challenge_received.connect(self.dialogs.challenge)
        self._session.challenge_refused.connect(self._refuse_challenge)
        self.menus.games.triggered.connect(self._game_picked)
        self.menus.levels.triggered.connect(self._level_picked)
        self.menus.lessons.triggered.connect(self._lesson_picked)
        self.menus.tries.triggered.connect(self._try_picked)
        for name in (Do.HINT, Do.FAIR_HINT):
            self.do[name].triggered.connect(self.play_screen.keyboard.turn_to_hint)
        self.play_screen.played.connect(self._play)
        self.play_screen.stepped.connect(self._step_to)
        self.play_screen.moment_chosen.connect(self._go_to_moment)
        self.play_screen.play_area.rescaled.connect(lambda: colour_icons(self.do))
        QShortcut(Qt.Key.Key_Escape, self).activated.connect(self._escape)

    def _run(self, command: Command) -> None:
        self._animation_clock.wake()
        self._controller.run(command)

    def _play(self, move: Move) -> None:
        self._run(partial(moves.play, move=move))

    def _step_to(self, played: int) -> None:
        self._run(partial(playback.go_to, played=played))

    def _go_to_moment(self, index: int) -> None:
        self._run(partial(reviewing.go_to_moment, index=index))

    def _game_picked(self, action: QAction) -> None:
        self._navigator.switch_game(RULES[action.data()])

    def _level_picked(self, action: QAction) -> None:
        self._navigator.deal_fresh(Level(action.data()))

    def _lesson_picked(self, action: QAction) -> None:
        self._navigator.open_lesson(action.data())

    def _tell_no_more(self, marks: Iterable[str]) -> None:
        self._controller.run(partial(surroundings.told, words=marks))

    def _show_tries(self) -> None:
        self.menus.list_tries(self._controller.state)
        self.menus.tries.popup(self.toolbar.corner_below(Do.TRIES))

    def _try_picked(self, action: QAction) -> None:
        self._run(partial(moves.go_back, game=action.data()))

    def _escape(self) -> None:
        if self.play_screen.pointer.cancel() or self._controller.run(surroundings.escape):
            return
        if self.isFullScreen():
            self._toggle_full_screen()
        elif self.play_screen.shown.message:
            self._controller.run(surroundings.close_message)

    def _show_time(self) -> None:
        record = self._controller.state.record.timed(self._controller.clock.seconds)
        self.play_screen.status.show_time(record.seconds)

    def _show_daily(self) -> None:
        self.toolbar.show_daily(daily_standing(self._session.games_file))
        self._daily_timer.start(round(1000 * min(seconds_to_next_deal() + 1, _DAILY_CHECK_SECONDS)))

    def _compare(self) -> None:
        self._session.challenger.receive(self._controller.state.record.challenge or "")

    def _refuse_challenge(self, cause: Phrase) -> None:
        self.boards.refuse_replay(cause)

    def _share(self) -> None:
        from aiar_desktop.ui.daily.share import share  # not needed for start-up

        record = self._controller.state.record
        if record.day and share(self._session, record.rules, record.day):
            self.play_screen.note(tr("Your result is on the clipboard. It gives nothing away."))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _tell_refusal(self, cause: Phrase) -> None:
        self.play_screen.note(say(cause), _REFUSAL_MS)
