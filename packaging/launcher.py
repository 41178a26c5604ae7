"""What the bundle's two programs run."""

import multiprocessing
import os
import sys

from aiar_desktop.cli.main import main


def play_one_move() -> int:
    """For the build, which checks that what it has frozen can open its window and save."""
    from PySide6.QtWidgets import QApplication

    from aiar_desktop.model.request import Request
    from aiar_desktop.profile.folders import Folders
    from aiar_desktop.ui.shell.application import QT_ARGUMENTS, Desktop

    app = QApplication(list(QT_ARGUMENTS))
    desktop = Desktop(app, Folders.of_user())
    desktop.show(Request())
    app.processEvents()
    desktop.window.play_screen.played.emit(desktop.controller.state.position.legal_moves[0])
    desktop.close()
    return 0


if __name__ == "__main__":
    multiprocessing.freeze_support()  # for --jobs
    sys.exit(play_one_move() if os.environ.get("AIAR_CHECK_BUNDLE") else main())
