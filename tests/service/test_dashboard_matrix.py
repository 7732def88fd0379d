"""The matrix: its states, filters, search and paging, on both databases."""

import pytest

from bot.gate.decision import Need
from bot.model import Conflict, Pick, Resolution, Status
from bot.service.dashboard.matrix import PAGE
from bot.service.dashboard.states import State
from bot.store import backports
from bot.store.tables import Fix
from tests.service.dashboard_site import NEW, OLD, REPO, ago, open_site, sha

CONFLICTED = Pick(
    Status.CONFLICT,
    commit="c" * 40,
    conflicts=(Conflict("a.txt", "a" * 40, True),),
    resolutions=(Resolution("b.bin", "a rule", result="with \0 in it"),),
)


@pytest.fixture
def site(tmp_path, database_url):
    with open_site(tmp_path, database_url) as site:
        yield site


def waits(*needs, **more):
    return {"gate": {"waits_for": list(needs), **more}}


def test_each_state_is_shown_and_found_by_its_filter(site):
    cases = [
        ("opening", {"state": "opening"}),
        ("conflict", waits("resolution", "ready", "approval")),
        ("conflict", waits("update")),
        ("conflict", {"pick": CONFLICTED}),
        ("conflict", {"pick": CONFLICTED, "state": "refused"}),
        ("failed", waits("passing_validation", "approval")),
        ("blocked", waits("thaw", "approval")),
        ("blocked", waits("runner")),
        ("approval", waits("approval", "validation")),
        ("approval", {"pick": CONFLICTED, **waits("approval")}),
        ("validating", waits("check")),
        ("queued", waits("validation", queued_at=ago(minutes=1))),
        ("open", waits()),
        ("open", {}),
        ("merged", {"state": "merged", "pick": CONFLICTED, **waits("approval")}),
        ("present", {"state": "present"}),
        ("closed", {"state": "closed"}),
        ("refused", {"state": "refused"}),
    ]
    for index, (state, fields) in enumerate(cases):
        site.backport(site.fix(f"{state} {index}"), **fields)
    # What was asked for, what git says, and the cell that the two make.
    for asked, read, state in [
        *((None, read, read) for read in ("present", "partial", "reverted", "skipped")),
        *(("merged", read, read) for read in ("partial", "reverted")),
        *(("merged", read, "merged") for read in ("present", "missing", "skipped")),
        *(("closed", read, read) for read in ("present", "skipped")),
        ("closed", "missing", "closed"),
        ("open", "reverted", "open"),
    ]:
        fix = site.fix(f"{state} {len(cases)}")
        site.cell(fix, read)
        cases.append((state, asked and site.backport(fix, state=asked)))

    fixes = site.json("/matrix")["fixes"]
    assert [fix["cells"][NEW]["state"] for fix in reversed(fixes)] == [state for state, _ in cases]
    for state in State:
        expected = [fix["title"] for fix in fixes if fix["title"].startswith(f"{state} ")]
        assert expected
        assert site.titles(state=state.value) == expected
        assert site.titles(state=state.value, branch=NEW, repo=REPO) == expected
    assert len(site.titles(state="unmerged")) == 14
    for fix in fixes:
        backport = fix["cells"][NEW]["backport"]
        for address in (f"/fixes/{fix['id']}", *([f"/backports/{backport}"] if backport else [])):
            assert site.get(address).status_code == 200


def test_whatever_a_pull_waits_for_it_has_a_state_and_a_place_in_the_lists(site):
    for need in Need:
        site.backport(site.fix(need.value), **waits(need))

    assert site.titles(state="open") == []
    lists = site.json("/waiting")
    listed = [p["title"] for name in ("conflict", "approval", "gpu", "other") for p in lists[name]]
    assert sorted(listed) == sorted(Need)


def test_the_newest_backport_on_a_branch_counts(site):
    fix = site.fix()
    site.backport(fix, state="closed")
    again = site.backport(fix, state="merged", reverted_by="d" * 40, gate={"alarm": "Alarm"})
    site.fix("Never picked")

    (row,) = site.json("/matrix")["fixes"]
    assert row["cells"] == {
        NEW: {
            "backport": again.id,
            "state": "merged",
            "number": again.number,
            "url": again.url,
            "headline": "",
            "reverted": True,
            "alarm": True,
            "how": "",
            "commit": None,
            "reason": "",
        }
    }
    assert site.titles(state="closed") == []


def test_columns_are_in_version_order_and_belong_to_their_repository(site):
    fix = site.fix()
    for branch in (NEW, "release/2.9", OLD):
        site.backport(fix, branch)
    site.backport(site.fix("Elsewhere", "acme/gears"), "v1")

    matrix = site.json("/matrix")
    assert matrix["columns"] == {"acme/gears": ["v1"], REPO: ["release/2.9", OLD, NEW]}
    assert matrix["repos"] == ["acme/gears", REPO]
    assert site.json("/matrix", repo="acme/gears")["branches"] == ["v1"]
    assert site.titles(repo="acme/gears") == ["Elsewhere"]


def test_of_many_branches_only_those_in_use_get_a_column(site):
    for minor in range(10):
        site.backport(site.fix(f"for {minor}th"), f"release/2.{minor}")

    matrix = site.json("/matrix", search="3th", branch="release/2.9", state="missing")
    assert matrix["columns"] == {REPO: ["release/2.3", "release/2.9"]}
    assert len(matrix["branches"]) == 10


def test_branch_and_state_speak_of_the_same_cell(site):
    both, one = site.fix("both"), site.fix("one")
    site.backport(both, NEW, "merged")
    site.backport(both, OLD, "closed")
    site.backport(one, NEW, "closed")
    site.backport(site.fix("another repository's", "acme/gears"), "v1")

    assert site.titles(branch=OLD) == ["both"]
    assert site.titles(branch=NEW, state="closed") == ["one"]
    assert site.titles(branch=OLD, state="missing") == ["one"]
    assert site.titles(branch="nowhere") == []


def test_search_takes_words_numbers_and_commits_literally(site):
    first, second = site.fix("Use 100% of the Stream"), site.fix("Rename a_b in Größe\\x")
    backport = site.backport(first)
    site.backport(second)

    for words in ("stream USE", "%", first.label, f"#{backport.number}", first.identity[:8]):
        assert site.titles(search=words) == [first.title], words
    for words in ("_", "Größe", "\\"):
        assert site.titles(search=words) == [second.title], words
    for words in ("stream rename", "it's", "\0", "9" * 30, "1" * 18):
        assert site.titles(search=words) == [], words


def test_paging_shows_each_fix_once_in_both_directions(site):
    moments = [ago(days=2), ago(days=1)]
    titles = [f"fix {index}" for index in range(2 * PAGE + 5)]
    for index, title in enumerate(titles):
        site.backport(site.fix(title, updated_at=moments[index > PAGE // 2]), state="present")

    pages = [site.json("/matrix")]
    while pages[-1]["older"]:
        pages.append(site.json("/matrix", page=pages[-1]["older"]))

    assert [fix["title"] for page in pages for fix in page["fixes"]] == titles[::-1]
    assert [page["newer"] and site.json("/matrix", page=page["newer"]) for page in pages] == [
        None,
        *pages[:-1],
    ]
    site.backport(site.fix("new since"))
    assert site.json("/matrix", page=pages[0]["older"])["fixes"] == pages[1]["fixes"]


def test_a_bad_address_gets_an_error_that_names_the_cause(site):
    for path, query, status, words in [
        ("/matrix", {"state": "lost"}, 400, "`lost` is not a state"),
        ("/matrix", {"state": "missing"}, 400, "Choose the branch"),
        ("/matrix", {"page": "2"}, 400, "`older` or `newer`"),
        ("/matrix", {"search": "x" * 201}, 400, "at most 200"),
        ("/backports/5", {}, 404, "no backport 5"),
        ("/backports/" + "9" * 30, {}, 404, "not the number of a backport"),
        ("/runs/latest", {}, 404, "not the number of a run"),
        ("/runs/" + "9" * 18, {}, 404, "no run"),
        (f"/pulls/{REPO}/5", {}, 404, "neither a backport nor a gated PR"),
    ]:
        answer = site.get(f"/api{path}", **query)
        assert (answer.status_code, words in answer.json()["detail"]) == (status, True), path
        assert site.get(path.replace("/matrix", "/"), **query).status_code == status
    assert site.titles(page=f"older-{'9' * 17}-{'9' * 18}", repo="\0") == []


def test_a_search_puts_first_the_fix_that_it_names(site):
    wanted = site.add(Fix(repo=REPO, identity=sha(11), label="#11", title="Wanted", url=""))
    made = site.backport(wanted, gate={"head": sha("pushed")}, reverted_by=sha("undone"))
    site.cell(wanted, "present", OLD, commit=sha("carrier"), number=7000)
    backports.note(site.db, REPO, made.number, f"Merged as {sha('merge')[:12]}")
    for number in range(110, 120):
        fix = Fix(repo=REPO, identity=sha(-number), label=f"#{number}", title="After #11", url="")
        site.backport(site.add(fix))

    words = ["#11", "11", f"{REPO}#11", f"https://github.example/{REPO}/pull/11/files", "`#11`,"]
    words += [f"#{made.number}", f"{REPO.upper()}#7000", sha(11).upper(), sha(made.number)[:12]]
    words += [sha(name)[:12] for name in ("pushed", "undone", "carrier", "merge")]
    for word in words:
        assert site.titles(search=word)[:1] == ["Wanted"], word
    assert len(site.titles(search="#11")) == 11
    for word in ("else/where#11", sha("unknown")[:12], "#11 unknown"):
        assert site.titles(search=word) == [], word


def test_a_commit_that_never_left_its_branch_is_listed_only_with_that_branch(site):
    bump, patch = site.fix("Bump"), site.fix("Patch")
    for fix, elsewhere in ((bump, "missing"), (patch, "present")):
        site.cell(fix, "present", how="made here")
        site.cell(fix, elsewhere, OLD)
    assert site.titles() == ["Patch"]
    assert site.titles(branch=NEW) == ["Patch", "Bump"]
    assert site.titles(branch=OLD, state="missing") == site.titles(search="bump") == ["Bump"]
