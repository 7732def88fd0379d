"""Checks of this machine."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from bot.git.probes import git_version
from bot.limits import MIB
from bot.model import PickgateError
from bot.service.doctor.diagnoses import Diagnosis, failure, fine, or_fine, warning
from bot.service.settings import PREFIX, SETTINGS_FILE, Settings, is_loopback, unknown_variables
from bot.service.setup.storing import SECRET_FILES
from bot.store.database import Database

_OLDEST_GIT = (2, 39)
_ROOM_BYTES = 2048 * MIB


def git() -> Iterator[Diagnosis]:
    version = git_version()
    if tuple(int(part) for part in re.findall(r"\d+", version)[:2]) < _OLDEST_GIT:
        raise PickgateError(f"{version} is too old")
    yield fine("git", version)


def settings(settings: Settings) -> list[Diagnosis]:
    return or_fine(_settings(settings), "settings", f"acts for {', '.join(settings.owners)}")


def _settings(settings: Settings) -> Iterator[Diagnosis]:
    try:
        settings.check_can_serve()
    except PickgateError as error:
        yield failure("settings", str(error), "Set it; until then `pickgate serve` won't start.")
    for sentence in unknown_variables(name for name in os.environ if name.startswith(PREFIX)):
        yield warning("settings", sentence, "Rename it or unset it.")
    if not settings.on_loopback and not settings.dashboard_token:
        text = f"the service listens on {settings.host}, and the dashboard has no token"
        yield warning("settings", text, "Set PICKGATE_DASHBOARD_TOKEN to a long random text.")
    api = urlsplit(settings.api_url)
    if api.scheme == "http" and not is_loopback(api.hostname or ""):
        yield warning("settings", "tokens travel unencrypted", "Use https in PICKGATE_API_URL.")


def data_folder(settings: Settings) -> list[Diagnosis]:
    return or_fine(_data_folder(settings.data_dir), "data folder", str(settings.data_dir))


def _data_folder(folder: Path) -> Iterator[Diagnosis]:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        mend = "Give it to the service's user, or set another PICKGATE_DATA_DIR."
        yield failure("data folder", f"{nearest} is not a folder that can be written to", mend)
        return
    if (free := shutil.disk_usage(nearest).free) < _ROOM_BYTES:
        mend = "Make room for a mirror of each repository, and for validations' checkouts."
        yield warning("data folder", f"only {free // MIB} MiB are free in {nearest}", mend)
    for name in (SETTINGS_FILE, *SECRET_FILES.values()):
        path = folder / name
        if path.exists() and path.stat().st_mode & 0o077:
            mend = f"chmod 600 {shlex.quote(str(path))}"
            yield warning("data folder", f"other users may read {name}", mend)


def database(settings: Settings) -> Iterator[Diagnosis]:
    with closing(Database(settings.database)) as db:
        state = "is current" if db.is_current() else "answers; `pickgate serve` will migrate it"
        yield fine("database", f"{'SQLite' if db.is_sqlite else 'PostgreSQL'} {state}")
