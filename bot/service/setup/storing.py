"""Keeps a new App's secrets in the data folder, where only its owner can read them."""

import os
import secrets
import tempfile
from pathlib import Path

from dotenv.parser import parse_stream

from bot.github.admin import NewApp
from bot.model import PickgateError
from bot.service.settings import SETTINGS_FILE, Settings, variable

SECRET_FILES = {
    "private_key": "private-key.pem",
    "webhook_secret": "webhook-secret",
    "dashboard_token": "dashboard-token",
}


def check_can_store(settings: Settings) -> None:
    """Make sure that the App's secrets can be stored, since GitHub shows them only once."""
    folder = settings.data_dir
    for name in ("app_id", "private_key", "webhook_secret"):
        if getattr(settings, name):
            raise PickgateError(
                f"An App is already set up: {variable(name)} is set, in the environment or in "
                f"{folder / SETTINGS_FILE}. `pickgate doctor` checks it. For a second App, set "
                "another PICKGATE_DATA_DIR."
            )
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(bytes(16 * 1024))
    except OSError as error:
        raise PickgateError(f"Cannot write to {folder}: {error.strerror}.") from None
    for name, file in SECRET_FILES.items():
        if (folder / file).exists() and not getattr(settings, name):
            raise PickgateError(f"{folder / file} would be overwritten. Move it away first.")


def store(settings: Settings, app: NewApp) -> None:
    folder = settings.data_dir
    values = {"private_key": app.pem.get_secret_value()}
    if app.webhook_secret:
        values["webhook_secret"] = app.webhook_secret.get_secret_value()
    if not settings.dashboard_token:
        values["dashboard_token"] = secrets.token_urlsafe(32)
    variables = {
        variable("api_url"): settings.api_url,
        variable("app_id"): str(app.id),
        variable("owners"): ",".join(settings.owners) or app.owner,
    }
    try:
        for name, value in values.items():
            _write_privately(folder / SECRET_FILES[name], value.strip() + "\n")
            variables[variable(f"{name}_file")] = SECRET_FILES[name]
        _set_variables(folder / SETTINGS_FILE, variables)
    except OSError as error:
        raise PickgateError(f"Cannot write to {folder}: {error.strerror}.") from None


def _set_variables(path: Path, variables: dict[str, str]) -> None:
    kept = ""
    if path.exists():
        with path.open(encoding="utf-8-sig") as file:
            lines = [
                line.original.string for line in parse_stream(file) if line.key not in variables
            ]
        kept = "".join(lines).rstrip("\n") + "\n"
    _write_privately(path, kept + "".join(f"{key}={value}\n" for key, value in variables.items()))


def _write_privately(path: Path, text: str) -> None:
    # A temporary file has mode 0600 from its first moment.
    descriptor, temporary = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        Path(temporary).replace(path)
    finally:
        Path(temporary).unlink(missing_ok=True)
