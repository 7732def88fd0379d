"""Git and GitHub's side of one repository, read straight from the sandbox."""

import tomllib

from bot.sandbox.records import Pull
from bot.sandbox.storage import Signature

POLICY_PATH = ".github/pickgate.toml"


class GitHub:
    def __init__(self, sandbox, name):
        self.repo, self.now, self.bot = sandbox.repo(name), sandbox.now, sandbox.bot_login
        self.storage = self.repo.storage
        self._files = {}

    def pulls(self):
        return [each for each in self.repo.issues.values() if isinstance(each, Pull)]

    def tip(self, branch):
        return self.storage.branch(branch)

    def tree(self, commit):
        return self.storage.commit(commit).tree

    def parents(self, commit):
        return self.storage.commit(commit).parents

    def files(self, tree):
        """Every file's text, by path."""
        if tree not in self._files:
            assert self.storage.read(tree), f"GitHub has no tree {tree}"
            found = {}
            for entry in self.storage.entries(tree):
                if entry.kind == "tree":
                    inside = self.files(entry.sha).items()
                    found |= {f"{entry.name}/{path}": text for path, text in inside}
                else:
                    found[entry.name] = self.storage.read(entry.sha)[2].decode()
            self._files[tree] = found
        return self._files[tree]

    def listing(self, commit):
        """The object of each name at the top of a commit's tree."""
        return {entry.name: entry.sha for entry in self.storage.entries(self.tree(commit))}

    def files_at(self, commit):
        return self.files(self.tree(commit))

    def change(self, old_tree, new_tree):
        """Pairs of a path and its new text, which is None for a removal."""
        old, new = self.files(old_tree), self.files(new_tree)
        return {(path, new.get(path)) for path in {*old, *new} if old.get(path) != new.get(path)}

    def shown(self, base, head):
        """The change that a PR's page shows: from where the two commits parted, to the head."""
        return self.change(self.tree(self.storage.merge_base(base, head)), self.tree(head))

    def gate(self):
        """The table [gate] of the policy on `main`. None if that is missing, empty or broken."""
        try:
            return tomllib.loads(self.files_at(self.tip("main")).get(POLICY_PATH, "")).get("gate")
        except tomllib.TOMLDecodeError:
            return None

    def check(self, commit):
        """pickgate's latest check run on a commit."""
        runs = [run for run in self.repo.checks.get(commit, ()) if run.name == "pickgate"]
        return runs[-1] if runs else None

    def write_commit(self, parent, changes, message):
        """Store a commit that no branch has yet. That takes a hundredth of the time of a push."""
        merged = self.files_at(parent) | changes
        files = {path: text for path, text in merged.items() if text is not None}
        who = Signature("Someone", "someone@example.com", self.now())
        return self.storage.write_commit(
            self._write_tree(files), [parent], f"{message}\n", who, who
        )

    def _write_tree(self, files):
        rows = {}
        for name in {path.partition("/")[0] for path in files}:
            if name in files:
                rows[name] = "100644", self.storage.write("blob", files[name].encode())
            else:
                inside = {
                    p[len(name) + 1 :]: t for p, t in files.items() if p.startswith(f"{name}/")
                }
                rows[f"{name}/"] = "40000", self._write_tree(inside)
        lines = (
            f"{mode} {name.rstrip('/')}\0".encode() + bytes.fromhex(sha)
            for name, (mode, sha) in sorted(rows.items())
        )
        return self.storage.write("tree", b"".join(lines))
