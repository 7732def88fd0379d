"""How a check and its controls are declared."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, Literal

Detects = Literal["defect", "guard"]
Body = Callable[[], Mapping[str, Any] | None]
Patch = Callable[[], None]

CHECKS: dict[str, "Check"] = {}
CLEANUPS = ExitStack()
"""What must be undone before the next check runs in this process."""


@dataclass(frozen=True)
class Control:
    apply: Patch
    shows: str


@dataclass
class Check:
    name: str
    body: Body
    cuda: Detects | None = "guard"
    rocm: Detects | None = "guard"
    library: Literal["torch", "jax"] = "torch"
    alone: bool = False
    imports: Callable[[], object] | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    shares: str = ""
    self_test_only: bool = False
    controls: dict[str, Control] = field(default_factory=dict)
    cure: Patch | None = None

    def detects(self, platform: str) -> Detects | None:
        return self.rocm if platform == "rocm" else self.cuda

    def control(self, shows: str) -> Callable[[Patch], Patch]:
        """Declare a function that puts the defect in. The failure's reason must match `shows`."""

        def register(apply: Patch) -> Patch:
            self.controls[apply.__name__.replace("_", "-")] = Control(apply, shows)
            return apply

        return register

    def remedy(self, apply: Patch) -> Patch:
        """Declare a function that lets the self-test see a pass where the build has the defect."""
        self.cure = apply
        return apply


def check(name: str, **options: Any) -> Callable[[Body], Check]:
    """Declare a check. It returns what it measured, or raises `Failed` or `NotRun`.

    `cuda` and `rocm` say what it is worth on each platform; None means that it doesn't run there.
    `alone` gives it the GPU to itself, and `imports` is slow work that it can do while it waits
    for that. `env` gives it a new interpreter with those variables.

    Checks with the same `shares` run in one process until one fails, which saves starting the GPU
    for each. They must leave torch as they found it, or put it back through `CLEANUPS`.
    """

    def register(body: Body) -> Check:
        if name in CHECKS:
            raise ValueError(f"two checks are named {name}")
        CHECKS[name] = Check(name, body, **options)
        return CHECKS[name]

    return register
