from bisect import bisect_left

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.github import RateLimited
from bot.github.pacing import LONGEST_SLEEP, Pacer


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def most_within(times, seconds):
    return max(bisect_left(times, time + seconds) - index for index, time in enumerate(times))


def test_a_burst_passes_at_once_and_then_writes_are_spaced():
    pacer = Pacer(1.0, Clock())
    assert [pacer.reserve_write(content=True) for _ in range(23)] == [0] * 20 + [1, 2, 3]
    with pytest.raises(RateLimited) as limited:
        pacer.reserve_write(content=True)
    assert limited.value.retry_after == 23


def test_an_interval_of_zero_turns_pacing_off():
    pacer = Pacer(0, Clock())
    assert not any(pacer.reserve_write(content=True) for _ in range(1000))


@settings(max_examples=20)
@given(st.sampled_from([0.01, 0.5, 1.0, 4.0]), st.randoms(use_true_random=True))
def test_any_demand_stays_under_githubs_limits(interval, random):
    clock = Clock()
    pacer = Pacer(interval, clock)
    sent = []
    while len(sent) < 1500:
        content = random.random() < 0.8
        try:
            wait = pacer.reserve_write(content=content)
        except RateLimited as limited:
            clock.now += limited.retry_after
            continue
        assert wait <= LONGEST_SLEEP
        sent.append((clock.now + wait, content))
        clock.now += random.choice([0, 0, 0.1, wait])
    assert most_within(sorted(time for time, _ in sent), 60) < 80
    assert 400 < most_within(sorted(time for time, content in sent if content), 3600) < 500


def test_checks_go_on_when_the_hours_content_is_spent():
    clock = Clock()
    pacer = Pacer(1.0, clock)
    with pytest.raises(RateLimited):
        for _ in range(500):
            clock.now += 2 + pacer.reserve_write(content=True)
    assert pacer.reserve_write(content=False) == 0


def test_unexplained_limits_are_waited_out_for_longer_each_time():
    clock = Clock()
    pacer = Pacer(0, clock)
    waits = []
    for pause in (0, 0, 5000, 0):
        waits.append(pacer.hold(None))
        assert pacer.hold(None) == waits[-1], "jobs that were refused together count once"
        clock.now += waits[-1] + pause
        pacer.check_hold()
    assert waits == [60, 120, 240, 60]
