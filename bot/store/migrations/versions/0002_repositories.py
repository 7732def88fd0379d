"""Know each repository by GitHub's id.

A migration can't ask GitHub, so the service fills in the ids at its first contact.
"""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_TABLES = ("backports", "commands", "events", "fixes", "grants", "jobs", "pulls", "runs", "sweeps")
# The first release's digest of the gate's policy in a repository that has none.
_NO_POLICY = "4072480c56ac3ae172cf029cd8d7b475"
_KNOWN = " UNION ".join(
    [
        *(f"SELECT repo FROM {table} WHERE repo != ''" for table in _TABLES),
        "SELECT substr(name, 8) FROM timers WHERE substr(name, 1, 7) = 'survey '",
    ]
)
_WITH_A_POLICY = (
    "SELECT repo FROM runs UNION SELECT repo FROM sweeps "
    f"UNION SELECT repo FROM pulls WHERE policy NOT IN ('', '{_NO_POLICY}')"
)


def upgrade() -> None:
    repositories = op.create_table(
        "repositories",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("github_id", _NUMBER, nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("former_names", sa.JSON(), nullable=False),
        sa.Column("unidentified_since", sa.DateTime(), nullable=True),
        sa.Column("policy_source", sa.Text(), nullable=True),
        sa.Column("policy_digest", sa.Text(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_repositories"),
        sa.UniqueConstraint("github_id", name="uq_repositories_github_id"),
    )
    connection = op.get_bind()
    heartbeats = sa.table("workers", sa.column("seen_at", sa.DateTime()))
    stopped = connection.scalar(sa.select(sa.func.max(heartbeats.c.seen_at)))
    with_a_policy = set(connection.scalars(sa.text(_WITH_A_POLICY)))
    rows = [
        {
            "key": name,
            "name": name,
            "former_names": [],
            "unidentified_since": stopped or datetime.now(UTC).replace(tzinfo=None),
            "policy_source": "unknown" if name in with_a_policy else None,
            "policy_digest": "",
            "word": "",
        }
        for name in connection.scalars(sa.text(_KNOWN))
    ]
    op.bulk_insert(repositories, rows)
