"""A friend's game, with the player's own beside it once that is finished."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFrame, QWidget

from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.model.challenger import Challenge, Challenger
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.replays.replay import parted_at
from aiar_desktop.ui.dialogs.parts import fit_on_screen
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play.titles import deal_title
from aiar_desktop.ui.text.language import sentences, tr, trn
from aiar_desktop.ui.text.words import duration
from aiar_desktop.ui.widgets import column, frame, label, row

_WIDTH = 560


class ChallengeDialog(QDialog):
    def __init__(self, challenge: Challenge, challenger: Challenger, parent: QWidget) -> None:
        super().__init__(parent)
        friend, own = challenge
        self.setWindowTitle(tr("A Friend’s Game"))
        sides = row(_side(tr("You"), own), _side(tr("Your friend"), friend))
        for side in range(2):
            sides.setStretch(side, 1)
        parted = parted_at(own.result, friend.result)
        if own.finished:
            verdict = sentences(
                _who_did_better(own, friend), _parting(own.result, friend.result, parted)
            )
        else:
            verdict = tr(
                "Your friend’s moves stay hidden until you have finished. Watching them sooner "
                "counts as a hint."
            )
        if own.terms.ranked and not own.started:
            verdict = sentences(
                verdict, tr("Either way, your own Daily Challenge and its clock begin.")
            )
        trust = tr(
            "The result comes from replaying your friend’s moves. Time and hints cannot be proved: "
            "they are as your friend reports them."
        )
        self.verdict = label(verdict, wrap=True)
        self.setAccessibleDescription(sentences(_summary(friend), verdict, trust))

        offers = {tr("Watch"): partial(challenger.watch, challenge)}
        if not (own.finished and own.terms.dated):
            play = tr("Play It Again") if own.finished else tr("Play This Deal")
            offers = {play: partial(challenger.play, challenge)} | offers
        if own.finished and 0 < parted < friend.game.played:
            watch = partial(challenger.watch, challenge, parted)
            offers[tr("Watch From Move {number}", number=parted + 1)] = watch
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        made = [buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole) for text in offers]
        for button, then in zip(made, offers.values(), strict=True):
            button.clicked.connect(partial(self._choose, then))
        made[-1 if own.finished else 0].setDefault(True)

        title = label(deal_title(friend), "heading", wrap=True)
        rules_in_force = look_of(friend.rules).notes(Seen.at(friend.game.start))
        layout = column(
            title,
            *map(label, rules_in_force),
            sides,
            self.verdict,
            label(trust, "quiet", wrap=True),
            buttons,
        )
        layout.setSpacing(12)
        fit_on_screen(self, layout, _WIDTH)

    def _choose(self, then: Callable[[], object], _checked: bool = False) -> None:
        self.accept()
        then()


def _side(who: str, record: Record) -> QFrame:
    facts = (duration(record.result_seconds), trn("{n} hint", "{n} hints", record.hints))
    played = record.finished or record.result.played
    lines = (
        label(who, "quiet"),
        label(_result(record) if played else tr("Not played yet"), "figure", wrap=True),
        label(tr("Score {score}", score=record.result.position.score) if played else ""),
        label(" · ".join(facts) if played else ""),
    )
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return frame("tile", column(*lines))


def _result(record: Record) -> str:
    if record.outcome is Outcome.WON:
        return tr("Won")
    left = look_of(record.rules).left(record.result.position.cards_left)
    return left if record.finished else tr("{left}, unfinished", left=left)


def _summary(friend: Record) -> str:
    return f"{tr('Your friend')}: {_result(friend)}, {duration(friend.seconds)}."


def _who_did_better(own: Record, friend: Record) -> str:
    mine, theirs = ((each.result.position.score, -int(each.seconds)) for each in (own, friend))
    if mine[0] != theirs[0]:
        return tr("You scored more.") if mine > theirs else tr("Your friend scored more.")
    if mine == theirs:
        return tr("It is a tie.")
    if mine > theirs:
        return tr("The scores are level, and you were faster.")
    return tr("The scores are level, and your friend was faster.")


def _parting(own: Game, friend: Game, alike: int) -> str:
    if alike == own.played == friend.played:
        return tr("You made the same moves.")
    if alike in (own.played, friend.played):
        return tr("You parted at move {number}, where one of you stopped.", number=alike + 1)
    mine, theirs = (look_of(own.start.rules).move_name(each.line[alike]) for each in (own, friend))
    return tr(
        "You parted at move {number}. Yours: {mine}. Your friend’s: {theirs}.",
        number=alike + 1,
        mine=mine,
        theirs=theirs,
    )
