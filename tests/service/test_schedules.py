from datetime import UTC, datetime
from itertools import pairwise

import pytest
from croniter import croniter

from bot.service.schedules import cron_for

START = datetime(2026, 3, 1, 23, 58, 31, tzinfo=UTC)


@pytest.mark.parametrize(
    ("interval", "longest_gap"),
    [(0.2, 1), (7, 7), (45, 45), (90, 60), (300, 300), (420, 420), (7200, 7200), (1e9, 86400)],
)
def test_a_schedule_fires_at_least_as_often_as_its_interval_asks(interval, longest_gap):
    ticks = croniter(cron_for(interval, START), START, second_at_beginning=True)
    times = [START.timestamp(), *(ticks.get_next(float) for _ in range(70))]
    assert max(later - earlier for earlier, later in pairwise(times)) == longest_gap


def test_the_first_look_on_schedule_comes_an_interval_after_the_start():
    ticks = croniter(cron_for(300, START), START, second_at_beginning=True)
    assert ticks.get_next(float) - START.timestamp() == 299
