"""git itself has to accept what the mirror signs."""

import pytest

from bot.git import Mirror
from bot.git.signing import SigningError, SigningKey
from bot.model import Person
from bot.redact import redact
from tests.support.keys import EMAIL, gpg_key, ssh_key

BOT, OTHER = Person("Bot", EMAIL), Person("Other", "other@example.com")


@pytest.mark.parametrize("make", [ssh_key, gpg_key])
def test_only_the_bots_own_commits_are_signed(tmp_path, make):
    with make(tmp_path) as key:
        # A secret that was pasted on Windows has these line ends, and none at its end.
        pasted = SigningKey(key.text.strip().replace("\n", "\r\n"), EMAIL)
        with Mirror(tmp_path / "m.git", pasted) as mirror:
            message = "Fix\n\nCaf\u00e9.\n"
            first = mirror.commit_tree(mirror.empty_tree, [], message, OTHER, BOT)
            second = mirror.commit_tree(mirror.empty_tree, [first], message, OTHER, BOT)
            foreign = mirror.commit_tree(mirror.empty_tree, [], message, BOT, OTHER)
            assert mirror.commit(second).message == message
        verdicts = [key.verifies(mirror.path, sha) for sha in (first, second, foreign)]
        assert verdicts == [True, True, False]
        assert redact(key.text).strip() == "[redacted]"


@pytest.mark.parametrize("make", [ssh_key, gpg_key])
def test_a_key_with_a_passphrase_is_refused_with_the_reason(tmp_path, make):
    with (
        make(tmp_path, passphrase="open sesame") as key,
        Mirror(tmp_path / "m.git", SigningKey(key.text, EMAIL)) as mirror,
        pytest.raises(SigningError, match="without a passphrase"),
    ):
        mirror.commit_tree(mirror.empty_tree, [], "Fix\n", BOT, BOT)
