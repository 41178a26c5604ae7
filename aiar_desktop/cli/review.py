"""`aiar review`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from aiar_desktop.cli.board_files import load
from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.cards import Move, NotationError, move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import IllegalMoveError
from aiar_desktop.engine.seen import Seen
from aiar_desktop.odds.choose import estimate_on
from aiar_desktop.odds.review import SLIP, Account, account_of
from aiar_desktop.solver import choose
from aiar_desktop.solver.answers import Outlook, Solver
from aiar_desktop.solver.coach import BAD_LUCK, NO_ORDER, Explanation, RuleOfThumb
from aiar_desktop.solver.review import Verdict, accuracy, judge, verdict_on


class _Loss(NamedTuple):
    proof: Explanation | None
    rule: RuleOfThumb | None = None
    instead: tuple[Move, ...] = ()
    """A win from before the fatal move, if there was one."""

    @property
    def reason(self) -> str:
        if not self.proof:
            return "A search shows that no order of the cards clears the table."
        return " ".join(str(step.text) for step in self.proof.steps)

    def facts(self) -> dict[str, object]:
        cards, rule = [*map(str, self.proof.cards)] if self.proof else [], self.rule
        return {
            "reason": {"short": self.proof is not None, "text": self.reason, "cards": cards},
            "rule_of_thumb": rule and {"text": str(rule.remark.text), "better": str(rule.better)},
            "instead": [*map(str, self.instead)],
        }

    def lines(self) -> Iterator[str]:
        yield self.reason
        if self.rule:
            yield str(self.rule.remark.text)
        elif self.instead and not self.proof:
            yield str(BAD_LUCK)
        if self.instead:
            yield f"This wins instead: {' '.join(map(str, self.instead))}"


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
    loss = _loss(game, verdict, solver)
    share = accuracy(start, [game.moves], solver)
    if options.json:
        facts = {"winnable": verdict.outlook.value, "fatal": verdict.fatal, "steps": moves}
        more = {"accuracy": share, **(loss.facts() if loss and verdict.fatal else {})}
        print(json.dumps({"file": options.file, "game": start.rules.name, **facts, **more}))
        return 0
    print(f"{options.file} ({start.rules.title}):")
    width = max([5, *(len(str(move)) for move in game.moves)])
    for at, (move, step) in enumerate(zip(game.moves, steps, strict=True)):
        cost = f"cost {step.cost}" if step.cost else ""
        fair = _error_and_luck(account.errors[at], account.luck[at]) if account else ""
        print(f"{at + 1:3} {move!s:{width}} {step.merit or '':9}{cost:9}{fair}".rstrip())
    print(_verdict_text(game, verdict), *(loss.lines() if loss else ()), sep="\n")
    if share is not None:
        print(f"Accuracy: {share:.0%} of the real choices kept the win.")
    if start.rules.hides_cards:
        print("The review knows the cards that lay face down, which the player did not.")
    if account:
        print(
            f"On what could be seen, good play expected {account.expected[0]:.1f}. The choices "
            f"gave up {sum(account.errors):.1f}, and the luck came to {sum(account.luck):+.1f}."
        )
    return 0


def _loss(game: Game, verdict: Verdict, solver: Solver) -> _Loss | None:
    coach = choose.coach_for(game.start.rules)
    if not verdict.fatal:
        return _Loss(coach.plain_reason(game.start)) if verdict.outlook is Outlook.LOST else None
    last_chance, fatal = game.positions[verdict.fatal - 1], game.moves[verdict.fatal - 1]
    rule = coach.rule_of_thumb(last_chance, fatal, solver)
    return _Loss(
        coach.plain_reason(last_chance.play(fatal)),
        rule if rule and rule.kind != NO_ORDER else None,
        coach.hint(last_chance, solver).moves,
    )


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
