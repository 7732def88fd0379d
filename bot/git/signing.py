"""Signs commits with an SSH or a GPG key, for branches that take only signed commits."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot import limits
from bot.model import PickgateError
from bot.redact import redact

Sign = Callable[[bytes], bytes]


class SigningError(PickgateError):
    """A commit could not be signed. It is never pushed without its signature."""


@dataclass(frozen=True)
class SigningKey:
    """A private key without a passphrase, and the address by which GitHub finds its account."""

    text: str = field(repr=False)
    email: str

    @contextmanager
    def opened(self) -> Iterator[Sign]:
        """Yield a function that turns a commit in its stored form into the signed commit."""
        data = "".join(f"{line.strip()}\n" for line in self.text.strip().splitlines()).encode()
        with _gpg(data) if b"BEGIN PGP" in data else _ssh(data) as signature_of:
            yield lambda commit: _with_signature(commit, signature_of(commit))


def _with_signature(commit: bytes, signature: bytes) -> bytes:
    head, _, message = commit.partition(b"\n\n")
    return b"%s\ngpgsig %s\n\n%s" % (head, signature.strip().replace(b"\n", b"\n "), message)


@contextmanager
def _ssh(key: bytes) -> Iterator[Sign]:
    # A file without a name can't be left behind by a crash.
    with tempfile.TemporaryFile(buffering=0) as file:
        file.write(key)
        command = ["ssh-keygen", "-q", "-Y", "sign", "-n", "git", "-f", f"/dev/fd/{file.fileno()}"]
        yield lambda commit: _run(command, commit, file.fileno())


@contextmanager
def _gpg(key: bytes) -> Iterator[Sign]:
    with tempfile.TemporaryDirectory(prefix="pickgate-") as home:
        gpg = ["gpg", "--homedir", home, "--batch", "--quiet", "--pinentry-mode", "error"]
        _run([*gpg, "--version"], b"")
        try:
            _run([*gpg, "--import"], key)
            yield lambda commit: _run([*gpg, "--armor", "--detach-sign"], commit)
        finally:
            _run(["gpgconf", "--homedir", home, "--kill", "all"], b"")


def _run(command: list[str], stdin: bytes, *files: int) -> bytes:
    try:
        done = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            env={"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C"},
            pass_fds=files,
            start_new_session=True,  # No terminal, at which to ask for a passphrase.
            timeout=limits.GIT_SECONDS,
            check=False,
        )
    except FileNotFoundError:
        raise SigningError(f"Signing commits needs {command[0]}. Install it.") from None
    except subprocess.TimeoutExpired:
        raise SigningError(f"{command[0]} took too long to sign a commit.") from None
    if done.returncode:
        said = redact(done.stderr.decode(errors="replace")).strip()[-500:]
        raise SigningError(
            "The commit could not be signed. The signing key has to be an SSH or GPG private key "
            f"without a passphrase. {command[0]} said: {said}"
        )
    return done.stdout
