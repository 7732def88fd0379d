"""Two people use the real service through the sandbox. All that is shown is read back from it."""

import re
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.panel import Panel

from bot.cli import rehearsal
from bot.cli.demo.samples import Edit, Sample
from bot.cli.drawing import CheckMarkdown
from bot.model import PickgateError
from bot.sandbox import Sandbox
from bot.sandbox.person import Person
from bot.service.running import Service

_PATIENCE_SECONDS = 1800


def tell(console: Console, sample: Sample, folder: Path) -> None:
    """Backport the sample's fix and its mistake, and show what pickgate does with each."""
    console.print(sample.about, style="yellow", markup=False)
    with ExitStack() as stack:
        sandbox = stack.enter_context(Sandbox(folder / "github"))
        sandbox.add_repo(sample.name, copy_of=sample.copy_of)
        maintainer, developer = (
            stack.enter_context(
                closing(Person(sandbox.url, sandbox.tokens[login], sample.name, folder / "clone"))
            )
            for login in ("maintainer", "developer")
        )
        if sample.files:
            maintainer.commit("main", sample.files, "Start")
            for target in sample.targets:
                maintainer.create_branch(target)
        settings = rehearsal.settings_for(sandbox, folder / "service", "demo")
        policy = folder / "service/policies" / f"{sample.name}.toml"
        policy.write_text(f"[[gate.validation]]\n{sample.validation}\n", encoding="utf-8")
        service = stack.enter_context(rehearsal.attached(sandbox, settings))
        console.print(f"A local GitHub serves {sample.name}, and pickgate gets its webhooks.")
        stage = _Stage(console, sandbox, service, maintainer, developer)

        console.rule("A fix is backported, validated, approved and merged")
        for number in stage.backport(sample.fix, sample.targets):
            stage.approve(number, merges=True)

        console.rule("A mistake is backported and approved, and the gate stops it")
        for number in stage.backport(sample.mistake, sample.targets[:1]):
            stage.approve(number, merges=False)


@dataclass(frozen=True)
class _Stage:
    console: Console
    sandbox: Sandbox
    service: Service
    maintainer: Person
    developer: Person

    def backport(self, edit: Edit, targets: tuple[str, ...]) -> list[int]:
        branch = re.sub(r"\W+", "-", edit.title).strip("-").lower()
        files = {
            path: change(self.developer.read("main", path).decode())
            for path, change in edit.files.items()
        }
        self.developer.commit(branch, files, edit.title)
        source = self.developer.open_pull(branch, title=edit.title)
        self.developer.merge(source)
        self._say(f"The developer merges #{source} into main: {edit.title}")
        command = f"!cherry-pick --onto {' '.join(targets)}"
        self._say(f"The maintainer comments: {command}")
        self.maintainer.comment(source, command)
        self._wait()
        reply = self.maintainer.comments(source)[-1]["body"].partition("<!--")[0].strip()
        self._show("pickgate replies", reply.replace("\n", "  \n"))
        numbers = [int(number) for number in re.findall(r"Created branch \S+ and #(\d+)", reply)]
        if len(numbers) != len(targets):
            raise PickgateError("The demo expected a PR for each target.")
        return numbers

    def approve(self, number: int, *, merges: bool) -> None:
        output = (self.maintainer.check_run(number) or {}).get("output", {})
        # As on GitHub, what is folded stays out of sight.
        unfolded = re.sub(r"(?s)<details>.*?</details>", "", output.get("text") or "")
        words = f"{output.get('summary')}\n\n{unfolded}"
        self._show(f"The check on #{number}: {output.get('title')}", words)
        self._say(f"The maintainer approves #{number}.")
        self.maintainer.approve(number)
        self._wait()
        pull, check = self.maintainer.pull(number), self.maintainer.check_run(number) or {}
        base, title = pull["base"]["ref"], check.get("output", {}).get("title")
        if pull["merged"]:
            tree = self.maintainer.tree(base)[:12]
            self._say(f"pickgate merged #{number}. {base} now has the tree {tree}.", "green")
        else:
            self._say(f"#{number} is approved, but stays out of {base}. {title}", "red")
        if (pull["merged"], check.get("conclusion")) != (
            merges,
            "success" if merges else "failure",
        ):
            raise PickgateError(f"The demo expected another ending for #{number}.")

    def _wait(self) -> None:
        with self.console.status("pickgate is at work"):
            rehearsal.settle(self.sandbox, self.service, _PATIENCE_SECONDS)

    def _say(self, text: str, style: str = "bold") -> None:
        self.console.print(text, style=style, markup=False)

    def _show(self, title: str, markdown: str) -> None:
        self.console.print(Panel(CheckMarkdown(markdown), title=title, title_align="left"))
