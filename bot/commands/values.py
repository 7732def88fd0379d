"""The commands. Equal meaning gives equal `text`, which parses back to the same value."""

from dataclasses import dataclass, field

USUAL_WORD = "cherry-pick"


@dataclass(frozen=True)
class SourceRef:
    """A PR (`number`) or a commit. Everything is in lower case; only a URL has a `host`."""

    repo: str | None = None
    number: int | None = None
    commit: str | None = None
    host: str | None = None

    @property
    def text(self) -> str:
        if self.host:
            place = f"commit/{self.commit}" if self.commit else f"pull/{self.number}"
            return f"https://{self.host}/{self.repo}/{place}"
        if self.commit:
            return f"{self.repo}@{self.commit}" if self.repo else self.commit
        return f"{self.repo or ''}#{self.number}"


@dataclass(frozen=True)
class CherryPick:
    sources: tuple[SourceRef, ...]
    """In the order given. None at all means the PR that was commented on."""
    targets: tuple[str, ...]
    dry_run: bool = False
    with_prerequisites: bool = False
    word: str = field(default=USUAL_WORD, compare=False)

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
    targets: tuple[str, ...] = ()
    """None at all means every target."""
    word: str = field(default=USUAL_WORD, compare=False)

    @property
    def text(self) -> str:
        onto = ["--onto", *self.targets] if self.targets else []
        return " ".join([f"!{self.word}", "--cancel", *onto])


@dataclass(frozen=True)
class Help:
    word: str = field(default=USUAL_WORD, compare=False)

    @property
    def text(self) -> str:
        return f"!{self.word} --help"


@dataclass(frozen=True)
class Validate:
    tests: tuple[str, ...] = ()
    reset: bool = False
    """Drop the tests that were added before."""

    @property
    def text(self) -> str:
        return " ".join(["!validate", *(["--reset"] if self.reset else []), *self.tests])


@dataclass(frozen=True)
class Waive:
    name: str
    reason: str

    @property
    def text(self) -> str:
        name = f'"{self.name}"' if " " in self.name else self.name
        return f"!waive {name} {self.reason}"


@dataclass(frozen=True)
class Merge:
    @property
    def text(self) -> str:
        return "!merge"


@dataclass(frozen=True)
class Malformed:
    text: str
    """As the user wrote it, but for spacing: it is not safe to post unescaped."""
    problem: str
    """A sentence that is safe to post as Markdown."""


Command = CherryPick | Cancel | Help | Validate | Waive | Merge | Malformed
