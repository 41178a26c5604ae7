import json
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from aiar_desktop.levels.level import Level
from aiar_desktop.profile import settings
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Settings, SettingsFile, Speed
from tests.support.boards import DATA


@pytest.fixture
def path(folders):
    folders.config.mkdir(parents=True)
    return folders.settings


def test_without_aiar_home_each_kind_of_file_has_its_own_folder(monkeypatch):
    monkeypatch.delenv("AIAR_HOME")
    folders = Folders.of_user()
    assert all("all-in-a-row" in path.parts for path in folders)
    assert folders.logs != folders.data


def test_settings_come_back_as_saved(path):
    chosen = Settings(speed=Speed.OFF, show_clock=False, levels={"golf": Level.HARD})
    SettingsFile(path).save(chosen)
    assert SettingsFile(path).load() == chosen


@pytest.mark.parametrize("stored", sorted(DATA.glob("profile-*/config/settings.json")))
def test_every_value_that_an_earlier_release_stored_is_in_force(path, stored):
    path.write_bytes(stored.read_bytes())
    values = json.loads(stored.read_text(encoding="utf-8"))
    del values["version"]
    assert asdict(SettingsFile(path).load()) == asdict(Settings()) | values


@pytest.mark.parametrize("bad", ["warp", 3, None, [], {}])
@pytest.mark.parametrize("name", ["speed", "game", "show_fits", "levels"])
def test_one_bad_value_falls_back_alone(path, name, bad):
    path.write_text(json.dumps({"version": 1, "show_clock": False, name: bad}), encoding="utf-16")
    assert SettingsFile(path).load() == Settings(show_clock=False)


@pytest.mark.parametrize(
    "damage", [b'{"version": 1, "spe', b"", b"[]", b"\xff\0\xfe", b"[" * 99_999], ids=len
)
def test_a_damaged_file_is_set_aside_each_time(path, damage):
    for kept in ("settings.damaged-1.json", "settings.damaged-2.json"):
        path.write_bytes(damage)
        file = SettingsFile(path)
        assert file.load() == Settings()
        file.save(Settings())
        assert kept in str(file.notice)
        assert path.with_name(kept).read_bytes() == damage


def test_a_newer_versions_file_is_left_alone(path):
    path.write_text('{"version": 2, "speed": "off"}')
    file = SettingsFile(path)
    file.save(replace(file.load(), show_clock=False))
    assert "newer version" in str(file.notice)
    assert path.read_text() == '{"version": 2, "speed": "off"}'


def test_a_later_version_would_migrate_this_ones_file(path, monkeypatch):
    SettingsFile(path).save(Settings(show_clock=False))
    monkeypatch.setattr(settings, "MIGRATIONS", [lambda values: values | {"speed": "slow"}])
    assert SettingsFile(path).load() == Settings(show_clock=False, speed=Speed.SLOW)


def test_a_failed_save_leaves_the_old_file_whole(path, monkeypatch):
    SettingsFile(path).save(Settings(show_clock=False))

    def no_room(*_):
        raise OSError("no room")

    monkeypatch.setattr(Path, "replace", no_room)
    with pytest.raises(OSError, match="no room"):
        SettingsFile(path).save(Settings())
    assert SettingsFile(path).load() == Settings(show_clock=False)
    assert list(path.parent.iterdir()) == [path]
