"""`aiar review`."""

import json
from argparse import Namespace

from aiar_desktop.cli.board_files import load
from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.cards import NotationError, move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import IllegalMoveError
from aiar_desktop.engine.seen import Seen
from aiar_desktop.odds.choose import estimate_on
from aiar_desktop.odds.review import SLIP, Account, account_of
from aiar_desktop.solver import choose
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.review import Verdict, judge, verdict_on


def review(options: Namespace) -> int:
    game = _game(options)
    start = game.start
    solver = choose.solver_for(start)
    verdict = verdict_on(game, solver)
    # The late positions are quick, and what they prove speeds the rest.
    made = list(zip(game.positions, game.moves, strict=False))
    steps = [judge(position, move, solver) for position, move in reversed(made)][::-1]
    moves: list[dict[str, object]] = [
        {"move": str(move), "mark": step.merit, "cost": step.cost}
        for move, step in zip(game.moves, steps, strict=True)
    ]
    account = _account(game) if start.rules.expects_scores else None
    if account:
        for row, error, luck in zip(moves, account.errors, account.luck, strict=True):
            row |= {"error": round(error, 4), "luck": round(luck, 4)}
    lost = verdict.fatal or verdict.outlook is Outlook.LOST
    coach = choose.coach_for(start.rules)
    reason = coach.why_lost(game.positions[verdict.fatal or 0]) if lost else None
    text = " ".join(str(step.text) for step in reason.steps) if reason else ""
    instead = solver.solve(game.positions[verdict.fatal - 1]).moves if verdict.fatal else ()
    if options.json:
        facts: dict[str, object]
        facts = {"winnable": verdict.outlook.value, "fatal": verdict.fatal, "steps": moves}
        if reason and verdict.fatal:
            cards = [*map(str, reason.cards)]
            facts["reason"] = {"short": reason.short, "text": text, "cards": cards}
            facts["instead"] = [*map(str, instead)]
        print(json.dumps({"file": options.file, "game": start.rules.name, **facts}))
        return 0
    width = max([5, *(len(str(move)) for move in game.moves)])
    for at, (move, step) in enumerate(zip(game.moves, steps, strict=True)):
        cost = f"cost {step.cost}" if step.cost else ""
        fair = _error_and_luck(account.errors[at], account.luck[at]) if account else ""
        print(f"{at + 1:3} {move!s:{width}} {step.merit or '':9}{cost:9}{fair}".rstrip())
    print(_verdict_text(game, verdict))
    if reason:
        print(text)
    if instead:
        print("This wins instead:", *instead)
    if start.rules.hides_cards:
        print("The review knows the cards that lay face down, which the player did not.")
    if account:
        print(
            f"On what could be seen, good play expected {account.expected[0]:.1f}. The choices "
            f"gave up {sum(account.errors):.1f}, and the luck came to {sum(account.luck):+.1f}."
        )
    return 0


def _game(options: Namespace) -> Game:
    game = Game.from_moves(load(options.file, options.variant))
    for number, word in enumerate(" ".join(options.moves).replace(",", " ").split(), 1):
        try:
            game = game.play(move_from_text(word))
        except (NotationError, IllegalMoveError) as error:
            raise BadInputError(f"{options.file}: move {number}: {error}") from None
    return game


def _account(game: Game) -> Account:
    return account_of(game, [estimate_on(Seen.at(each)) for each in game.positions])


def _error_and_luck(error: float, luck: float) -> str:
    gave_up = f"error {error:.1f}" if error >= SLIP else ""
    return f"{gave_up:11}luck {luck:+.1f}" if round(luck, 1) else gave_up


def _verdict_text(game: Game, verdict: Verdict) -> str:
    if verdict.fatal:
        return f"The game could be won until move {verdict.fatal}, {game.line[verdict.fatal - 1]}."
    if verdict.doubtful:
        return f"No win is known after move {verdict.doubtful}, though none is ruled out."
    if verdict.outlook is Outlook.NOT_KNOWN:
        return "No win is known for this deal, though none is ruled out."
    if verdict.outlook is Outlook.LOST:
        return "This deal could never be won."
    return "The game is won." if game.position.is_won else "The game can still be won."
