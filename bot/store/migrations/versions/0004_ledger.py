"""Cache what git says about each fix on each branch. The service fills it at its first look."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("fixes", sa.Column("change", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("backports", sa.Column("unresolved", sa.JSON(), nullable=True))
    op.add_column("sweeps", sa.Column("report", sa.JSON(none_as_null=True), nullable=True))
    op.create_table(
        "ledger_branches",
        sa.Column("repo", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("history", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("tip", sa.Text(), nullable=True),
        sa.Column("decisions", sa.Text(), nullable=True),
        sa.Column("read_at", sa.DateTime(), nullable=True),
        sa.Column("is_cut_short", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("repo", "name", name="pk_ledger_branches"),
    )
    op.create_table(
        "ledger_cells",
        sa.Column("fix_id", _NUMBER, nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("repo", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("how", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("commit", sa.Text(), nullable=True),
        sa.Column("carriers", sa.JSON(), nullable=False),
        sa.Column("number", _NUMBER, nullable=True),
        sa.Column("url", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["fix_id"], ["fixes.id"], name="fk_ledger_cells_fix_id"),
        sa.PrimaryKeyConstraint("fix_id", "target", name="pk_ledger_cells"),
    )
    op.create_index(
        "ix_ledger_cells_repo_target_state", "ledger_cells", ["repo", "target", "state"]
    )
    op.create_index("ix_ledger_cells_repo_number", "ledger_cells", ["repo", "number"])
