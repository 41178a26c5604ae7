"""The prunes of the chain games, each against a slow and obvious version of itself."""

from functools import cache
from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from aiar_desktop import deal
from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.solver.chain.cuts import Cuts
from aiar_desktop.games.one_pile.solver.chain.race import Scout
from aiar_desktop.games.one_pile.solver.chain.table import ChainTable

RING = range(ring.SIZE)


@cache
def ends_of_walks(counts, top):
    ends = 0 if any(counts) else 1 << top
    for rank in ((top + 1) % ring.SIZE, (top - 1) % ring.SIZE):
        if counts[rank]:
            ends |= ends_of_walks((*counts[:rank], counts[rank] - 1, *counts[rank + 1 :]), rank)
    return ends


@st.composite
def counts_and_top(draw):
    """What a short walk takes, with a stray card now and then."""
    top = rank = draw(st.sampled_from(RING))
    counts = [0] * ring.SIZE
    for way in draw(st.lists(st.sampled_from([1, 1, 1, -1]), min_size=1, max_size=22)):
        rank = (rank + way) % ring.SIZE
        counts[rank] += 1
    for stray in draw(st.lists(st.sampled_from(RING), max_size=1)):
        counts[stray] += 1
    return tuple(counts), top


def layout_of(number):
    return ChainTable(
        [[card.rank - 1 for card in col] for col in deal("all-in-a-row", number).columns]
    )


@settings(max_examples=400)
@given(counts_and_top())
def test_the_possible_ends_are_exactly_those_of_real_walks(case):
    tally = ring.tally_of(*case)
    assert (0 if tally is None else ring.possible_ends(tally)) == ends_of_walks(*case)


@settings(max_examples=200)
@given(counts_and_top(), st.integers(1, 99))
def test_a_stuck_card_changes_sides_more_often_than_any_end_allows(case, number):
    tally, layout, top = ring.tally_of(*case), layout_of(number), case[1]
    if tally is None or not (ends := ring.possible_ends(tally)):
        return
    floors = [field - ring.ZERO for field in ring.fields_of(tally)]
    for step in (ring.STEPS[top - 1][0], ring.STEPS[(top + 1) % ring.SIZE][1]):
        stuck = 0
        for other, place in product(set(RING) - {step.edge}, range(52)):
            cut = sorted([step.edge, other])
            allowed = max(
                sum(floors[edge] + (ring.ABOVE_FLOOR[edge] >> end & 1) for edge in cut)
                for end in ring.ranks_in(ends)
            )
            ranks = [*layout.rank_at[place - place % 4 : place + 1], top]
            sides = [cut[0] < rank <= cut[1] for rank in ranks]
            stuck |= (sum(one != two for one, two in pairwise(sides)) > allowed) << place
        assert Cuts(layout).stuck_after(step, tally, ends) == stuck


def test_a_scout_keeps_just_the_openings_that_last():
    def lasts(position, moves):
        return not moves or any(lasts(position.play(m), moves - 1) for m in position.legal_moves)

    died = 0
    for number in range(1, 11):
        start, layout = deal("all-in-a-row", number), layout_of(number)
        scout = Scout(layout, layout.table([4] * 13), ring.ANY_RANK)
        for _ in range(6):
            scout.advance()
        lasting = {card.rank - 1 for card in start.free_cards if lasts(start.play(card), 6)}
        assert set(ring.ranks_in(scout.openings)) == lasting
        died += len({card.rank for card in start.free_cards}) - len(lasting)
    assert died
