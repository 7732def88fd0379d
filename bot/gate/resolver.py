"""Runs a resolver as a local validation is run: detached, with no token, and under a time limit."""

import time
from collections.abc import Sequence
from pathlib import Path

from bot.gate.runners import Faulted, RunRequest
from bot.gate.runners.host.job import remove_tree
from bot.gate.runners.local import LocalRunner, read_plain_file
from bot.git import GitError, Remote, Repository
from bot.git.scratch import tree_of_folder
from bot.model import Person, TransientError
from bot.picking import program
from bot.picking.program import Declined, Rejected, Result, Task
from bot.policy import Validation

_BRIEF, _NOTE = "brief.md", "note.txt"
_NOTE_BYTES = 4096
_LAST_WORDS = 300


class ResolverRun:
    """One try of a resolver at one task. All its state is in `folder`, under the given name."""

    def __init__(
        self,
        repo: Repository,
        folder: Path,
        name: str,
        task: Task,
        command: Sequence[str],
        minutes: float,
    ) -> None:
        self._repo = repo
        self._task = task
        self._program = Path(command[0]).name
        self._papers = folder.absolute() / "briefs" / name
        self._runner = LocalRunner(folder, repo, lambda: Remote(""))
        files = {"PICKGATE_BRIEF": _BRIEF, "PICKGATE_NOTE": _NOTE}
        env = {variable: str(self._papers / file) for variable, file in files.items()}
        words = tuple(word.replace("{brief}", env["PICKGATE_BRIEF"]) for word in command)
        # The words are the policy's or the user's, and have been checked there.
        validation = Validation.model_construct(
            name="resolver", command=words, env=env, timeout_minutes=minutes
        )
        self._request = RunRequest(name, "resolver", task.head, repo.tree_of(task.head), validation)

    def start(self) -> None:
        """Start the program, unless that has been done already."""
        if not (self._papers / _BRIEF).exists():
            text = program.brief(self._repo, self._task)
            self._papers.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self._papers / _BRIEF).write_text(text, encoding="utf-8")
        self._runner.start(self._request)

    def is_running(self) -> bool:
        return self._runner.poll(self._request, self._request.id) is None

    def was_started(self) -> bool:
        """False before `start`, and after `discard`."""
        return self._papers.exists()

    def poll(self, committer: Person) -> Result | None:
        """Judge what the program has left, or return None while it runs."""
        outcome = self._runner.poll(self._request, self._request.id)
        if outcome is None:
            return None
        if isinstance(outcome, Faulted):
            return Declined(f"It did not finish: {outcome.fault}.")
        if any(check.status != "passed" for check in outcome.report.checks):
            said = outcome.log.strip().rpartition("\n")[2][-_LAST_WORDS:]
            return Declined(f"It declined, and said: {said}" if said else "It declined.")
        try:
            checkout = self._runner.checkout_of(self._request)
            tree = tree_of_folder(self._repo, checkout, self._task.head)
        except GitError as error:
            if isinstance(error, TransientError) and checkout.is_dir():
                raise
            return Rejected(str(error))
        note = (read_plain_file(self._papers, _NOTE, _NOTE_BYTES) or b"").decode(errors="replace")
        return program.judge(self._repo, self._task, tree, note, self._program, committer)

    def discard(self) -> None:
        """Stop the program if it still runs, and remove its files."""
        self._runner.discard(self._request)
        remove_tree(self._papers)

    def wait(self, committer: Person) -> Result:
        """Do all of it, for a command at a terminal."""
        try:
            self.start()
            while (result := self.poll(committer)) is None:
                time.sleep(0.05)
            return result
        finally:
            self.discard()


def others_at_work(folder: Path, name: str, minutes: float) -> bool:
    """Whether another try has been started in this folder, and may still be within its time."""
    oldest = time.time() - 60 * (minutes + 5)
    briefs = folder.glob(f"briefs/*/{_BRIEF}")
    return any(one.parent.name != name and one.stat().st_mtime > oldest for one in briefs)
