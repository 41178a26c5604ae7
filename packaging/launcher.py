"""What the bundle's two programs run."""

import multiprocessing
import os
import sys
from collections.abc import Iterator

from aiar_desktop.cli.main import main

_PLAY_AFTER_MS = 2000
"""By then the app has loaded what it puts off until after its first frame."""


def try_everything() -> int:
    """For the build, which checks that what it has frozen has every game and screen, and saves."""
    from PySide6.QtCore import QTimer

    from aiar_desktop.games import RULES
    from aiar_desktop.model.request import Request
    from aiar_desktop.odds.choose import has_odds
    from aiar_desktop.play import coaching
    from aiar_desktop.ui.shell import application

    class Desktop(application.Desktop):
        def show(self, request: Request) -> None:
            super().show(request)
            steps, timer = self._steps(), QTimer(self, interval=50)
            timer.timeout.connect(lambda: next(steps, None) or application.Application.exit())
            QTimer.singleShot(_PLAY_AFTER_MS, timer.start)

        def _steps(self) -> Iterator[bool]:
            controller, dialogs = self.controller, self.window.dialogs
            for rules in RULES.values():
                self.session.navigator.switch_game(rules)
                controller.run(coaching.fair_hint if has_odds(rules) else coaching.hint)
                while controller.state.wish:
                    yield True
                self.window.play_screen.played.emit(controller.state.advice.move)
            for open_dialog in (dialogs.daily, dialogs.statistics, dialogs.new_game):
                open_dialog()
                yield True
                application.Application.activeModalWidget().close()

    application.Desktop = Desktop  # type: ignore[misc]
    return main([])


if __name__ == "__main__":
    multiprocessing.freeze_support()  # for --jobs
    sys.exit(try_everything() if os.environ.get("AIAR_CHECK_BUNDLE") else main())
