"""What only the Action has to say: what it can't do, and the mends for its token's limits."""

import re

from bot.flows.wording.text import code, paragraphs, sentence

WORKFLOW_BOT = "github-actions[bot]"
AWAITING_APPROVAL = (
    "A workflow's own token opened this PR, so GitHub starts its checks only once someone with "
    "write permission approves them here. To have them start at once, give pickgate's Action an "
    "App's token as its `token` input."
)
CARRY_BY_COMMAND = (
    "pickgate runs as an Action here, so it does not notice an edit of the plan, or a push to a "
    "carry that has no PR yet. After either, repeat the `!carry` command."
)

# What GitHub says when a limit is met, and what to do about it.
_MENDS = {
    "to create or update workflow": (
        "A workflow's own token can never push a change to `.github/workflows`. Give pickgate's "
        "Action, as its `token` input, an App's or a person's token that has that permission."
    ),
    "not permitted to create or approve pull requests": (
        'Under Settings > Actions > General, tick "Allow GitHub Actions to create and approve pull '
        'requests", and repeat the command. The organisation may have to allow it first.'
    ),
    r"not accessible by|denied to \S+|write access to repository not granted|returned error: 403": (
        "The token lacks a permission. The job needs `contents: write`, `issues: write` and "
        "`pull-requests: write`, and for a fork's PR it has to run on `pull_request_target`."
    ),
    "rate limit": (
        "A workflow's own token has 1,000 requests an hour for the repository. Run this job again "
        "later, or give the Action an App's token as its `token` input."
    ),
}


def with_mends(text: str) -> str:
    """Add what to do about each of a token's limits that the text tells of."""
    mends = (mend for sign, mend in _MENDS.items() if re.search(sign, text, re.IGNORECASE))
    return paragraphs(text, *mends)


def needs_the_service(command: str) -> str:
    instead = {
        "!validate": "To validate again, re-run the job on this PR's Checks tab.",
        "!waive": "An administrator can merge past a required check.",
        "!merge": "Merge the PR with GitHub's own button, or turn on its auto-merge.",
    }
    word = command.split()[0]
    return (
        f"{code(word)} needs the pickgate service, and this repository runs pickgate as an Action. "
        f"Nothing was done. {instead[word]}"
    )


def no_auto_merge(cause: str) -> str:
    if re.search("in (?:clean|unstable) status|protected branch", cause, re.IGNORECASE):
        mend = "Auto-merge needs a branch rule that makes it wait, for a check or for a review."
    elif "not allowed" in cause.lower():
        mend = 'Under Settings > General, tick "Allow auto-merge" and the policy\'s merge method.'
    else:
        mend = ""
    told = "I could not turn on auto-merge, so please merge this by hand."
    return with_mends(paragraphs(f"{told} GitHub said: {sentence(cause)}", mend))
