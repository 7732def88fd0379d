"""The only package that runs git."""

from bot.git.checkouts import checkout
from bot.git.merges import Merge, Unmerged
from bot.git.mirror import BRANCHES, Mirror
from bot.git.objects import Commit, Entry, FileChange, Signature
from bot.git.process import GitError, GitTimeoutError, decode, encode
from bot.git.remote import (
    Accepted,
    MissingRefError,
    Pushed,
    PushFaultError,
    Refused,
    Remote,
    RemoteRefusedError,
    Stale,
    TransferError,
    Update,
)
from bot.git.repository import Repository

__all__ = [
    "BRANCHES",
    "Accepted",
    "Commit",
    "Entry",
    "FileChange",
    "GitError",
    "GitTimeoutError",
    "Merge",
    "Mirror",
    "MissingRefError",
    "PushFaultError",
    "Pushed",
    "Refused",
    "Remote",
    "RemoteRefusedError",
    "Repository",
    "Signature",
    "Stale",
    "TransferError",
    "Unmerged",
    "Update",
    "checkout",
    "decode",
    "encode",
]
