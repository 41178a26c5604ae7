"""What a game is called, by where its deal came from."""

from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.profile.origin import Daily, Imported, LessonStep, PuzzleOrigin
from aiar_desktop.profile.record import Record
from aiar_desktop.puzzles.lesson import PAGES, lesson_of
from aiar_desktop.ui.look import full_title
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import day_name, deal_number, level_name


def deal_title(record: Record) -> str:
    game = full_title(record.rules)
    match record.origin:
        case DealCode(level=level, number=number, edition=edition) as code:
            return tr(
                "{game} – {level}, deal {number}",
                game=game if code.variant else record.rules.title,
                level=level_name(level),
                number=deal_number(number, edition),
            )
        case Daily(day):
            return tr("{game} – Daily Challenge, {day}", game=game, day=day_name(day))
        case Imported():
            return tr("{game} – imported board", game=game)
        case PuzzleOrigin() as puzzle:
            return _puzzle_title(puzzle)
        case LessonStep(index):
            pages = lesson_of(index).pages
            step = tr(
                "Lesson, step {step} of {steps}", step=pages.index(index) + 1, steps=len(pages)
            )
            return f"{step} · {say(PAGES[index].title)}"


def status_notes(record: Record) -> list[str]:
    """For the line above the table, where the game is no ordinary one."""
    terms = record.terms
    if terms.is_exercise:
        rating = isinstance(record.origin, PuzzleOrigin) and record.origin.rating
        return [deal_title(record), *([tr("Difficulty {rating}", rating=rating)] if rating else [])]
    if record.practice or (terms.dated and not terms.ranked):
        return [tr("Practice")]
    if terms.ranked:
        return [tr("Daily Challenge, hinted") if record.hints else tr("Daily Challenge")]
    return []


def _puzzle_title(puzzle: PuzzleOrigin) -> str:
    if puzzle.number is None:
        return tr("Puzzle from your own game")
    if puzzle.day:
        return tr("Puzzle of the day, {day}", day=day_name(puzzle.day))
    return tr("Puzzle {number}", number=puzzle.number)
