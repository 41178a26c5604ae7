"""A proof by cases, put into steps: the lines that can be played, then the fault of each."""

from collections import defaultdict
from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.reasons import Reason
from aiar_desktop.games.one_pile.coach.words import Naming, any_of, named, remark, run_of
from aiar_desktop.solver.coach import Remark

LONGEST_STEP = 200
"""In characters of English. Two steps are joined only within this."""


class Case(NamedTuple):
    moves: tuple[tuple[Card, ...], ...]
    """For each move, the cards of one rank that could make it."""
    fault: Reason | None = None
    """None at a dead end."""

    @property
    def name(self) -> Phrase:
        cards = (card for move in self.moves for card in move)
        return run_of((move[0].rank for move in self.moves), cards)


def merged(faults: list[Reason]) -> Reason:
    """Of faults in the same words. It lights the cards that any of them does."""
    steps = (
        remark(Naming(alike[0].text, [card for step in alike for card in step.cards]))
        for alike in zip(*(fault.steps for fault in faults), strict=True)
    )
    return faults[0]._replace(steps=tuple(steps))


def words_of(fault: Reason) -> str:
    return " ".join(str(step.text) for step in fault.steps)


def told(top: Card, lines: list[Case]) -> tuple[Remark, ...]:
    every = any_of([line.name for line in lines])
    opening = [
        Phrase("From the {card}, play can only go on with {lines}.", card=named(top), lines=every)
    ]
    dead = [line.name for line in lines if not line.fault]
    if len(dead) < len(lines):
        if dead:
            opening.append(Phrase("After {lines}, no free card fits.", lines=any_of(dead)))
    elif any(move[1:] for line in lines for move in line.moves):
        opening.append(Phrase("Then no free card fits, whichever suits you take."))
    else:
        opening.append(Phrase("Then no free card fits."))
    alike: dict[str, list[tuple[Phrase, Reason]]] = defaultdict(list)
    for line in lines:
        if line.fault:
            alike[words_of(line.fault)].append((line.name, line.fault))
    steps = []
    for names, faults in (zip(*each, strict=True) for each in alike.values()):
        steps += [
            Phrase("Suppose play goes {line}. {fault}", line=any_of(names), fault=step.text)
            for step in merged([*faults]).steps
        ]
    if len(lines) == 1 and lines[0].fault:
        then = Phrase("Then: {fault}", fault=lines[0].fault.steps[0].text)
        if len(f"{opening[0]} {then}") <= LONGEST_STEP:
            opening.append(then)
            del steps[0]
    return remark(*opening), *map(remark, steps)
