"""Which PRs deserve to land. Where people could differ on that, it claims nothing."""

_EVENTS_THAT_UNSETTLE = ("base_ref_changed", "reopened")


def stuck(oracle, records):
    """Name the PRs that have all they need, and are neither merged nor blocked by a failure."""
    github = oracle.github
    has_failures = any(record.status or _failures(record) for record in records)
    for pull in github.repo.open_pulls.values():
        check = github.check(pull.head_sha)
        is_blocked = check and check.conclusion in ("failure", "action_required")
        if _has_consent(oracle, pull) and not (is_blocked and has_failures):
            yield _complaint(github, pull)


def harmless(oracle):
    """The open PRs whose merge would break nothing now."""
    return [
        pull
        for pull in oracle.github.repo.open_pulls.values()
        if all(
            not path.startswith("c") or text in ("fine\n", None)
            for path, text in oracle.change_of(pull) or ()
        )
    ]


def left_behind(oracle, once_harmless):
    """Name the PRs that have all they need and break nothing, and yet are open.

    A head that failed stays failed, so it must have been harmless when people last asked for a run.
    """
    for pull in harmless(oracle):
        if pull in once_harmless and _has_consent(oracle, pull) and not _is_doomed(oracle, pull):
            yield _complaint(oracle.github, pull)


def _is_doomed(oracle, pull):
    """A test that someone has named for a PR must pass, even if the target is what breaks it."""
    github = oracle.github
    named = oracle.consent.terms(pull, oracle.change_of(pull)).named_tests
    files = github.files_at(github.tip(pull.base))
    return any(f"fail {test}\n" in files.values() for test in named)


def _failures(record):
    return {*record.results.values()} - {"pass"}


def _has_consent(oracle, pull):
    github, consent = oracle.github, oracle.consent
    if not (change := oracle.change_of(pull)):
        return False
    terms, since = consent.terms(pull, change), _last_upheaval(github, pull)
    # That a command has no answer is pickgate's doing, and so no excuse.
    if any(not each.endswith("has no answer") for each in terms.objections):
        return False
    if len(consent.approvers(pull, change, after=since)) < terms.gate["approvals"]:
        return False
    # Its conflict waits for a person, or GitHub can't replay its commits.
    commits = github.storage.between(github.tip(pull.base), pull.head_sha)
    if any(label.name == "pickgate: conflict" for label in pull.labels):
        return False
    if pull.user.login == github.bot and _needs_a_rebase(github, pull, commits):
        return False
    if terms.gate["merge"] == "rebase" and len(commits) > 1:
        return False
    # A `!merge` may have been refused under another policy, or come from an unknown editor.
    since = max(since, *(p.time for p in github.repo.activity if p.ref == "refs/heads/main"))
    return consent.is_asked_for_by_its_making(pull) or any(
        (comment.body, comment.user.login) == ("!merge", "maintainer")
        and since < comment.created == comment.updated
        for comment in pull.comments
    )


def _needs_a_rebase(github, pull, commits):
    """A backport may not bring back what its target has lost, and a person's push is not redone."""
    pushes = github.repo.activity
    is_touched = any(p.ref == f"refs/heads/{pull.head}" and p.user.kind != "Bot" for p in pushes)
    return is_touched and any(
        push.after in commits for push in pushes if push.ref.startswith("refs/heads/release/")
    )


def _last_upheaval(github, pull):
    """When the head last moved, or the base was changed or rewritten."""
    times = [event.created for event in pull.events if event.event in _EVENTS_THAT_UNSETTLE]
    for push in github.repo.activity:
        is_rewrite = push.ref == f"refs/heads/{pull.base}" and push.kind not in ("push", "pr_merge")
        if is_rewrite or push.ref == f"refs/heads/{pull.head}":
            times.append(push.time)
    return max(times)


def _complaint(github, pull):
    check = github.check(pull.head_sha)
    says = check and f"{check.conclusion or check.status}: {check.output.get('summary')}"
    return f"#{pull.number} deserves to land, and has not. Its check is {says}"
