"""Fails a property test when too few of its examples get as far as its assertions.

@reaching(parsed=50)
@given(texts)
def test_what_parses_prints_alike(text):
    if tree := parse(text):
        reached("parsed")
        assert show(tree) == text
"""

import functools
from collections import Counter

_counts = Counter()


def reached(place, condition=True):
    _counts[place] += bool(condition)


def reaching(**least):
    """The fewest examples that must reach each place. `pytest -rP` shows how many did."""

    def decorate(test):
        @functools.wraps(test)
        def counted(*arguments, **fixtures):
            _counts.clear()
            test(*arguments, **fixtures)
            print(f"reached: {dict(_counts)}")
            few = {place: _counts[place] for place in least if _counts[place] < least[place]}
            assert not few, f"too few examples reached these places: {few}, of {least} wanted"

        return counted

    return decorate
