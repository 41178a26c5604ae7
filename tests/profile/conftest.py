import pytest

from aiar_desktop.profile.folders import Folders
from tests.support.records import opened


@pytest.fixture
def archive(folders):
    with opened(folders) as result:
        yield result


@pytest.fixture
def other(tmp_path):
    with opened(Folders.under(tmp_path / "another computer")) as result:
        yield result


@pytest.fixture
def path(tmp_path):
    return tmp_path / "history.json"
