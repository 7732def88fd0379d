from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from bot import limits
from bot.git import Entry, GitError, GitTimeoutError, Repository
from bot.git.patches import Line, changed_lines, paths_of_commits
from bot.model import Person, TransientError
from tests.support.repos import History, lines

BOT = Person("Bot", "bot@example.com")


@pytest.fixture
def history(tmp_path):
    history = History(tmp_path / "repo")
    history.commit("Start", {"dir/a.txt": lines(), ".gitattributes": "*.txt merge=mine\n"})
    history.branch("rel")
    history.commit("Fix", {"dir/a.txt": lines(l3="fix")})
    history.commit("Other", {"dir/a.txt": lines(l3="other")}, on="rel")
    return history


@pytest.fixture
def repo(history):
    with Repository(history.path) as repo:
        yield repo


def test_the_users_drivers_hooks_and_variables_have_no_effect(history, tmp_path, monkeypatch):
    ran = tmp_path / "ran"
    script = tmp_path / "hooks/reference-transaction"
    script.parent.mkdir()
    script.write_text(f"#!/bin/sh\ntouch {ran}\n")
    script.chmod(0o755)
    main, rel = history.sha("main"), history.sha("rel")
    history.git("replace", main, rel)
    for key in ("merge.mine.driver", "diff.external", "core.fsmonitor"):
        history.git("config", key, str(script))
    history.git("config", "core.hooksPath", str(script.parent))
    history.git("config", "merge.default", "mine")
    (history.path / ".git/info").mkdir()
    (history.path / ".git/info/attributes").write_text("* merge=union\n")
    monkeypatch.setenv("GIT_DIR", str(tmp_path))
    monkeypatch.setenv("GIT_CONFIG_PARAMETERS", "'merge.conflictStyle'='merge'")
    with Repository(history.path / "dir") as repo:
        merge = repo.apply(repo.commit(main), repo.tree_of(rel))
        assert merge.paths == repo.merge(rel, main).paths == ("dir/a.txt",)
        assert b"|||||||" in repo.read_file(merge.tree, "dir/a.txt")
        assert b"+fix" in repo.diff(rel, main)
        repo.update_ref("refs/heads/new", main)
    assert not ran.exists()


def test_a_partial_clone_fetches_what_a_merge_needs(history, tmp_path):
    history.git("config", "uploadpack.allowFilter", "true")
    clone = tmp_path / "clone"
    history.git("clone", "--bare", "--filter=blob:none", history.path.as_uri(), str(clone))
    with Repository(clone) as repo:
        merge = repo.apply(repo.commit("main"), repo.tree_of("rel"))
        assert b"=======\nfix\n" in repo.read_file(merge.tree, "dir/a.txt")


def test_a_name_that_looks_like_an_option_stays_a_name(repo, tmp_path):
    option = f"--output={tmp_path / 'written'}"
    assert repo.resolve(option) is None
    for call in (repo.diff, repo.changes, repo.is_ancestor, lambda *revs: list(repo.log(*revs))):
        with pytest.raises(GitError):
            call(option, "main")
    assert not (tmp_path / "written").exists()


def test_log_and_commit_read_the_same(history, repo):
    history.commit("Odd\n\n\x01\r\n\n# kept\n\n\nEnd", {"x": "1"})
    commits = repo.commits_between("main", "rel")
    assert [commit.subject for commit in commits] == ["Other", "Odd"]
    assert commits == [repo.commit(commit.sha) for commit in commits]


def test_edited_trees_are_the_ones_git_would_write(history, repo):
    files = {"dir/a.txt": None, "x.y": "1", "x/z/deep": "2", "x0": "3"}
    edits = {
        path: text and Entry("100644", repo.write_blob(text.encode()))
        for path, text in files.items()
    }
    assert repo.edit_tree("rel", edits) == repo.tree_of(history.commit("Edit", files))


def test_odd_paths_come_through_diffs(history, repo):
    paths = ["with space", 'caf\udce9\t"', "é"]
    sha = history.commit("Odd", dict.fromkeys(paths, "++ plus\n"))
    assert sorted(repo.changed_paths(f"{sha}^", sha)) == sorted(paths)
    assert dict(paths_of_commits(repo, [sha])) == {sha: repo.changed_paths(f"{sha}^", sha)}
    assert changed_lines(repo, f"{sha}^", sha) == {Line(path, True, b"++ plus") for path in paths}


def test_a_batch_of_merges_equals_the_single_ones(history, repo):
    history.submodule("Ours", "sub", "1" * 40)
    commits = [
        history.submodule("Theirs", "sub", "2" * 40, on="main"),
        history.commit("Clean", {"c": "1"}),
        history.sha("main~2"),
        history.commit("Merged by lines", {"dir/a.txt": lines(l3="fix", l15="far")}),
    ]
    commits, tree = [repo.commit(sha) for sha in commits], repo.tree_of("rel")
    merges = repo.apply_each(commits, tree)
    assert [merge.paths for merge in merges] == [("sub",), (), ("dir/a.txt",), ()]
    assert merges == [repo.apply(commit, tree) for commit in commits]


def test_threads_share_one_repository(repo):
    def round_trip(n):
        return repo.read_blob(repo.write_blob(b"%d" % n * n))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(round_trip, range(200))) == [b"%d" % n * n for n in range(200)]


def test_no_process_or_file_is_left_behind(history):
    me = psutil.Process()
    before = (me.children(), me.num_fds())
    with Repository(history.path) as repo:
        repo.apply(repo.commit("main"), repo.tree_of("rel"))
        next(repo.log("main"))
    assert (me.children(), me.num_fds()) == before


def test_a_silent_git_is_stopped_and_the_next_call_works(repo, monkeypatch):
    others = psutil.Process().children()
    sha = repo.resolve("main")
    (reader,) = (child for child in psutil.Process().children() if child not in others)
    reader.suspend()
    with monkeypatch.context() as patch:
        patch.setattr(limits, "GIT_SECONDS", 0.2)
        with pytest.raises(GitTimeoutError):
            repo.resolve("main")
    assert not reader.is_running()
    assert repo.resolve("main") == sha


def test_a_killed_git_is_a_passing_fault(repo):
    others = psutil.Process().children()
    sha = repo.resolve("main")
    (reader,) = (child for child in psutil.Process().children() if child not in others)
    reader.kill()
    with pytest.raises(TransientError):
        repo.resolve("main")
    assert repo.resolve("main") == sha


def test_a_ref_moves_only_from_where_it_is_expected(repo):
    main, rel = repo.resolve("main"), repo.resolve("rel")
    with pytest.raises(GitError):
        repo.update_ref("refs/heads/main", rel, expected="")
    assert repo.branches() == {"main": main, "rel": rel}


def test_the_branches_that_contain_a_commit(repo):
    assert repo.branches_containing("main") == ["refs/heads/main"]
    assert repo.branches_containing("main^") == ["refs/heads/main", "refs/heads/rel"]
    assert repo.branches_containing(repo.commit_tree(repo.empty_tree, [], "x", BOT, BOT)) == []


def test_a_folder_that_is_no_repository(tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(GitError, match=str(path)):
            Repository(path)
