"""Real programs that resolve, decline, hang, misbehave and write nonsense."""

import psutil
import pytest

from bot.gate.decision import Review, Snapshot, decide
from bot.gate.resolver import ResolverRun
from bot.git import Repository
from bot.model import Status
from bot.picking.program import Accepted, Declined, Rejected, Task
from bot.policy import load_policy
from bot.store.tables import now
from tests.support.picks import BOT, picked
from tests.support.repos import History
from tests.support.resolvers import BASE, FIX, RESOLVED, RESOLVES, TARGET, program

WORKFLOW = ".github/workflows/ci.yml"


@pytest.fixture(scope="module")
def conflict(tmp_path_factory):
    history = History(tmp_path_factory.mktemp("resolver"))
    files = {"m.py": "", "n.py": "n = 1\n", WORKFLOW: "on: push\n", ".gitignore": "*.log\n"}
    history.commit("Start", files | {"dos.txt": "a\r\n"})
    history.commit("Convert", {".gitattributes": "*.txt text\n"})
    history.branch("rel")
    history.commit("Add total", {"m.py": BASE})
    fix = history.commit(
        "Add, don't subtract\n\n```\nIt was wrong.", {"m.py": FIX, "n.py": "n = 2\n"}
    )
    onto = history.commit("Total", {"m.py": TARGET}, on="rel")
    return history, Task(picked(history, fix), (fix,), onto, "rel")


def attempt(conflict, folder, code, minutes=1):
    history, task = conflict
    with Repository(history.path) as repo:
        run = ResolverRun(repo, folder / "work", "try", task, [str(program(folder, code))], minutes)
        result = run.wait(BOT)
    assert not any((folder / "work").glob("*/try"))
    return result


def test_a_resolution_becomes_the_backports_own_commit(conflict, tmp_path, monkeypatch):
    history, task = conflict
    monkeypatch.setenv("PICKGATE_PRIVATE_KEY", "hush-1")
    monkeypatch.setenv("GITHUB_TOKEN", "hush-2")
    seen, trap = tmp_path / "seen", tmp_path / "trap"
    code = f"""{RESOLVES}
Path({str(seen)!r}).write_text(brief + repr(os.environ))
Path("scratch.log").write_text("ignored")
Path(".git/info").mkdir(exist_ok=True)
Path(".git/info/attributes").write_text("* filter=x")
for key in ("core.fsmonitor", "filter.x.clean"):
    subprocess.run(["git", "config", key, "touch {trap}"])
"""
    result = attempt(conflict, tmp_path, code)
    assert isinstance(result, Accepted), result
    made = result.pick
    assert (made.status, made.program, made.conflicts) == (Status.RESOLVED, "my-agent", ())
    assert history.read(made.commit, "m.py") == RESOLVED
    assert history.sha(f"{made.commit}^") == task.onto
    assert history.git("diff", "--name-only", task.onto, made.commit).split() == ["m.py", "n.py"]
    assert history.message(made.commit).endswith(
        f"(cherry picked from commit {task.sources[0]})\nConflicts-resolved-by: my-agent\n"
        "Backport-note: This branch returns an int.\n"
    )
    told = seen.read_text()
    for part in ("It was wrong.", "+    return a + b", "- m.py: It has conflict", " Add total"):
        assert part in told
    assert "hush" not in told
    assert not trap.exists()


@pytest.mark.parametrize(
    ("code", "kind", "said"),
    [
        (f"{RESOLVES}; sys.exit('too hard for me')", Declined, "too hard for me"),
        ("pass", Declined, "changed nothing"),
        ("edit('total', 'sum')", Rejected, "markers in m.py"),
        ("take(2); edit('a + b', 'a + b +')", Rejected, "no longer loads"),
        ("take(2); edit('a + b', 'a + b + fudge')", Rejected, "uses fudge"),
        ("take(1)", Rejected, "left out a change to m.py"),
        ("take(1); edit('2', '1', 'n.py'); note.write_text('no')", Rejected, "Nothing of the fix"),
        (f"take(2); edit('push', 'fork', {WORKFLOW!r})", Rejected, "may not touch workflows"),
        ("take(2); Path('.github/pickgate.toml').touch()", Rejected, "pickgate.toml"),
        ("take(2); import shutil; shutil.rmtree('.github')", Rejected, "may not touch workflows"),
        ("take(2); os.remove('n.py'); os.mkfifo('n.py')", Rejected, "no file"),
        ("take(1); note.write_text('The branch multiplies.')", Accepted, "The branch multiplies."),
    ],
)
def test_what_a_program_leaves_is_judged(conflict, tmp_path, code, kind, said):
    result = attempt(conflict, tmp_path, code)
    assert isinstance(result, kind), result
    assert said in (result.pick if kind is Accepted else result).reason


def test_a_program_that_hangs_is_stopped(conflict, tmp_path):
    pid = tmp_path / "pid"
    code = f"Path({str(pid)!r}).write_text(str(os.getpid())); take(2); time.sleep(600)"
    result = attempt(conflict, tmp_path, code, minutes=0.03)
    assert result == Declined("It did not finish: the run timed out after 0.03 min.")
    assert not psutil.pid_exists(int(pid.read_text()))


@pytest.mark.parametrize(
    ("login", "by_program", "counts"),
    [("dana", True, True), ("ai[bot]", True, False), ("ai[bot]", False, True)],
)
def test_a_programs_work_needs_a_persons_approval(login, by_program, counts):
    review = Review(login, approves=True, commit="head", at=now(), has_permission=True)
    pull = Snapshot(
        load_policy(None, "").gate, "head", "rel", reviews=(review,), by_program=by_program
    )
    assert decide(pull).approvers == (login,) * counts
    assert pull.is_trusted != by_program
