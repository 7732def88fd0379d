"""Give each PR a named state, and each branch a queue of its own."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_COMMAND, _SWEEP = 1, 2
_NEW_IN_PULLS: tuple[tuple[str, Any, Any], ...] = (
    ("state", sa.Text(), "waiting"),
    ("is_shown", sa.Boolean(), sa.false()),
    ("notes", sa.JSON(), "{}"),
)
_NEW_IN_RUNS: tuple[tuple[str, Any, Any], ...] = (
    ("content", sa.Text(), ""),
    ("branch", sa.Text(), ""),
    ("stack", sa.JSON(), "[]"),
    ("trusted", sa.Boolean(), sa.true()),
    ("seconds", _NUMBER, "0"),
)
_MOVED_FROM_PULLS = (
    *("open", "queued_at", "from_sweep"),
    *("validated", "failed", "refusal", "head_seen_at", "retargeted_at"),
)


def upgrade() -> None:
    for table, columns in (("pulls", _NEW_IN_PULLS), ("runs", _NEW_IN_RUNS)):
        for name, kind, default in columns:
            op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
    entries = op.create_table(
        "queue_entries",
        *_required(sa.Text(), "repo", "branch", "head", "stage"),
        *_required(_NUMBER, "number", "priority", "shown_place"),
        *_required(sa.JSON(), "added_tests", "waived", "batch"),
        *_required(sa.Boolean(), "trusted", "alone", "asked"),
        *_required(sa.DateTime(), "joined_at"),
        sa.Column("expected_at", sa.DateTime()),
        sa.Column("shown_behind", _NUMBER),
        sa.PrimaryKeyConstraint("repo", "number", name="pk_queue_entries"),
    )
    op.create_table(
        "merging_batches",
        *_required(sa.Text(), "repo", "branch", "base_commit"),
        *_required(sa.JSON(), "numbers", "heads", "added_tests"),
        *_required(sa.DateTime(), "began_at"),
        sa.PrimaryKeyConstraint("repo", "branch", name="pk_merging_batches"),
    )
    _move_pulls(entries)
    _fill_in_runs()
    op.drop_index("ix_pulls_open_repo_base", "pulls")
    with op.batch_alter_table("pulls") as pulls:
        for name in _MOVED_FROM_PULLS:
            pulls.drop_column(name)
    op.create_index("ix_pulls_state_repo_base", "pulls", ["state", "repo", "base"])
    op.drop_index("ix_runs_repo_tree", "runs")
    op.create_index("ix_runs_repo_content", "runs", ["repo", "content"])


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _move_pulls(entries: sa.Table) -> None:
    connection = op.get_bind()
    pulls = sa.Table("pulls", sa.MetaData(), autoload_with=connection)
    for row in connection.execute(pulls.select()).all():
        notes = {"validated": row.validated, "failed": row.failed, "refusal": row.refusal}
        notes["seen_at"] = f"{row.head_seen_at.isoformat()}Z"
        notes["retargeted_at"] = row.retargeted_at and f"{row.retargeted_at.isoformat()}Z"
        # Left as not shown, every open PR is looked at again before its queue goes on.
        this_row = (pulls.c.repo == row.repo) & (pulls.c.number == row.number)
        connection.execute(pulls.update().where(this_row).values(state=_state(row), notes=notes))
        if row.open and row.queued_at:
            entry = {"repo": row.repo, "number": row.number, "branch": row.base, "head": row.head}
            entry |= {
                "priority": _SWEEP if row.from_sweep else _COMMAND,
                "joined_at": row.queued_at,
            }
            entry |= {"added_tests": [], "waived": [], "batch": [], "stage": "unexamined"}
            entry |= {"trusted": False, "alone": True, "asked": False, "shown_place": 0}
            connection.execute(entries.insert().values(entry))


def _state(row: sa.Row[Any]) -> str:
    if not row.open:
        ends = {"Merged as": "merged", "Closed without": "closed"}
        return next((ends[end] for end in ends if row.headline.startswith(end)), "ungated")
    states = {
        "no_policy": "policy" in row.waits_for,
        "refused": "github" in row.waits_for,
        "queued": row.queued_at,
        "blocked": row.conclusion in ("failure", "action_required"),
        "waiting": row.waits_for,
    }
    return next((state for state, holds in states.items() if holds), "ready")


def _fill_in_runs() -> None:
    connection = op.get_bind()
    runs = sa.Table("runs", sa.MetaData(), autoload_with=connection)
    connection.execute(runs.update().values(content=runs.c.tree))
    ended = sa.select(runs.c.id, runs.c.started_at, runs.c.finished_at)
    for run_id, started, finished in connection.execute(ended).all():
        if started and finished:
            seconds = round((finished - started).total_seconds())
            connection.execute(runs.update().where(runs.c.id == run_id).values(seconds=seconds))
