"""What is said of a game that has ended, and what the player can do next."""

from typing import TYPE_CHECKING, NamedTuple

from aiar_desktop.levels.ladder import STEPS, Climb
from aiar_desktop.play.consequences import wait_question
from aiar_desktop.play.questions import BestLine
from aiar_desktop.play.state import PlayState
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.statistics.dailies import Medal, medal_for
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play import exercises
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.play.titles import deal_title
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, sentences, tr, trn
from aiar_desktop.ui.text.words import duration, level_name

if TYPE_CHECKING:  # loaded with the first result
    from aiar_desktop.profile.statistics.report import Reward


class ShownResult(NamedTuple):
    """The card in the middle of the table: a win, a loss that earned something, or the pause."""

    title: str
    deal: str
    detail: str
    offers: tuple[Do, ...]
    """The last is the main one."""
    highlights: tuple[str, ...] = ()
    suggestion: str = ""
    rewards: tuple["Reward", ...] = ()
    stars: int = 0
    step: int = 0
    """The one that the player has reached on the deal's level."""
    step_name: str = ""


def shown_result(state: PlayState) -> ShownResult | None:
    record, report, won = state.record, state.report, state.position.is_won
    deal = deal_title(record)
    if state.paused:
        return ShownResult(tr("Paused"), deal, tr("The clock is stopped."), (Do.PAUSE,))
    if state.looking_back or not (record.terms.counts and (won or _rewarded_loss(state))):
        return None
    if record.is_exercise:
        detail = sentences(exercises.rating_text(state), exercises.theme_text(record))
        offers = (Do.BACK_TO_GAME, Do.CHOOSE_PUZZLES, Do.NEXT)
        result = ShownResult(tr("Solved!"), deal, detail, offers)
    elif record.practice:
        detail = tr("That was practice: the game’s first result stands.")
        result = ShownResult(tr("Table cleared"), deal, detail, (Do.REVIEW, onward(record)))
    else:
        title = tr("You won!") if won else tr("Well played")
        result = ShownResult(title, deal, _facts(state), _offers(record))
    if record.practice or not report:
        return result
    highlights = [*map(say, report.highlights)]
    if (streak := report.puzzle_streak or 0) > 1:
        highlights.append(trn("{n} puzzle in a row", "{n} puzzles in a row", streak))
    result = result._replace(
        highlights=tuple(highlights), rewards=report.rewards, stars=report.stars
    )
    return _with_climb(result, report.climb) if report.climb and not record.challenge else result


def game_over(state: PlayState) -> Message | None:
    """For a loss that earned nothing. The card speaks of the others."""
    if _rewarded_loss(state):
        return None
    report = state.report
    highlights = (f"{say(each)}." for each in (report.highlights if report else ()))
    stepped_down = report and report.climb and report.climb.after < report.climb.before
    gentler = tr("The next deal will be a little gentler.") if stepped_down else ""
    text = sentences(tr("Game over."), _score(state), *highlights, gentler)
    return Message(text, onward(state.record), (Do.REVIEW, Do.RESTART, _sharing(state.record)))


def onward(record: Record) -> Do:
    if record.challenge and record.finished:
        return Do.FRIENDS_GAME
    return Do.DAILY_RESULTS if record.terms.dated and record.finished else Do.NEXT


def medal_on_offer(record: Record) -> Medal | None:
    """The one that a Daily Challenge would earn if it were ended now."""
    if not record.terms.ranked or record.finished or record.fewest_left is None:
        return None
    return medal_for(record.rules, record.fewest_left, record.hints > 0)


def _with_climb(result: ShownResult, climb: Climb) -> ShownResult:
    values = {"level": level_name(climb.level), "step": climb.after, "steps": len(STEPS)}
    if climb.after > climb.before:
        name = tr("Up to step {step} of {steps} on {level}", **values)
    else:
        name = tr("Step {step} of {steps} on {level}", **values)
    result = result._replace(step=climb.after, step_name=name)
    if not climb.next_level:
        return result
    suggestion = tr("That is the top step. Ready for {level}?", level=level_name(climb.next_level))
    # Enter stays on this level, since nobody is moved to another unasked.
    return result._replace(offers=(Do.REVIEW, Do.NEXT_LEVEL, Do.NEXT), suggestion=suggestion)


def _rewarded_loss(state: PlayState) -> bool:
    record = state.record
    lost = record.outcome is Outcome.LOST and not (record.practice or record.is_exercise)
    return bool(lost and state.report and state.report.rewards)


def _sharing(record: Record) -> Do:
    return Do.SHARE if record.terms.ranked else Do.COPY_REPLAY


def _offers(record: Record) -> tuple[Do, ...]:
    results = [Do.DAILY_RESULTS] if record.terms.dated else []
    onwards = [Do.NEXT] if record.outcome is Outcome.WON or not results else []
    compare = [Do.FRIENDS_GAME] if record.challenge else []
    return (Do.REVIEW, _sharing(record), *results, *onwards, *compare)


def _facts(state: PlayState) -> str:
    record = state.record
    facts = (
        tr("Time {time}", time=duration(record.seconds)),
        trn("{n} hint", "{n} hints", record.hints),
        trn("{n} undo", "{n} undos", record.undos),
    )
    score = _score(state) if record.rules.scored or record.outcome is Outcome.LOST else ""
    return "\n".join(filter(None, [score, " · ".join(facts)]))


def _score(state: PlayState) -> str:
    """For a finished game only: it gives the best possible score away."""
    record = state.record
    end, best = record.result.position, state.known(BestLine(record.game.start))
    if not record.rules.scored:
        return tr("You finished with {left}.", left=look_of(record.rules).left(end.cards_left))
    if best is None or best.score is None:
        scored = tr("You scored {score}.", score=end.score)
    else:
        scored = tr(
            "You scored {score}; the best possible for this deal is {best}.",
            score=end.score,
            best=best.score,
        )
    if (question := wait_question(state)) and state.known(question):
        return sentences(scored, tr("This deal can be cleared only by drawing while a card fits."))
    return scored
