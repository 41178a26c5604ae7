from PySide6.QtWidgets import QApplication

from aiar_desktop.profile.store import games_file as recovery


def texts_on_screen():
    shown = filter(lambda widget: widget.isVisible(), QApplication.topLevelWidgets())
    return [widget.accessibleName() for widget in shown]


def test_something_is_on_screen_while_a_damaged_file_is_recovered(launch, folders, monkeypatch):
    folders.data.mkdir(parents=True)
    folders.games.write_bytes(b"not a database" * 100)
    seen, rebuild = [], recovery.rebuild
    monkeypatch.setattr(
        recovery, "rebuild", lambda given: (seen.extend(texts_on_screen()), rebuild(given))[1]
    )
    launch()
    assert seen == ["Restoring your saved games…"]
    assert seen[0] not in texts_on_screen()
