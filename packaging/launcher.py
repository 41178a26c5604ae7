"""What the bundle's two programs run."""

import multiprocessing
import os
import sys

from aiar_desktop.cli.main import main

_PLAY_AFTER_MS = 2000
"""By then the app has loaded what it puts off until after its first frame."""


def play_one_move() -> int:
    """For the build, which checks that what it has frozen starts in the usual way and saves."""
    from PySide6.QtCore import QTimer

    from aiar_desktop.model.request import Request
    from aiar_desktop.ui.shell import application

    class Desktop(application.Desktop):
        def show(self, request: Request) -> None:
            super().show(request)
            QTimer.singleShot(_PLAY_AFTER_MS, self._play_and_quit)

        def _play_and_quit(self) -> None:
            self.window.play_screen.played.emit(self.controller.state.position.legal_moves[0])
            application.Application.exit()

    application.Desktop = Desktop  # type: ignore[misc]
    return main([])


if __name__ == "__main__":
    multiprocessing.freeze_support()  # for --jobs
    sys.exit(play_one_move() if os.environ.get("AIAR_CHECK_BUNDLE") else main())
