"""macOS passes the file of "Open with" in an event."""

import subprocess
import sys

from aiar_desktop import write_board
from tests.support.boards import board

OPENED_BY_AN_EVENT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from aiar_desktop import write_board
from aiar_desktop.cli.main import main
from aiar_desktop.ui.shell import application

class Desktop(application.Desktop):
    def show(self, request):
        super().show(request)
        QTimer.singleShot(0, self.send)

    def send(self):
        app = application.Application.instance()
        app.sendEvent(app, QFileOpenEvent(sys.argv[1]))
        print(write_board(self.controller.state.position), end="")
        app.exit()

application.Desktop = Desktop
main([])
"""


def test_a_file_open_event_puts_its_board_on_the_table(tmp_path):
    text = write_board(board("7H 6S / 8D", "5S"))
    (tmp_path / "board.txt").write_text(text)
    program = [sys.executable, "-c", OPENED_BY_AN_EVENT, tmp_path / "board.txt"]
    assert subprocess.check_output(program, text=True, timeout=60) == text
