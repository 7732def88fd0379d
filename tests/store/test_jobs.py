from concurrent.futures import ThreadPoolExecutor

from bot.store import jobs
from bot.store.jobs import Lane, NewJob, ReceivedWebhook

GATE = Lane("o/r", "gate")


def job(number, repo="o/r", lane="gate", delay=0):
    return NewJob(repo, lane, {"repo": repo, "lane": lane, "number": number}, delay)


def work_off(db, lane=GATE):
    numbers = []
    while row := jobs.begin_next(db, lane):
        numbers.append(row.payload["number"])
        jobs.finish(db, row, [])
    return numbers


def test_a_lane_gives_its_due_jobs_in_order_whatever_the_case_of_its_repository(db):
    jobs.add(db, [job(9, "o/other"), job(3), job(8, lane="runs"), job(7, delay=60), job(1, "O/R")])
    assert jobs.due_lanes(db) == [Lane("o/other", "gate"), GATE, Lane("o/r", "runs")]
    assert work_off(db) == [3, 1]
    assert GATE not in jobs.due_lanes(db)


def test_equal_jobs_fold_into_the_soonest_until_it_starts(db):
    jobs.add(db, [job(1, delay=60), job(1), job(1, delay=90)])
    row = jobs.begin_next(db, GATE)
    jobs.add(db, [job(1), job(1)])
    jobs.finish(db, row, [])
    assert work_off(db) == [1]


def test_a_delivery_adds_its_jobs_once_and_passes_its_id_on(db):
    arrival = ReceivedWebhook("guid", "push", "o/r", [job(1)])
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: jobs.accept(db, [arrival]), range(4)))
    jobs.finish(db, jobs.begin_next(db, GATE), [job(2)])
    jobs.accept(db, [arrival])
    assert jobs.begin_next(db, GATE).delivery == "guid"
    assert work_off(db) == [2]
    assert jobs.known_deliveries(db, [*map(str, range(70_000)), "guid"]) == {"guid"}


def test_a_job_that_was_cut_off_goes_first_and_its_old_worker_has_no_more_say(db):
    jobs.add(db, [job(1), job(2)])
    jobs.postpone(db, first := jobs.begin_next(db, GATE), 60)
    old = jobs.begin_next(db, GATE)
    jobs.postpone(db, first, 0)
    new = jobs.begin_next(db, GATE)
    assert (new.id, new.failures) == (old.id, 1)
    jobs.fail(db, old, [job(3)])
    jobs.postpone(db, old, 60)
    assert work_off(db) == [2, 1]


def test_a_failed_job_stays_until_it_is_retried_or_its_like_succeeds(db):
    jobs.add(db, [job(1), job(2), job(3)])
    failed = []
    while row := jobs.begin_next(db, GATE):
        row.failures = 3
        jobs.fail(db, row, [])
        failed.append(row.id)
    assert (jobs.due_lanes(db), jobs.count_unfinished(db)) == ([], 0)
    assert jobs.retry(db, [failed[0], 999]) == [failed[0]]
    again = jobs.begin_next(db, GATE)
    assert (again.id, again.failures) == (failed[0], 0)
    jobs.finish(db, again, [job(2)])
    assert work_off(db) == [2]
    assert jobs.retry(db, None) == [failed[2]]
