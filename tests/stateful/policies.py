"""The policies of the stateful test."""

import json

from tests.support.world import NEW

_CLOSING_KEYS = {"frozen": {"frozen": [NEW]}, "report": {"mode": "report"}}
_SPOILT_TEXTS = {"broken": "[gate", "empty": "", "gone": None}


def draw(dice, lab, revision, *, sound):
    """Return a policy's text, or None for no file, and a line that describes it.

    A new `revision` changes the validations' commands, so that earlier runs are no evidence.
    """
    choose = dice.choice
    flaw = None if sound else choose([None] * 6 + [*_CLOSING_KEYS, *_SPOILT_TEXTS])
    gate = {
        "approvals": choose([1, 1, 2]),
        "merge": choose(["squash", "squash", "rebase", "merge", "fast-forward"]),
        "checks": choose([[], [], ["Jenkins"]]),
        "waivers": choose([[], ["maintainer"], ["maintainer"]]),
        "batch": choose([1, 1, 2, 4]),
        "validate": choose(["early", "queued"]),
    } | _CLOSING_KEYS.get(flaw, {})
    unit = {"concurrency": choose([1, 2, 4]), "retries": choose([0, 1]), "reruns": choose([0, 1])}
    unit |= choose([{}, {"ignore_paths": ["notes"]}])
    validations = {"unit": unit | {"junit": "report.xml", "select": "arguments"}}
    validations |= choose([{}] * 5 + [{"plain": {}}])
    text = f"[gate]\n{_toml(gate)}" + "".join(
        f'[[gate.validation]]\nname = "{name}"\ncommand = {lab.command(name, revision)}\n'
        + _toml(keys)
        for name, keys in validations.items()
    )
    told = f"({flaw or 'sound'}) {gate | unit}, revision {revision} of {[*validations]}"
    return _SPOILT_TEXTS.get(flaw, text), told


def _toml(keys):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
