"""What GitHub's refusals become. A failure that a retry may mend is a TransientError instead."""

from bot.model import PickgateError, TransientError


class GitHubError(PickgateError):
    """GitHub answered, and asking again will not help."""

    def __init__(self, text: str, *, status: int = 0, message: str = "") -> None:
        super().__init__(text)
        self.status = status
        self.message = message or text
        """The reason as GitHub gave it, without the request that it answers."""


class NotFound(GitHubError):
    """What was asked for is absent, gone, or not visible with these credentials."""


class NotInstalled(GitHubError):
    """The App has no access to the repository, so it can't tell what is there or absent."""


class MissingPermission(GitHubError):
    """The credentials lack a permission, which the message names if GitHub did."""


class PullExists(GitHubError):
    """An open PR already has this head and base."""


class HeadUnknown(GitHubError):
    """GitHub sees no such branch, or no commit on it. Just after a push, that may pass."""


class HeadMoved(GitHubError):
    """The PR's head is no longer the commit that was to be merged."""


class MergeRefused(GitHubError):
    """Branch protection, a conflict or a disabled merge method stands in the way."""


class TooLarge(GitHubError):
    """A file or a download is over its limit."""


class RateLimited(TransientError):
    """The request had no effect: GitHub's limit, or our own pacing, held it back."""


class Unavailable(TransientError):
    """No usable answer came. A write may have landed all the same."""


def recast(error: GitHubError, kind: type[GitHubError]) -> GitHubError:
    return kind(str(error), status=error.status, message=error.message)
