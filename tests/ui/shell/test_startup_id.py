import subprocess

from tests.support.x11 import AIAR, need, running, wait_for

STARTUP_ID = "menu-1234-kitchen-all-in-a-row-7_TIME5678"


def test_the_open_window_takes_over_a_second_launch(screen, tmp_path):
    need("xprop", "xev")
    events = tmp_path / "events"
    listener = ["stdbuf", "-oL", "xev", "-root", "-event", "property"]
    with (
        events.open("w") as file,
        running(listener, env=screen.environment, stdout=file),
        screen.app("play", "--game", "golf", "--number", "7"),
    ):
        window = screen.window_titled("Golf")
        subprocess.run(
            AIAR, env=screen.environment | {"DESKTOP_STARTUP_ID": STARTUP_ID}, check=True
        )
        wait_for(lambda: events.read_text().count("(_NET_STARTUP_INFO") == 3, "the launch to end")
        asked = ["xprop", "-id", window, "_NET_STARTUP_ID"]
        assert STARTUP_ID in subprocess.check_output(asked, env=screen.environment, text=True)
