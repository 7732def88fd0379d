"""The real service, attached to a sandbox by nothing but its address and its App's secrets."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bot.model import PickgateError
from bot.sandbox import Sandbox
from bot.service.running import Service
from bot.service.settings import Settings


def settings_for(sandbox: Sandbox, folder: Path, owner: str, **changes: Any) -> Settings:
    (folder / "policies" / owner).mkdir(parents=True, exist_ok=True)
    values: dict[str, Any] = {
        "api_url": sandbox.url,
        "app_id": sandbox.app_id,
        "private_key": sandbox.private_key,
        "webhook_secret": sandbox.webhook_secret,
        "owners": [owner],
        "data_dir": folder,
        "policy_dir": folder / "policies",
        "port": 0,
        "write_interval": 0,
    }
    # Every other setting has its default: an operator's variables name their real database.
    fields = Settings.model_fields.items()
    defaults = {name: field.get_default(call_default_factory=True) for name, field in fields}
    return Settings(**(defaults | values | changes))


@contextmanager
def attached(sandbox: Sandbox, settings: Settings) -> Iterator[Service]:
    with Service(settings) as service:
        sandbox.set_webhook_url(f"{service.url}/webhook")
        yield service


def settle(sandbox: Sandbox, service: Service, seconds: float, *, with_runs: bool = True) -> None:
    """Wait until no webhook, job or validation is under way."""
    deadline, quiet = time.monotonic() + seconds, 0
    # Work passes from one of these to the next, so one look can miss it.
    while quiet < 3:
        busy = not sandbox.deliveries_idle(0.2) or service.is_busy(with_runs=with_runs)
        quiet = 0 if busy else quiet + 1
        if time.monotonic() > deadline:
            raise PickgateError(f"The service was still busy after {seconds:.0f} s.")
        time.sleep(0.06 if busy else 0.01)
