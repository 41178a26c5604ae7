import doctest
import re
from pathlib import Path

import pytest

import aiar_desktop

PAGE = Path(__file__).parent.parent / "docs" / "library.md"


def test_the_manuals_example_runs():
    outcome = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted) == (0, 6)


def test_the_manual_names_exactly_the_public_names():
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", PAGE.read_text(encoding="utf-8"), re.M))
    assert sorted(re.findall(r"`(\w+)[`(]", first_cells)) == sorted(aiar_desktop.__all__)


@pytest.mark.parametrize("number", [0, 10**9, 1.0, True, "1"])
def test_only_a_whole_number_in_range_is_a_deal(number):
    with pytest.raises(ValueError, match="deal numbers"):
        aiar_desktop.deal("golf", number)
