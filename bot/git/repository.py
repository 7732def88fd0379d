"""A repository's history, differences, merges and branches. Its working tree is never touched."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.git.merges import Merge, bounded, conflict_sides, merge_commits
from bot.git.objects import LOG_FORMAT, Commit, Entry, FileChange, Signature, parse_commit
from bot.git.process import Git, GitError, decode
from bot.git.store import ObjectStore
from bot.model import CommitId, Person, TreeId
from bot.redact import printable

_NOBODY = Signature("pickgate", "pickgate@localhost", 1)
_REFLOG_NOTE = "pickgate"


class Repository(ObjectStore):
    """Any local repository, bare or not. Use it in a `with` block, which ends its processes."""

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path).absolute()
        git_dir, self.common_dir, object_format = self._locate()
        variables = {"GIT_DIR": str(git_dir), "GIT_INDEX_FILE": str(git_dir / "no-index")}
        super().__init__(Git(git_dir, variables), object_format)
        self._stand_in: Git | None = None

    def _locate(self) -> tuple[Path, Path, str]:
        if not self.path.is_dir():
            raise GitError(f"{self.path} is not a directory.")
        questions = ("--git-dir", "--git-common-dir", "--show-object-format")
        done = Git(self.path, isolated=False).run(
            "rev-parse", "--path-format=absolute", *questions, ok=None
        )
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()
            raise GitError(f"{self.path} can't be opened as a git repository: {said}")
        git_dir, common_dir, object_format = decode(done.stdout).splitlines()
        return Path(git_dir), Path(common_dir), object_format

    # History

    def is_ancestor(self, ancestor: str, descendant: str) -> bool:
        """Whether `descendant` has `ancestor` in its history, or is that commit."""
        asked = ("merge-base", "--is-ancestor", "--end-of-options", ancestor, descendant)
        return self.git.run(*asked, ok=(0, 1)).returncode == 0

    def merge_base(self, left: str, right: str) -> CommitId | None:
        done = self.git.run("merge-base", "--end-of-options", left, right, ok=(0, 1))
        return CommitId(done.stdout.decode().strip()) or None

    def log(
        self,
        *tips: str,
        exclude: Sequence[str] = (),
        paths: Sequence[str] = (),
        containing: Sequence[str] = (),
        since: int | None = None,
        limit: int | None = None,
        first_parent: bool = False,
        merges: bool = True,
        oldest_first: bool = False,
    ) -> Iterator[Commit]:
        """Stream commits: newest first by date, or parents before children if `oldest_first`.

        `containing` keeps those whose message has one of these strings, in any case.
        `since` ends the walk at commits from before that time.
        """
        options = ["--no-commit-header", "--date=raw", f"--format=%H%n{LOG_FORMAT}%x00"]
        options += ["--first-parent"] * first_parent + ["--no-merges"] * (not merges)
        options += ["--topo-order", "--reverse"] * oldest_first
        if containing:
            options += ["--fixed-strings", "-i", *(f"--grep={text}" for text in containing)]
        if since is not None:
            options.append(f"--max-age={max(since, 0)}")
        if limit is not None:
            options.append(f"--max-count={limit}")
        revisions = [*tips, *(f"^{rev}" for rev in exclude)]
        for record in self.git.records(
            "rev-list", *options, "--end-of-options", *revisions, "--", *paths, end=b"\0\n"
        ):
            sha, _, data = record.partition(b"\n")
            yield parse_commit(sha.decode(), data)

    def commits_between(self, base: str, head: str) -> list[Commit]:
        """The commits of `base..head`, parents first."""
        return list(self.log(head, exclude=[base], oldest_first=True))

    # Differences

    def changes(self, before: str, after: str) -> list[FileChange]:
        """What differs between two commits or trees. A rename is a removal and an addition."""
        fields = decode(self._diff(before, after, "-z", "--raw")).split("\0")
        found = []
        for info, path in zip(fields[::2], fields[1::2], strict=False):
            old_mode, new_mode, old, new, _ = info[1:].split()
            sides = [
                Entry(mode, sha) if int(mode) else None
                for mode, sha in ((old_mode, old), (new_mode, new))
            ]
            found.append(FileChange(path, *sides))
        return found

    def changed_paths(self, before: str, after: str) -> list[str]:
        return [change.path for change in self.changes(before, after)]

    def diff(self, before: str, after: str, *, context: int = 3) -> bytes:
        return self._diff(before, after, "--patch", f"--unified={context}")

    def _diff(self, before: str, after: str, *options: str) -> bytes:
        fixed = ("-r", "--no-renames", "--no-ext-diff", "--ignore-submodules=none")
        return self.git.run(
            "diff-tree", *fixed, *options, "--end-of-options", before, after, "--"
        ).stdout

    # Merges

    def merge(self, base: str, head: str) -> Merge:
        """Merge two commits over their common history, as GitHub merges a PR."""
        pair = self.commit(base).sha, self.commit(head).sha
        return merge_commits(self._merger(), [pair], "merge")[0]

    def merge_trees(
        self, base: TreeId, ours: TreeId, theirs: TreeId, *, seconds: float | None = None
    ) -> Merge:
        """Apply the change from `base` to `theirs` on `ours`, with diff3 markers."""
        return self._merge_all([self._fork(base, ours, theirs)], seconds)[0]

    def apply(self, commit: Commit, tree: TreeId, *, seconds: float | None = None) -> Merge:
        """Cherry-pick onto a tree. A merge commit stands for its change from its first parent."""
        return self.merge_trees(self.parent_tree(commit), tree, commit.tree, seconds=seconds)

    def apply_within_limits(self, commit: Commit, tree: TreeId) -> Merge:
        """Do as `apply` does, but raise TooLargeError if a huge file has to be merged."""
        pair = self._fork(self.parent_tree(commit), tree, commit.tree)
        return self._merge_all([pair], is_bounded=True)[0]

    def apply_each(self, commits: Sequence[Commit], tree: TreeId) -> list[Merge]:
        """Try each commit alone on the same tree, in about half the time of `apply`."""
        return self._merge_all(
            [self._fork(self.parent_tree(one), tree, one.tree) for one in commits]
        )

    def _fork(self, base: TreeId, ours: TreeId, theirs: TreeId) -> tuple[CommitId, CommitId]:
        """Make two commits that fork from `base`, since git 2.39 can't be told a merge base."""
        root = self.commit_tree(base, (), "base\n", _NOBODY, _NOBODY)
        return (
            self.commit_tree(ours, (root,), "ours\n", _NOBODY, _NOBODY),
            self.commit_tree(theirs, (root,), "theirs\n", _NOBODY, _NOBODY),
        )

    def _merge_all(
        self,
        pairs: list[tuple[CommitId, CommitId]],
        seconds: float | None = None,
        is_bounded: bool = False,
    ) -> list[Merge]:
        git = bounded(self._merger()) if is_bounded else self._merger()
        merges = merge_commits(git, pairs, "diff3", seconds)
        for index, merge in enumerate(merges):
            # With diff3 git keeps a conflict whose sides came to the same lines by different edits.
            if merge.conflicts and all(
                any(
                    ours == theirs
                    for ours, _, theirs in conflict_sides(self.read_file(merge.tree, path) or b"")
                )
                for path in merge.paths
            ):
                (plain,) = merge_commits(self._merger(), [pairs[index]], "merge", seconds)
                merges[index] = merge if plain.conflicts else plain
        return merges

    def _merger(self) -> Git:
        """A bare stand-in with the same objects, but no attributes to name a merge driver, and no
        submodules for git to fast-forward. The settings let a partial clone fetch what it lacks.
        """
        with self._lock:
            if self._stand_in is None or not self._stand_in.directory.exists():
                folder = tempfile.TemporaryDirectory(prefix="pickgate-")
                path = Path(self._resources.enter_context(folder))
                create_bare(path, self.object_format)
                if (self.common_dir / "shallow").exists():
                    (path / "shallow").symlink_to(self.common_dir / "shallow")
                self._stand_in = Git(
                    path,
                    {"GIT_DIR": str(path), "GIT_OBJECT_DIRECTORY": f"{self.common_dir}/objects"},
                    {"include.path": f"{self.common_dir}/config"},
                )
            return self._stand_in

    # Refs

    def refs(self, prefix: str) -> dict[str, CommitId]:
        """The refs under a prefix that ends in a slash, by the rest of their names."""
        rows = self.git.text("for-each-ref", "--format=%(objectname) %(refname)", "--", prefix)
        pairs = (row.split(" ", 1) for row in rows.split("\n") if row)
        return {name.removeprefix(prefix): CommitId(sha) for sha, name in pairs}

    def branches(self) -> dict[str, CommitId]:
        return self.refs("refs/heads/")

    def branches_containing(self, commit: str) -> list[str]:
        """The full refs of the branches that have this commit in their history."""
        contains = f"--contains={self.commit(commit).sha}"
        refs = self.git.text("for-each-ref", "--format=%(refname)", contains, "refs/heads/")
        return [ref for ref in refs.split("\n") if ref]

    def update_ref(self, ref: str, sha: CommitId, *, expected: str | None = None) -> None:
        """Set a ref; only if it is at `expected`, when that is given. "" expects no ref."""
        lease = () if expected is None else (expected,)
        self.git.run(
            "update-ref",
            "--create-reflog",
            "-m",
            _REFLOG_NOTE,
            "--end-of-options",
            ref,
            sha,
            *lease,
        )

    def was_set_by_us(self, ref: str) -> bool:
        """Whether `update_ref` put the ref where it is, and nobody has moved it since."""
        last = self.git.run(
            "log", "--walk-reflogs", "-1", "--format=%H %gs", "--end-of-options", ref, "--", ok=None
        )
        return decode(last.stdout).strip() == f"{self.resolve(ref)} {_REFLOG_NOTE}"

    def checked_out_branches(self) -> set[str]:
        """The branches that some working tree has checked out, or is rebasing or bisecting."""
        fields = self.git.text("worktree", "list", "--porcelain", "-z").split("\0")
        refs = [field.removeprefix("branch ") for field in fields if field.startswith("branch ")]
        for folder in (self.common_dir, *self.common_dir.glob("worktrees/*")):
            for name in ("rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START"):
                if (folder / name).is_file():
                    refs.append(decode((folder / name).read_bytes()).strip())
        return {ref.removeprefix("refs/heads/") for ref in refs}

    # The user's own settings

    def user(self) -> Person | None:
        """Who the user's own git would name as the committer."""
        done = Git(self.path, isolated=False).run("var", "GIT_COMMITTER_IDENT", ok=None)
        return None if done.returncode else Signature.parse(decode(done.stdout)).person

    def remote_urls(self) -> dict[str, str]:
        done = self.git.run("config", "-z", "--get-regexp", r"^remote\..*\.url$", ok=(0, 1))
        pairs = (printable(row).partition("\n") for row in decode(done.stdout).split("\0") if row)
        return {key.removeprefix("remote.").removesuffix(".url"): url for key, _, url in pairs}


def create_bare(path: Path, object_format: str = "sha1") -> None:
    """Lay out an empty bare repository. HEAD comes last: with it, the rest is known to be there."""
    for folder in ("objects/pack", "objects/info", "refs"):
        (path / folder).mkdir(parents=True, exist_ok=True)
    config = "[core]\nbare = true\nrepositoryFormatVersion = 1\n"
    (path / "config").write_text(f"{config}[extensions]\nobjectFormat = {object_format}\n")
    # An unborn HEAD, since some versions of git take a bare repository's attributes from it.
    (path / "HEAD.new").write_text("ref: refs/heads/pickgate/unborn\n")
    (path / "HEAD.new").replace(path / "HEAD")
