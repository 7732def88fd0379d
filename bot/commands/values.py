"""The commands. Equal meaning gives equal `text`, which parses back to the same value."""

from dataclasses import dataclass, field

USUAL_WORD = "cherry-pick"
UNCLEAR = "? "
"""Starts a line that looks like a command, and is not to be run."""


@dataclass(frozen=True)
class SourceRef:
    """A PR (`number`), a commit or a range. All is in lower case; only a URL has a `host`."""

    repo: str | None = None
    number: int | None = None
    commit: str | None = None
    host: str | None = None
    start: str | None = None
    """For the range that ends at `commit`, the commit just before it."""

    @property
    def text(self) -> str:
        if self.start:
            return f"{f'{self.repo}@' if self.repo else ''}{self.start}..{self.commit}"
        if self.host:
            place = f"commit/{self.commit}" if self.commit else f"pull/{self.number}"
            return f"https://{self.host}/{self.repo}/{place}"
        if self.commit:
            return f"{self.repo}@{self.commit}" if self.repo else self.commit
        return f"{self.repo or ''}#{self.number}"


@dataclass(frozen=True)
class CherryPick:
    """Backport these sources onto these branches."""

    sources: tuple[SourceRef, ...]
    """What to pick, in the order given. None at all means the PR that was commented on."""
    targets: tuple[str, ...]
    dry_run: bool = False
    with_prerequisites: bool = False
    word: str = field(default=USUAL_WORD, compare=False)
    source_after_onto: bool = field(default=False, compare=False)
    """A source stood among the branches, where it may be part of a remark. `text` omits this."""

    @property
    def text(self) -> str:
        words = [f"!{self.word}", *(source.text for source in self.sources)]
        words += ["--onto", *self.targets]
        if self.with_prerequisites:
            words.append("--with-prerequisites")
        if self.dry_run:
            words.append("--dry-run")
        return " ".join(words)


@dataclass(frozen=True)
class Cancel:
    """Withdraw earlier requests for a backport."""

    targets: tuple[str, ...] = ()
    """The branches that are meant. None at all means every one."""
    word: str = field(default=USUAL_WORD, compare=False)

    @property
    def text(self) -> str:
        onto = ["--onto", *self.targets] if self.targets else []
        return " ".join([f"!{self.word}", "--cancel", *onto])


@dataclass(frozen=True)
class Decide:
    """Record that branches skip some fixes, or have one as a commit; or take that back."""

    sources: tuple[SourceRef, ...]
    """None at all means the PR that was commented on."""
    targets: tuple[str, ...]
    reason: str = ""
    present_as: str | None = None
    takes_back: bool = False
    word: str = field(default=USUAL_WORD, compare=False)

    @property
    def text(self) -> str:
        option = ["--present-as", self.present_as] if self.present_as else ["--skip"]
        words = [CherryPick(self.sources, self.targets, word=self.word).text]
        words += ["--take-back"] if self.takes_back else option
        return " ".join(filter(None, [*words, self.reason]))


@dataclass(frozen=True)
class Revert:
    """Open a PR that takes a merged PR, or its backports, out again."""

    reason: str
    targets: tuple[str, ...] = ()
    """None at all means the branch that the PR merged into."""

    @property
    def text(self) -> str:
        return " ".join(
            ["!revert", self.reason, *(["--onto", *self.targets] if self.targets else [])]
        )


@dataclass(frozen=True)
class Carry:
    """Carry a fork's own patches from one branch to another, as one PR."""

    old: str
    target: str
    upstream: tuple[str, ...] = ()
    """Branches whose commits are not the fork's own."""
    dry_run: bool = False

    @property
    def text(self) -> str:
        words = ["!carry", self.old, "--onto", self.target]
        words += ["--upstream", *self.upstream] if self.upstream else []
        return " ".join([*words, *["--dry-run"] * self.dry_run])


@dataclass(frozen=True)
class Help:
    """Show the usage."""

    word: str = field(default=USUAL_WORD, compare=False)

    @property
    def text(self) -> str:
        return f"!{self.word} --help"


@dataclass(frozen=True)
class Validate:
    """Validate a PR again, with these tests added."""

    tests: tuple[str, ...] = ()
    reset: bool = False
    """Drop the tests that were added before."""

    @property
    def text(self) -> str:
        return " ".join(["!validate", *(["--reset"] if self.reset else []), *self.tests])


@dataclass(frozen=True)
class Waive:
    """Excuse one check or validation for a PR's head."""

    name: str
    reason: str

    @property
    def text(self) -> str:
        name = f'"{self.name}"' if " " in self.name else self.name
        return f"!waive {name} {self.reason}"


@dataclass(frozen=True)
class Merge:
    """Merge a PR once its gate is green."""

    urgent: bool = False
    """It goes to the front of its branch's queue."""

    @property
    def text(self) -> str:
        return "!merge --urgent" if self.urgent else "!merge"


@dataclass(frozen=True)
class Unclear:
    """Lines that look like commands, but may be examples. They get a hint, and do not run."""

    commands: tuple[str, ...]

    @property
    def text(self) -> str:
        return "\n".join(UNCLEAR + command for command in self.commands)


@dataclass(frozen=True)
class Malformed:
    """A line that is meant for pickgate, and can't be carried out as it stands."""

    text: str
    """The line as the user wrote it, but for spacing. It is not safe to post unescaped."""
    problem: str
    """A sentence that is safe to post as Markdown."""


Command = (
    CherryPick
    | Carry
    | Cancel
    | Decide
    | Revert
    | Help
    | Validate
    | Waive
    | Merge
    | Unclear
    | Malformed
)
