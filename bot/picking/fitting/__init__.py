"""Checks a change against the target that it was put on, since git applies patches that can't work.

Every check compares three versions. A fault counts only if the result has it, and neither the
target nor the source's own branch does: so macros, generated names and old warnings raise nothing.
"""

import logging
from collections.abc import Sequence

from bot.git import GitError, GitTimeoutError, Repository
from bot.model import CommitId, Misfit, TransientError, TreeId

log = logging.getLogger(__name__)

SECONDS = 15.0
MOST = 20


def find_misfits(
    repo: Repository,
    sources: Sequence[CommitId],
    before: TreeId,
    after: TreeId,
    *,
    seconds: float = SECONDS,
) -> tuple[Misfit, ...]:
    """Say why `after`, which is `before` with the commits `sources` on it, may not work.

    If the checks can't be finished, one misfit of the kind "unchecked" says so.
    """
    # The parsers take longer to load than a clean pick takes.
    from bot.picking.fitting import calls, files, names, returns, settings, versions
    from bot.picking.fitting.trees import Trees

    found: list[Misfit] = []
    try:
        trees = Trees(repo, repo.commit(sources[-1]), before, after, seconds)
        for check in (files, settings, versions, names, calls, returns):
            for misfit in check.misfits(trees):
                found.append(misfit)
    except GitError as error:
        if isinstance(error, TransientError) and not isinstance(error, GitTimeoutError):
            raise
        log.warning("%s was not checked against its target: %s", sources[-1], error)
        found.insert(0, Misfit("", "unchecked", f"The checks were not finished. {error}"))
    return tuple(dict.fromkeys(found))[:MOST]
