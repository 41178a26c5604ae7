"""A friend's game, with the player's own beside it once that is finished."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QFrame, QLabel, QWidget

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.engine.seen import Seen
from aiar_desktop.model.challenger import Challenge, Challenger
from aiar_desktop.model.worker import Worker
from aiar_desktop.odds.choose import estimate_on
from aiar_desktop.odds.review import Account, account_of
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.replaying import replay_of
from aiar_desktop.replays.replay import parted_at
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.review import accuracy
from aiar_desktop.ui.dialogs.parts import close_button, fit_on_screen
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play.titles import deal_title
from aiar_desktop.ui.review.fair_words import choices_and_luck
from aiar_desktop.ui.text.language import say, sentences, tr, trn
from aiar_desktop.ui.text.words import duration
from aiar_desktop.ui.widgets import button, column, frame, label, row

_WIDTH = 560


class ChallengeDialog(QDialog):
    def __init__(self, challenge: Challenge, challenger: Challenger, parent: QWidget) -> None:
        super().__init__(parent)
        friend, own, undos = challenge
        self.setWindowTitle(tr("A Friend’s Game"))
        self.skills = [label(tr("Thinking…") if own.finished else "", "heading") for _ in range(2)]
        sides = row(
            _side(tr("You"), own, own.undos, self.skills[0]),
            _side(tr("Your friend"), friend, undos, self.skills[1]),
        )
        for side in range(2):
            sides.setStretch(side, 1)
        self._unjudged, self._judge = [*self.skills], Worker(self, failed=self._not_judged)
        self._judge.found.connect(self._judged)
        mine, theirs = parted_at(own.result, friend.result)
        if own.finished:
            self._judge.start(partial(_skills, (own.result, friend.result)))
            verdict = sentences(_who_did_better(own, friend), _parting(mine, theirs))
        else:
            verdict = tr(
                "Your friend’s moves stay hidden until you have finished. Watching them sooner "
                "counts as a hint."
            )
        if own.terms.ranked and not own.started:
            verdict = sentences(
                verdict, tr("Either way, your own Daily Challenge and its clock begin.")
            )
        trust = tr("The moves are checked. Time, hints and undos are as your friend reports them.")
        self.verdict, self.note = label(verdict, wrap=True), label(trust, "quiet", wrap=True)
        self.setAccessibleDescription(sentences(_summary(friend), verdict, trust))

        offers = {tr("Watch"): partial(challenger.watch, challenge)}
        if not (own.finished and own.terms.dated):
            play = tr("Play It Again") if own.finished else tr("Play This Deal")
            offers = {play: partial(challenger.play, challenge)} | offers
        if own.finished and theirs.played and theirs.can_redo:
            del offers[tr("Watch")]  # the slider leads back to the start
            watch = partial(challenger.watch, challenge, theirs.played)
            offers[tr("Watch From Move {number}", number=theirs.played + 1)] = watch
        buttons = close_button(self)
        made = [buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole) for text in offers]
        for each, then in zip(made, offers.values(), strict=True):
            each.clicked.connect(partial(self._choose, then))
        made[-1 if own.finished else 0].setDefault(True)
        if own.finished:
            send = button(tr("Send Yours Back"), partial(self._send_back, own))
            buttons.addButton(send, QDialogButtonBox.ButtonRole.ActionRole)

        title = label(deal_title(friend), "heading", wrap=True)
        rules_in_force = look_of(friend.rules).notes(Seen.at(friend.game.start))
        layout = column(
            title,
            *map(label, rules_in_force),
            sides,
            self.verdict,
            self.note,
            buttons,
        )
        layout.setSpacing(12)
        fit_on_screen(self, layout, _WIDTH)

    def done(self, result: int) -> None:
        self._judge.close()
        super().done(result)

    def _choose(self, then: Callable[[], object], _checked: bool = False) -> None:
        self.accept()
        then()

    def _send_back(self, own: Record, _checked: bool = False) -> None:
        try:
            QApplication.clipboard().setText(replay_of(own).code)
            self.note.setText(tr("Your game’s code is on the clipboard. Send it to your friend."))
        except PhrasedError as error:
            self.note.setText(say(error.phrase))

    def _judged(self, skill: Account | float | None) -> None:
        self._unjudged.pop(0).setText(_skill_text(skill))

    def _not_judged(self) -> None:
        for each in self._unjudged:
            each.clear()


def _side(who: str, record: Record, undos: int | None, skill: QLabel) -> QFrame:
    facts = [duration(record.result_seconds), trn("{n} hint", "{n} hints", record.hints)]
    facts += [] if undos is None else [trn("{n} undo", "{n} undos", undos)]
    played = record.finished or record.result.played
    lines = (
        label(who, "quiet"),
        label(_result(record) if played else tr("Not played yet"), "figure", wrap=True),
        label(tr("Score {score}", score=record.result.position.score) if played else ""),
        label(" · ".join(facts) if played else "", wrap=True),
        skill,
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
    return f"{tr('Your friend')}: {_result(friend)}, {duration(friend.result_seconds)}."


def _who_did_better(own: Record, friend: Record) -> str:
    mine, theirs = ((r.result.position.score, -int(r.result_seconds)) for r in (own, friend))
    if mine[0] != theirs[0]:
        return tr("You scored more.") if mine > theirs else tr("Your friend scored more.")
    if mine == theirs:
        return tr("It is a tie.")
    if mine > theirs:
        return tr("The scores are level, and you were faster.")
    return tr("The scores are level, and your friend was faster.")


def _parting(own: Game, friend: Game) -> str:
    """Each stands at the last table that they shared."""
    if own.line == friend.line:
        return tr("You made the same moves.")
    if not (own.can_redo or friend.can_redo):
        return tr("You came to the same end by different moves.")
    if not (own.can_redo and friend.can_redo):
        return tr("You parted at move {number}, where one of you stopped.", number=own.played + 1)
    steps = (each.position.first_step(each.redo_moves) for each in (own, friend))
    mine, theirs = map(look_of(own.start.rules).move_name, steps)
    return tr(
        "You parted for good at move {number}. Yours: {mine}. Your friend’s: {theirs}.",
        number=own.played + 1,
        mine=mine,
        theirs=theirs,
    )


def _skills(games: Iterable[Game], checkpoint: Checkpoint) -> Iterator[Account | float | None]:
    """Of the moves kept, since a code holds no others."""
    solver = None
    for game in games:
        if game.start.rules.expects_scores:
            odds = [estimate_on(Seen.at(position), checkpoint) for position in game.positions]
            yield account_of(game, odds)
        else:
            solver = solver or solver_for(game.start)
            yield accuracy(game.start, [game.line], solver, checkpoint)


def _skill_text(skill: Account | float | None) -> str:
    if isinstance(skill, Account):
        choices, luck = choices_and_luck(skill)
        return tr("Choices {choices} · Luck {luck}", choices=choices, luck=luck)
    if skill is None:
        return tr("No real choice")
    return tr("Accuracy {percent}%", percent=round(100 * skill))
