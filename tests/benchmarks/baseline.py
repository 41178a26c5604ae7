"""The standing baseline: a plain depth-first search that remembers the positions it has tried."""

from aiar_desktop.engine.cards import RANKS

MOST_TRIED = 2_000_000
"""A bad deal would take it minutes and gigabytes, so its times are lower bounds."""


def plain_search(position):
    """Whether any win exists, or None if it gave up; and how many positions it tried."""
    columns = [[card.rank for card in column] for column in position.columns]
    stock = [card.rank for card in position.stock]
    takes = {rank: set(position.rules.neighbours(rank)) for rank in RANKS} | {None: set(RANKS)}
    tried = set()

    def wins(heights, top, drawn):
        if (key := (heights, top, drawn)) in tried or len(tried) == MOST_TRIED:
            return False
        tried.add(key)
        for index, height in enumerate(heights):
            if height and (rank := columns[index][height - 1]) in takes[top]:
                lower = (*heights[:index], height - 1, *heights[index + 1 :])
                if not any(lower) or wins(lower, rank, drawn):
                    return True
        return drawn < len(stock) and wins(heights, stock[drawn], drawn + 1)

    won = wins(tuple(map(len, columns)), position.top and position.top.rank, 0)
    positions = len(tried)
    tried.clear()  # the closure would keep it until the next collection
    return won if won or positions < MOST_TRIED else None, positions
