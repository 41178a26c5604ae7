"""`aiar review`."""

import json
from argparse import Namespace

from aiar_desktop.cli.board_files import load
from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.cards import NotationError, move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import IllegalMoveError
from aiar_desktop.solver import choose
from aiar_desktop.solver.review import judge, verdict_on


def review(options: Namespace) -> int:
    start = load(options.file, options.variant)
    words = " ".join(options.moves).replace(",", " ").split()
    game = Game.from_moves(start)
    for number, word in enumerate(words, 1):
        try:
            game = game.play(move_from_text(word))
        except (NotationError, IllegalMoveError) as error:
            raise BadInputError(f"{options.file}: move {number}: {error}") from None
    solver = choose.solver_for(start)
    verdict = verdict_on(game, solver)
    # The late positions are quick, and what they prove speeds the rest.
    made = list(zip(game.positions, game.moves, strict=False))
    steps = [judge(position, move, solver) for position, move in reversed(made)][::-1]
    moves = [
        {"move": str(move), "mark": step.merit, "cost": step.cost}
        for move, step in zip(game.moves, steps, strict=True)
    ]
    lost = verdict.fatal or verdict.winnable is False
    coach = choose.coach_for(start.rules)
    reason = coach.why_lost(game.positions[verdict.fatal or 0]) if lost else None
    text = " ".join(str(step.text) for step in reason.steps) if reason else ""
    instead = solver.solve(game.positions[verdict.fatal - 1]).moves if verdict.fatal else ()
    if options.json:
        facts: dict[str, object]
        facts = {"winnable": verdict.winnable, "fatal": verdict.fatal, "steps": moves}
        if reason and verdict.fatal:
            cards = [*map(str, reason.cards)]
            facts["reason"] = {"short": reason.short, "text": text, "cards": cards}
            facts["instead"] = [*map(str, instead)]
        print(json.dumps({"file": options.file, "game": start.rules.name, **facts}))
        return 0
    for number, row in enumerate(moves, 1):
        cost = f"cost {row['cost']}" if row["cost"] else ""
        print(f"{number:3} {row['move']:5} {row['mark'] or '':9}{cost}".rstrip())
    if verdict.fatal:
        print(f"The game could be won until move {verdict.fatal}, {game.line[verdict.fatal - 1]}.")
    elif not verdict.winnable:
        print("This deal could never be won.")
    else:
        print("The game is won." if game.position.is_won else "The game can still be won.")
    if reason:
        print(text)
    if instead:
        print("This wins instead:", *instead)
    if start.rules.hides_cards:
        print("The review knows the cards that lay face down, which the player did not.")
    return 0
