"""No test reaches the real user's folders, screen, speakers or language."""

import os
from contextlib import contextmanager

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ["AIAR_SILENT"] = "1"
if os.name == "nt":  # there, the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.support")

from aiar_desktop.profile.folders import Folders  # noqa: E402


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("AIAR_HOME", str(tmp_path / "Zoë 日本"))
    return Folders.of_user()


@pytest.fixture
def full_disk():
    """Within it, no games database that is opened can grow."""
    from aiar_desktop.profile.store import database

    real = database.open_for_writing

    def with_no_room(*arguments):
        games = real(*arguments)
        games.execute("PRAGMA max_page_count = 1").fetchall()
        return games

    @contextmanager
    def filled():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(database, "open_for_writing", with_no_room)
            yield

    return filled


@pytest.fixture
def launch(qapp, qtbot, folders, monkeypatch):
    """Starts the app in this process. Launching again first quits the one that is running."""
    from tests.support.player import Player

    monkeypatch.setattr("aiar_desktop.model.thinker._GATHER_MS", 1)
    running = []

    def start(**preferences):
        while running:
            running.pop().quit()
        running.append(Player(qapp, qtbot, folders, **preferences))
        return running[0]

    yield start
    for player in running:
        player.quit()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture(scope="session")
def screen():
    """A real X server with a window manager."""
    from tests.support.x11 import Screen

    with Screen() as started:
        yield started


def pytest_addoption(parser):
    parser.addoption("--installed", action="store_true", help="also test the installed packages")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("installed"):
        items[:] = [item for item in items if not item.get_closest_marker("installed")]
