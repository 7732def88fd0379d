"""What is valid in a policy, but probably not what its author wants."""

from bot.policy.schema import Policy


def advice(policy: Policy) -> list[str]:
    gate = policy.gate
    notes = []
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
