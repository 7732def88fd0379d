"""Turns the dashboard's values into pages and JSON."""

import re
from datetime import datetime
from hashlib import sha256
from importlib.resources import files
from typing import Any
from urllib.parse import quote, urlencode

import jinja2
from markdown_it import MarkdownIt
from pydantic_core import to_jsonable_python

from bot.flows.values.sweeps import Standing
from bot.gate.causes import summary
from bot.gate.queue.values import Stage
from bot.service.dashboard.matrix import STATE_FILTERS
from bot.service.dashboard.states import FROM_GIT
from bot.store.tables import now

STYLE = files("bot.service.dashboard").joinpath("dashboard.css").read_bytes()

_UNITS = (("d", 86400), ("h", 3600), ("min", 60))
_TONES = {
    "good": ("merged", "present", "passed", "success", "passes", "fixed", "proven", "clean"),
    "bad": (
        *("failed", "failure", "error", "alarm", "nothing_passed", "not_built"),
        *("fails_differently", "unstable", "must_pass"),
        *("regressed", "stopped", "fails", "required", "unexcused", Standing.FAILED),
    ),
    "warn": (
        "flaky",
        *("conflict", "resolved", "blocked", "runner_failed", "action_required", "waived"),
        *(Standing.CONFLICTS, Standing.NEEDS, Standing.REVERTED, "partial"),
    ),
    "ask": ("missing", "approval", Standing.READY),
    "busy": ("opening", "open", "validating", "queued", "running", "pending", Standing.HAS_PULL),
}
_TONE_OF = {word: tone for tone, words in _TONES.items() for word in words}
_WORDS = {
    "approval": "needs approval",
    "present": "already there",
    "partial": "partly there",
    "unchecked": "not checked yet",
    "unmerged": "any open PR",
    "missing": "not asked for",
    "unexcused": "did not run",
    "already_failing": "fails on the target too",
    "fails_differently": "fails in another way",
    "unstable": "fails now and then, only with the PR",
    "must_pass": "has to pass",
    "proven": "fails without the fix",
    "flaky": "flaky on the target too",
    "stopped": "no longer runs",
    "required": "required, not passed",
}


def page(template: str, **values: Any) -> bytes:
    return _PAGES.get_template(f"{template}.html").render(values).encode(errors="replace")


def as_json(data: object) -> Any:
    return to_jsonable_python(data)


def tone(word: str) -> str:
    """The colour's name for a state, a status or a result."""
    return _TONE_OF.get(word, "quiet")


def in_words(word: str) -> str:
    return _WORDS.get(word) or word.replace("_", " ")


def as_presence(word: str) -> str:
    """Where git has answered, `missing` means just that, and not that nobody has asked."""
    return word if word == "missing" else in_words(word)


def relative(moment: datetime) -> str:
    seconds = (now() - moment).total_seconds()
    for unit, length in _UNITS:
        if count := int(abs(seconds) // length):
            return f"{count} {unit} ago" if seconds > 0 else f"in {count} {unit}"
    return "just now" if seconds >= 0 else "in a moment"


def queue_stage(stage: str, batch: list[int]) -> str:
    """Say what the queue is doing with a PR, as a clause to follow its check's title."""
    numbers = ", ".join(f"#{number}" for number in batch)
    together = f" in the batch {numbers}" if len(batch) > 1 else ""
    clauses = {
        Stage.TESTING: f"; being tested{together}",
        Stage.SEARCHING: f"; failed{together}, and the cause is being looked for",
        Stage.PASSED: f"; passed{together}",
        Stage.CLASHING: "; it overlaps with a PR ahead",
    }
    return clauses.get(Stage(stage), "")


def _blocks(markdown: str) -> list[tuple[bool, str]]:
    """Split our own Markdown into its paragraphs and its code, saying of each if it is code."""
    tokens = MarkdownIt().parse(markdown)
    return [(one.type == "fence", one.content) for one in tokens if one.type in ("fence", "inline")]


def _is_web_address(url: str) -> bool:
    return re.match(r"https?://", url) is not None


def path(*parts: object, **query: str | None) -> str:
    asked = urlencode({name: value for name, value in query.items() if value})
    return quote("/" + "/".join(map(str, parts))) + (f"?{asked}" if asked else "")


_PAGES = jinja2.Environment(
    loader=jinja2.PackageLoader("bot.service.dashboard"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_PAGES.filters |= {
    "tone": tone,
    "in_words": in_words,
    "as_presence": as_presence,
    "blocks": _blocks,
    "relative": relative,
    "summary": summary,
}
_PAGES.tests["web_address"] = _is_web_address
_PAGES.globals |= {
    "path": path,
    "queue_stage": queue_stage,
    "state_filters": STATE_FILTERS,
    "from_git": FROM_GIT,
    "sweep_states": [standing.value for standing in Standing],
    "style_version": sha256(STYLE).hexdigest()[:12],
}
