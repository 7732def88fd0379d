import base64
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import pytest

from bot import limits
from bot.git import (
    Accepted,
    GitError,
    GitTimeoutError,
    Mirror,
    MissingRefError,
    RemoteRefusedError,
    Stale,
    Update,
    checkout,
)
from bot.model import TransientError
from tests.support.repos import History


@pytest.fixture
def mirror(tmp_path, remote):
    with Mirror(tmp_path / "mirrors/one.git") as mirror:
        mirror.fetch(remote)
        yield mirror


def holds_token(data, token):
    return token.encode() in data or base64.b64encode(f"x-access-token:{token}".encode()) in data


def files_with(folder, token):
    return [p for p in folder.rglob("*") if p.is_file() and holds_token(p.read_bytes(), token)]


def test_a_fetch_follows_the_server(mirror, remote, origin):
    assert mirror.resolve("rel")
    new = origin.commit("New")
    origin.git("branch", "-D", "rel")
    origin.branch("rel/1")
    mirror.fetch(remote, prune=True)
    assert mirror.branches() == {"main": new, "rel/1": new}
    assert (mirror.resolve("main"), mirror.resolve("rel")) == (new, None)
    assert files_with(mirror.path, remote.token) == []


def test_a_commit_can_be_fetched_by_its_id(mirror, remote, origin):
    new = origin.commit("New")
    mirror.fetch(remote, [new])
    assert mirror.commit(new).subject == "New"


@pytest.mark.parametrize("refspec", ["+refs/heads/nope:refs/heads/nope", "1" * 40])
def test_only_the_server_can_say_that_a_ref_is_missing(mirror, remote, refspec):
    with pytest.raises(MissingRefError):
        mirror.fetch(remote, [refspec])


@pytest.mark.parametrize(
    ("status", "error"),
    [
        (401, TransientError),
        (429, TransientError),
        (502, TransientError),
        (403, RemoteRefusedError),
        (404, RemoteRefusedError),
    ],
)
def test_a_failing_server(mirror, remote, server, status, error):
    server.fault = status
    with pytest.raises(error):
        mirror.fetch(remote)
    with pytest.raises(error):
        mirror.push(remote, [Update("refs/heads/new", mirror.resolve("main"))])
    assert set(mirror.branches()) == {"main", "rel"}


def test_a_stalled_fetch_is_stopped_and_shows_no_token(mirror, remote, server, monkeypatch):
    monkeypatch.setattr(limits, "GIT_TRANSFER_SECONDS", 2)
    server.fault = "stall"
    others = psutil.Process().children(recursive=True)
    with ThreadPoolExecutor() as pool:
        fetching = pool.submit(mirror.fetch, remote)
        assert server.stalled.wait(10)
        helpers = [p for p in psutil.Process().children(recursive=True) if p not in others]
        arguments = " ".join(word for helper in helpers for word in helper.cmdline())
        assert isinstance(fetching.exception(), GitTimeoutError)
    assert "remote-http" in arguments
    assert not holds_token(arguments.encode(), remote.token)
    server.fault = None
    mirror.fetch(remote)  # A helper that lived on would still hold the lock.


def test_locks_that_a_killed_fetch_left_are_cleared(mirror, remote, origin):
    (mirror.path / "refs/heads").mkdir(exist_ok=True)
    for name in ("unfinished", "refs/heads/main.lock", "packed-refs.lock"):
        (mirror.path / name).touch()
    new = origin.commit("New")
    mirror.fetch(remote)
    assert mirror.resolve("main") == new


def test_many_may_make_and_fetch_one_mirror_at_once(tmp_path, remote, origin):
    def fetch(_):
        with Mirror(tmp_path / "shared.git") as mirror:
            mirror.fetch(remote)
            return mirror.resolve("main")

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(fetch, range(4))) == {origin.sha("main")}


def garble_objects(path):
    for file in (path / "objects").rglob("*"):
        if file.is_file():
            file.unlink()
            file.write_bytes(b"garbage")


@pytest.mark.parametrize(
    "damage",
    [
        garble_objects,
        lambda path: shutil.rmtree(path / "objects"),
        lambda path: (path / "config").write_text("[broken"),
        lambda path: (path / "packed-refs").write_text("broken"),
        shutil.rmtree,
    ],
)
def test_a_damaged_mirror_is_rebuilt_by_the_next_fetch(mirror, remote, origin, damage):
    damage(mirror.path)
    origin.commit("New", {"b": "3"})
    mirror.fetch(remote)
    assert mirror.read_file("main", "a") == b"2"
    assert mirror.is_sound()


def test_upkeep_leaves_a_sound_mirror_and_empties_a_damaged_one(mirror):
    mirror.maintain()
    assert not mirror.repair()
    assert mirror.read_file("main", "a") == b"2"
    garble_objects(mirror.path)
    assert mirror.repair()
    assert mirror.branches() == {}


def test_what_is_remembered_of_a_merge_follows_a_branch_and_a_new_mirror(mirror, remote, origin):
    origin.commit("Side", {"side": "1"}, on="rel")
    mirror.fetch(remote)
    pair = mirror.resolve("main"), mirror.resolve("rel")
    tree = mirror.merge(*pair).tree
    assert "new" not in mirror.changed_paths("rel", "main")

    origin.commit("New", {"new": "1"}, on="main")
    garble_objects(mirror.path)
    assert mirror.repair()
    mirror.fetch(remote)
    assert "new" in mirror.changed_paths("rel", "main")
    assert mirror.merge(*pair).tree == tree
    assert mirror.read_file(tree, "side") == b"1"


def test_a_fetch_does_not_wait_for_upkeep(mirror, remote, origin, tmp_path, monkeypatch):
    gate, slow_git = tmp_path / "gate", tmp_path / "bin/git"
    os.mkfifo(gate)
    slow_git.parent.mkdir()
    slow_git.write_text(
        f'#!/bin/sh\n[ "$1" != gc ] || cat "{gate}"\nexec "{shutil.which("git")}" "$@"\n'
    )
    slow_git.chmod(0o755)
    monkeypatch.setenv("PATH", f"{slow_git.parent}:{os.environ['PATH']}")
    new = origin.commit("Third", {"a": "3"}, on="main")
    with ThreadPoolExecutor() as pool:
        upkeep = pool.submit(mirror.maintain)
        with gate.open("w"):
            # As after a failed fetch, whose leftovers look like the files of a running gc.
            (mirror.path / "unfinished").touch()
            (in_use := mirror.path / "objects/pack/tmp_pack_gc").touch()
            pool.submit(mirror.fetch, remote).result(timeout=60)
            assert mirror.resolve("main") == new
            assert in_use.exists()
            assert not upkeep.done()
        upkeep.result()
    assert mirror.is_sound()


def test_each_ref_of_a_push_has_its_own_result(mirror, remote, origin):
    old, new = mirror.resolve("rel"), mirror.resolve("main")
    for name in ("leased", "moved", "taken", "gone", "ahead"):
        origin.branch(name, "main")
    hook = origin.path / ".git/hooks/update"
    hook.parent.mkdir()
    hook.write_text('#!/bin/sh\n[ "$1" != refs/heads/no ] || { echo lacks workflows; exit 1; }\n')
    hook.chmod(0o755)
    updates = {
        "fresh": (new, ""),
        "rel": (new, None),
        "leased": (old, new),
        "gone": (None, new),
        "moved": (old, old),
        "taken": (old, ""),
        "ahead": (old, None),
        "no": (new, ""),
    }
    pushed = mirror.push(remote, [Update(f"refs/heads/{n}", *u) for n, u in updates.items()])
    results = {ref.removeprefix("refs/heads/"): result for ref, result in pushed.items()}
    assert {n for n, r in results.items() if r == Accepted()} == {"fresh", "rel", "leased", "gone"}
    assert {n for n, r in results.items() if r == Stale()} == {"moved", "taken", "ahead"}
    assert "lacks workflows" in results["no"].reason
    mirror.fetch(remote, prune=True)
    at_new = dict.fromkeys(("main", "fresh", "rel", "moved", "taken", "ahead"), new)
    assert mirror.branches() == at_new | {"leased": old}


def test_a_push_that_already_landed_can_be_repeated(mirror, remote):
    update = Update("refs/heads/fresh", mirror.resolve("main"), "")
    assert [mirror.push(remote, [update])[update.ref] for _ in range(2)] == [Accepted()] * 2


def test_a_checkout_has_history_and_submodules_but_no_token(mirror, remote, origin, tmp_path):
    library = History(tmp_path / "library")
    pinned = library.commit("Library", {"lib.h": "int x;"})
    modules = '[submodule "sub"]\npath = sub\nurl = ../../library/.git\n'
    origin.commit("Modules", {".gitmodules": modules})
    commit = origin.submodule("Pin", "sub", pinned)
    mirror.fetch(remote)
    work = tmp_path / "work"
    with pytest.raises(TransientError):
        checkout(mirror, commit, work, submodules=True, remote=replace(remote, token="expired"))
    (work / "litter").touch()
    checkout(mirror, commit, work, submodules=True, remote=remote)
    assert (work / "sub/lib.h").read_text() == "int x;"
    assert not (work / "litter").exists()
    assert origin.git("-C", str(work), "rev-list", "--count", "HEAD") == "4"
    assert files_with(work, remote.token) == []


def test_a_submodule_cannot_name_the_hosts_files(mirror, remote, origin, tmp_path):
    library = History(tmp_path / "library")
    pinned = library.commit("Library", {"lib.h": ""})
    origin.commit("Modules", {".gitmodules": f'[submodule "s"]\npath = s\nurl = {library.path}\n'})
    commit = origin.submodule("Pin", "s", pinned)
    mirror.fetch(remote)
    with pytest.raises(RemoteRefusedError):
        checkout(mirror, commit, tmp_path / "work", submodules=True, remote=remote)


def test_a_checkout_never_takes_over_a_folder_that_it_did_not_make(mirror, origin, tmp_path):
    for folder in (tmp_path, origin.path):
        with pytest.raises(GitError, match="not empty"):
            checkout(mirror, "rel", folder)
    assert (origin.path / "a").read_text() == "2"


def test_an_old_malformed_commit_is_no_damage_and_can_be_picked(mirror):
    people = "author A<a@b> 1 +051800\ncommitter A <a@b> 1 +0000"
    raw = f"tree {mirror.tree_of('main')}\n{people}\n\nOld\n"
    options = ("-w", "-t", "commit", "--literally", "--stdin")
    old = mirror.commit(mirror.git.text("hash-object", *options, stdin=raw.encode()))
    copy = mirror.commit_tree(old.tree, [old.sha], old.message, old.author, old.committer)
    mirror.update_ref("refs/heads/old", copy)
    assert mirror.commit(copy).author == old.author
    assert mirror.is_sound()


def test_a_shallow_server_can_be_fetched_pushed_to_and_checked_out(tmp_path, remote, origin):
    origin.git("branch", "-D", "rel")
    (origin.path / ".git/shallow").write_text(origin.sha() + "\n")
    origin.git("prune")
    with Mirror(tmp_path / "shallow.git") as mirror:
        mirror.fetch(remote)
        tip = mirror.commit("main")
        new = mirror.commit_tree(tip.tree, [tip.sha], "New\n", tip.author, tip.author)
        assert (
            mirror.push(remote, [Update("refs/heads/new", new, "")])["refs/heads/new"] == Accepted()
        )
        checkout(mirror, new, tmp_path / "work")
    assert origin.git("-C", str(tmp_path / "work"), "rev-list", "--count", "HEAD") == "2"
