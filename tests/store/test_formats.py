"""What a release has stored, every later one must load.

The files in formats/ are never edited. A release that stores something new adds a file.
"""

import json
from pathlib import Path
from typing import get_args

import pytest
import sqlalchemy as sa
from pydantic import TypeAdapter

from bot.flows import routing
from bot.flows.values.backports import Remake, Source
from bot.flows.values.landing import HeadNotes
from bot.flows.values.sweeps import Plan, Standing
from bot.gate.decision import Need
from bot.gate.evidence import Report
from bot.gate.pull_tests import PullTests
from bot.gate.queue.values import Stage
from bot.model import Pick
from bot.picking.ledger.answers import Arrival, Presence
from bot.policy import Validation
from bot.store import tables
from bot.store.tables import Base

LOADERS = {
    "jobs.payload": routing.AnyJob,
    "repositories.former_names": list[str],
    "repositories.policy_source": tables.PolicySource,
    "commands.cancels": list[str],
    "grants.names": list[str],
    "backports.source": Source,
    "backports.pick": Pick,
    "backports.remake": Remake,
    "pulls.waits_for": list[Need],
    "pulls.approvers": list[str],
    "pulls.validated": list[str],
    "pulls.failed": list[str],
    "pulls.notes": HeadNotes,
    "pulls.state": tables.PullState,
    "queue_entries.added_tests": list[str],
    "queue_entries.waived": list[str],
    "queue_entries.batch": list[int],
    "queue_entries.stage": Stage,
    "merging_batches.numbers": list[int],
    "merging_batches.heads": list[str],
    "merging_batches.added_tests": list[str],
    "runs.stack": list[str],
    "runs.validation": Validation,
    "runs.tests": list[str],
    "runs.pull_tests": PullTests,
    "runs.report": Report,
    "sweeps.counts": dict[str, dict[Standing, int]],
    "sweeps.plan": Plan,
    "sweeps.report": Plan,
    "fixes.change": dict,
    "backports.unresolved": list[str],
    "ledger_cells.carriers": list[str],
    "ledger_cells.state": Presence,
    "ledger_cells.how": Arrival,
    "jobs.state": tables.JobState,
    "commands.state": tables.CommandState,
    "grants.kind": tables.GrantKind,
    "backports.state": tables.BackportState,
    "runs.state": tables.RunState,
}
SAMPLES = [
    (column, sample)
    for path in sorted(Path(__file__).with_name("formats").glob("*.json"))
    for column, samples in json.loads(path.read_text()).items()
    for sample in samples
]


def holds(whole, part):
    """Whether `whole` is `part`, but for fields that were added since."""
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("column", LOADERS)
def test_what_was_stored_loads_and_loses_nothing(column):
    adapter = TypeAdapter(LOADERS[column])
    load = routing.load if column == "jobs.payload" else adapter.validate_python
    samples = [sample for name, sample in SAMPLES if name == column]
    assert samples
    for sample in samples:
        assert holds(adapter.dump_python(load(sample), mode="json"), sample), sample


def test_every_kind_of_job_and_every_json_column_has_a_sample():
    kinds = {kind.model_fields["kind"].default for kind in get_args(routing.AnyJob)}
    assert kinds == {sample["kind"] for name, sample in SAMPLES if name == "jobs.payload"}
    columns = (column for table in Base.metadata.tables.values() for column in table.columns)
    assert {str(c) for c in columns if isinstance(c.type, sa.JSON)} <= set(LOADERS)
