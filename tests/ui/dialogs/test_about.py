from aiar_desktop.ui.shell.actions import Do


def test_the_about_box_opens(player):
    player.window.do[Do.ABOUT].trigger()
    assert player.dialog.windowTitle() == "About All in a Row"
