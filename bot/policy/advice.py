"""What is valid in a policy, but probably not what its author wants."""

from collections.abc import Collection, Iterator

from bot.names import quoted
from bot.policy.matching import branch_matches, patterns_overlap
from bot.policy.schema import Gate, Policy


def advice(policy: Policy, branches: Collection[str] | None = None) -> list[str]:
    """List the doubtful settings. With the repository's `branches`, more of them can be seen."""
    gate = policy.gate
    notes = list(_patterns_without_effect(gate, branches)) if gate.branches else []
    if gate.mode == "report":
        notes.append('gate.mode is "report", so the gate blocks nothing')
    if not gate.validations:
        notes.append("there is no [[gate.validation]], so pickgate merges nothing by itself")
    elif not gate.branches:
        notes.append("gate.branches is empty, so no validation ever runs")
    if not policy.backport.targets:
        notes.append("backport.targets is empty, so every backport is refused")
    for sweep in policy.sweeps:
        selectors = (sweep.subject, sweep.body, sweep.paths, sweep.authors, sweep.labels)
        if sweep.from_upstream and not any(selectors):
            notes.append(f"the sweep `{sweep.name}` selects every upstream commit")
    return notes


def _patterns_without_effect(gate: Gate, branches: Collection[str] | None) -> Iterator[str]:
    uses = [("gate.frozen", pattern, "it freezes nothing") for pattern in gate.frozen]
    for pattern in gate.checks_by_pattern.keys() - {"*"}:
        uses.append(("gate.checks", pattern, "its checks are never asked for"))
    for place, validation in gate.located_validations():
        effect = f"`{validation.name}` does not run there"
        uses += [(f"{place}.branches", pattern, effect) for pattern in validation.branches]
    for key, pattern, effect in uses:
        if branches is None:
            applies = any(patterns_overlap(pattern, gated) for gated in gate.branches)
        else:
            applies = any(branch_matches([pattern], name) for name in filter(gate.covers, branches))
        if not applies:
            bare = pattern.removeprefix("refs/heads/").removeprefix("origin/")
            hint = f"; did you mean {quoted(bare)}?" if bare != pattern else ""
            yield f"{key}: {quoted(pattern)} matches no gated branch, so {effect}{hint}"
