"""Runs a flow with a token and no server: the mirror is kept, and the database is thrown away."""

import math
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception_type

from bot.flows.context import Bot, Context
from bot.github import RateLimited, TokenClient
from bot.model import TransientError
from bot.redact import redact
from bot.service.settings import Settings, load_settings
from bot.store.database import Database

T = TypeVar("T")
_TRIES = 6
_TRIES_IF_PACED = 20


@contextmanager
def token_bot(settings: Settings, *, is_action: bool = False) -> Iterator[Bot]:
    token = settings.secret("token")
    with (
        tempfile.TemporaryDirectory(prefix="pickgate-") as folder,
        closing(Database(f"sqlite:///{folder}/pickgate.sqlite")) as db,
        TokenClient(settings.api_url, token, settings.write_interval) as github,
    ):
        db.make_tables()
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        folders = settings.data_dir, settings.policy_dir
        yield Bot(db, github, *folders, signing_key=settings.signer, is_action=is_action)


@contextmanager
def token_context(repo: str, *, in_a_hurry: bool = False) -> Iterator[Context]:
    with token_bot(load_settings()) as bot:
        name = patiently(lambda: bot.github.repo(repo).info().full_name)
        with Context(bot, name, in_a_hurry=in_a_hurry) as ctx:
            yield ctx


def patiently(step: Callable[[], T], *, longest_pause: float = math.inf) -> T:
    """Try a repeatable step again after a passing fault, as the service's queue would."""

    def pause(state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        asked = error.retry_after if isinstance(error, TransientError) else None
        seconds = 0.25 * 2.0**state.attempt_number if asked is None else asked
        if error and seconds > longest_pause:
            raise error
        print(f"pickgate: {redact(str(error))} (pausing for {seconds:.0f} s)", file=sys.stderr)
        return seconds

    def is_hopeless(state: RetryCallState) -> bool:
        # Many targets take many writes, and so several waits for our own pacing.
        is_paced = state.outcome and isinstance(state.outcome.exception(), RateLimited)
        return state.attempt_number >= (_TRIES_IF_PACED if is_paced else _TRIES)

    retrying = Retrying(
        retry=retry_if_exception_type(TransientError),
        wait=pause,
        stop=is_hopeless,
        reraise=True,
    )
    return retrying(step)
