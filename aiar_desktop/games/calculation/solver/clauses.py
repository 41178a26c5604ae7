"""A search for an order of some items that satisfies clauses. It learns from each dead end.

This is conflict-driven clause learning, as in SAT solvers. A literal is a variable's number, or
its negative for "not". Lists that have an entry for each literal use negative indices for those.
"""

from collections.abc import Sequence
from itertools import combinations

from aiar_desktop.checkpoint import Checkpoint

_FADING = 1.08
"""How much more each dead end counts than the one before, in the choice of what to try next."""
_RESTART_EVERY = 50
_TIDY_EVERY = 1000
_LONGEST_KEPT = 12
"""Longer learnt clauses slow the search more than they help, once they are old."""


class OrderSearch:
    """Clauses may be added between calls of `run`, which keeps what it has learnt."""

    def __init__(self, items: int, most_variables: int) -> None:
        size = 2 * most_variables + 1
        self.dead_ends = 0
        self._true = [False] * size
        self._watchers: list[list[list[int]]] = [[] for _ in range(size)]
        """The clauses to look at when a literal turns false. It is one of their first two."""
        self._pair: list[tuple[int, int] | None] = [None] * size
        self._reason: list[Sequence[int]] = [()] * size
        """The clause that forced a true literal."""
        self._level = [0] * size
        self._activity = [0.0] * size
        self._bump = 1.0
        self._guess = [0]
        """For each variable, the literal to try: the one that held last."""
        self._variables: list[int] = []
        self._trail: list[int] = []
        self._done = 0
        """How many literals of the trail have had their consequences drawn."""
        self._choices: list[tuple[int, list[int], list[int]]] = []
        """At each free choice: the trail's length, `_earlier` and `_later`."""
        self._earlier, self._later = [0] * items, [0] * items
        self._learnt: list[list[int]] = []
        self._impossible = False
        self.before = [[0] * items for _ in range(items)]
        """The literal that says that one item comes before another."""
        for one, other in combinations(range(items), 2):
            literal = self.variable()
            self.before[one][other], self.before[other][one] = literal, -literal
            self._pair[literal], self._pair[-literal] = (one, other), (other, one)

    def variable(self) -> int:
        self._variables.append(number := len(self._guess))
        self._guess.append(-number)
        return number

    def holds(self, literal: int) -> bool:
        return self._true[literal]

    def require(self, *clause: int) -> None:
        """One of these literals must hold."""
        self._back_to(0)
        self._done = 0  # the new clause's literals may be false already
        if len(clause) > 1:
            self._watch(list(clause))
        elif self._true[-clause[0]]:
            self._impossible = True
        elif not self._true[clause[0]]:
            self._set(clause[0], ())

    def run(self, most_dead_ends: float, checkpoint: Checkpoint) -> bool | None:
        """Whether there is such an order, or None once it has met so many dead ends in all."""
        true, untried = self._true, iter(self._variables)
        while not self._impossible:
            checkpoint()
            if broken := self._propagate():
                self._learn(broken)
                untried = iter(self._variables)
            elif self.dead_ends >= most_dead_ends:
                return None
            elif free := next((each for each in untried if not (true[each] or true[-each])), 0):
                self._choices.append((len(self._trail), self._earlier[:], self._later[:]))
                self._set(self._guess[free], ())
            else:
                return True
        return False

    def _watch(self, clause: list[int]) -> None:
        self._watchers[clause[0]].append(clause)
        self._watchers[clause[1]].append(clause)

    def _set(self, literal: int, reason: Sequence[int]) -> None:
        self._true[literal] = True
        self._reason[literal] = reason
        self._level[literal] = len(self._choices)
        self._trail.append(literal)
        if pair := self._pair[literal]:
            first, then = pair
            self._later[first] |= 1 << then
            self._earlier[then] |= 1 << first

    def _propagate(self) -> Sequence[int] | None:
        """Set all that is forced. Gives a clause that cannot hold, if it meets one."""
        trail, pairs = self._trail, self._pair
        while self._done < len(trail):
            literal = trail[self._done]
            self._done += 1
            if (pair := pairs[literal]) and (broken := self._keep_transitive(literal, *pair)):
                return broken
            if self._watchers[-literal] and (broken := self._visit_watchers(-literal)):
                return broken
        return None

    def _keep_transitive(self, literal: int, first: int, then: int) -> Sequence[int] | None:
        """These clauses are too many to store, so they are made only when they force something."""
        for known, sign, near, far in (
            (self._later, 1, then, first),
            (self._earlier, -1, first, then),
        ):
            missing = known[near] & ~known[far]
            while missing:
                item = missing.bit_length() - 1
                missing ^= 1 << item
                forced = sign * self.before[far][item]
                clause = forced, -literal, -sign * self.before[near][item]
                if self._true[-forced]:
                    return clause
                self._set(forced, clause)
        return None

    def _visit_watchers(self, false: int) -> Sequence[int] | None:
        true, watchers = self._true, self._watchers
        clauses = iter(watchers[false])
        staying: list[list[int]] = []
        watchers[false] = staying
        for clause in clauses:
            if (other := clause[0]) == false:
                other = clause[0] = clause[1]
                clause[1] = false
            if true[other]:
                staying.append(clause)
                continue
            for literal in clause:
                if not true[-literal] and literal != other:
                    clause[clause.index(literal)], clause[1] = false, literal
                    watchers[literal].append(clause)
                    break
            else:
                staying.append(clause)
                if true[-other]:
                    staying.extend(clauses)
                    return clause
                self._set(other, clause)
        return None

    def _learn(self, broken: Sequence[int]) -> None:
        """Add a clause that rules this dead end out, and go back to where that forces a literal."""
        if not self._choices:
            self._impossible = True
            return
        clause = self._cause(broken)
        self._back_to(self._level[-clause[1]] if clause[1:] else 0)
        if clause[1:]:
            self._watch(clause)
            self._learnt.append(clause)
        self._set(clause[0], clause)
        self.dead_ends += 1
        self._bump *= _FADING
        self._variables.sort(key=self._activity.__getitem__, reverse=True)
        if not self.dead_ends % _RESTART_EVERY:
            self._back_to(0)
        if not self.dead_ends % _TIDY_EVERY:
            self._tidy()

    def _cause(self, broken: Sequence[int]) -> list[int]:
        """A clause that is false now, with one literal of the latest choice. The latest first."""
        level, reason, latest = self._level, self._reason, len(self._choices)
        met, older, pending, literal = set(), [], 0, 0
        backwards = reversed(self._trail)
        while True:
            for each in broken:
                if each != literal and each not in met and level[-each]:
                    met.add(each)
                    self._activity[abs(each)] += self._bump
                    if level[-each] == latest:
                        pending += 1
                    else:
                        older.append(each)
            literal = next(each for each in backwards if -each in met)
            if not (pending := pending - 1):
                break
            broken = reason[literal]
        needed = [
            each
            for each in older
            if not reason[-each]
            or any(cause not in met and cause != -each and level[-cause] for cause in reason[-each])
        ]
        return [-literal, *sorted(needed, key=lambda each: -level[-each])]

    def _back_to(self, level: int) -> None:
        if level < len(self._choices):
            self._done, self._earlier, self._later = self._choices[level]
            true, guess = self._true, self._guess
            for literal in self._trail[self._done :]:
                true[literal] = False
                guess[abs(literal)] = literal
            del self._trail[self._done :], self._choices[level:]

    def _tidy(self) -> None:
        """Forget the old, long clauses, and scale the activities down before they overflow."""
        old, self._learnt = self._learnt[: -_TIDY_EVERY // 2], self._learnt[-_TIDY_EVERY // 2 :]
        forgotten = {id(clause) for clause in old if len(clause) > _LONGEST_KEPT}
        for clauses in self._watchers:
            clauses[:] = [clause for clause in clauses if id(clause) not in forgotten]
        self._activity = [each / self._bump for each in self._activity]
        self._bump = 1.0
