"""The words for each thing that the play state wants the player to agree to first."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from aiar_desktop.play.transition import Confirmation, Stake
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.text.language import tr


def confirm(window: QWidget, confirmation: Confirmation, then: Callable[[], object]) -> None:
    question, detail, yes = {
        Stake.UNHINTED_RANK: (
            tr("Use help in the Daily Challenge?"),
            tr(
                "Your result will be marked as hinted. It can then earn no gold medal, and is "
                "ranked after all that are not."
            ),
            tr("Use Help"),
        ),
        Stake.UNHINTED_GAME: (
            tr("Ask the coach?"),
            tr("The game is not finished, so this counts as a hint."),
            tr("Use Help"),
        ),
        Stake.GAME_REPLACED: (
            tr("Give up your game of {game}?", game=confirmation.record.rules.title),
            tr("It will count as lost. You can play it again from the Statistics window."),
            tr("Give Up"),
        ),
        Stake.GAME_ENDED: (tr("End this game?"), tr("It will count as lost."), tr("End Game")),
        Stake.GAME_SHOWN: (
            tr("Let the coach play?"),
            tr("Once the coach has played moves for you, the game counts as lost."),
            tr("Show Solution"),
        ),
    }[confirmation.stake]
    prompts.ask(window, question, detail, yes, then)
