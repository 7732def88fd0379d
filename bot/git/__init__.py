"""The only package that runs git."""

from bot.git.checkouts import checkout
from bot.git.merges import Merge, Unmerged
from bot.git.mirror import BRANCHES, Mirror
from bot.git.objects import Commit, Entry, FileChange, Signature
from bot.git.process import GitError, GitTimeoutError, decode, encode
from bot.git.remote import (
    MissingRefError,
    Pushed,
    PushFaultError,
    Remote,
    RemoteRefusedError,
    TransferError,
    Update,
)
from bot.git.repository import Repository

__all__ = [
    "BRANCHES",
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
    "Remote",
    "RemoteRefusedError",
    "Repository",
    "Signature",
    "TransferError",
    "Unmerged",
    "Update",
    "checkout",
    "decode",
    "encode",
]
