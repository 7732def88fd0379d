"""Finds what would keep pickgate from working, and gives the mend. It only reads from GitHub."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from bot.github import App, TokenClient
from bot.model import PickgateError
from bot.service.doctor import app as app_checks
from bot.service.doctor import host
from bot.service.doctor.diagnoses import Diagnosis, Level, failure, guarded
from bot.service.doctor.repositories import RepositoryChecks
from bot.service.settings import Settings, load_settings

__all__ = ["Diagnosis", "Level", "examine"]


def examine(repos: Sequence[str] = ()) -> Iterator[Diagnosis]:
    """Check this machine, the App, and these repositories or else all that the App serves."""
    yield from guarded("git", host.git(), "Install git 2.39 or later.")
    try:
        settings = load_settings()
    except PickgateError as error:
        yield failure("settings", str(error), "Correct it; docs/setup.md lists the settings.")
        return
    yield from host.settings(settings)
    yield from host.data_folder(settings)
    yield from guarded(
        "database",
        host.database(settings),
        "Check PICKGATE_DATABASE_URL, and that the database is up and is this version's.",
    )
    if settings.app_id and settings.private_key:
        yield from guarded(
            "key",
            _github(settings, repos),
            "Check PICKGATE_API_URL, PICKGATE_APP_ID and this machine's clock, or generate a new "
            "private key in the App's settings.",
        )


def _github(settings: Settings, repos: Sequence[str]) -> Iterator[Diagnosis]:
    with ExitStack() as stack:
        key = settings.secret("private_key")
        app = stack.enter_context(App(settings.api_url, settings.app_id or 0, key))
        admin = None
        if settings.token:
            admin = stack.enter_context(TokenClient(settings.api_url, settings.secret("token")))
        yield from app_checks.registration(app)
        yield from guarded("webhook", app_checks.webhook(app))
        yield from guarded("deliveries", app_checks.deliveries(app))
        served: list[str] = []
        yield from guarded("installation", app_checks.installations(app, settings, served))
        for name in repos or served:
            yield from guarded(
                name,
                RepositoryChecks(settings, app, admin, name).run(),
                "Check the name, and that the App's installation includes this repository.",
            )
