"""`pickgate setup`."""

from typing import Annotated

import typer

from bot.cli.waiting import wait_until
from bot.model import PickgateError
from bot.service.listening import listen, serving
from bot.service.settings import SETTINGS_FILE, load_settings
from bot.service.setup.manifest import Registration
from bot.service.setup.storing import check_can_store
from bot.service.setup.visit import Visit, install_url

# GitHub gives the whole flow an hour.
_WAIT_SECONDS = 3600


def setup(
    url: Annotated[str, typer.Option(help="Where GitHub will reach `pickgate serve`.")],
    org: Annotated[
        str | None, typer.Option(help="The organisation that owns the App. Default: you do.")
    ] = None,
) -> None:
    """Register the GitHub App in your browser, and store its secrets in the data folder."""
    settings = load_settings()
    visit = Visit(Registration(settings, url, org))
    check_can_store(settings)
    with listen(settings) as listener, serving(visit.pages, listener) as address:
        address = address.replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:")
        typer.echo(f"Open this in a browser that is signed in to {settings.web_url}:")
        typer.echo(f"  {address}{visit.path}")
        wait_until(visit.stored.is_set, _WAIT_SECONDS)
    if not (visit.app and visit.stored.is_set()):
        raise PickgateError("No App was stored within an hour. Run `pickgate setup` again.")
    typer.echo(f"Registered the App {visit.app.slug}, in {settings.data_dir / SETTINGS_FILE}.")
    if not visit.app.webhook_secret:
        typer.echo(
            "GitHub gave it no webhook secret: set one there and in PICKGATE_WEBHOOK_SECRET."
        )
    typer.echo(f"Install it on your repositories:\n  {install_url(visit.app.html_url)}")
    typer.echo("Then run `pickgate doctor` and `pickgate serve`.")
