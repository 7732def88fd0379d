"""Makes signing keys, and has `git verify-commit` judge a commit by one."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass

EMAIL = "release-bot@example.com"


@dataclass
class Key:
    text: str
    options: tuple = ()
    env: tuple = ()

    def verifies(self, repository, commit):
        command = ["git", "-C", repository, *self.options, "verify-commit", commit]
        done = subprocess.run(command, env=os.environ | dict(self.env), capture_output=True)
        return done.returncode == 0


def _run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@contextmanager
def ssh_key(folder, passphrase=""):
    _run("ssh-keygen", "-t", "ed25519", "-a", "1", "-N", passphrase, "-f", folder / "key")
    (folder / "signers").write_text(f"{EMAIL} {(folder / 'key.pub').read_text()}")
    yield Key((folder / "key").read_text(), ("-c", f"gpg.ssh.allowedSignersFile={folder}/signers"))


@contextmanager
def gpg_key(_, passphrase=""):
    # The path of the agent's socket has to be short.
    with tempfile.TemporaryDirectory() as home:
        with open(f"{home}/gpg-agent.conf", "w") as settings:  # noqa: PTH123
            settings.write("s2k-count 65536\n")
        gpg = ["gpg", "--homedir", home, "--batch", "--pinentry-mode", "loopback"]
        gpg += ["--passphrase", passphrase]
        try:
            _run(*gpg, "--quick-generate-key", f"Bot <{EMAIL}>", "ed25519", "sign", "never")
            yield Key(_run(*gpg, "--armor", "--export-secret-keys"), env=[("GNUPGHOME", home)])
        finally:
            _run("gpgconf", "--homedir", home, "--kill", "all")
