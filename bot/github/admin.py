"""Calls about the App's own registration, which only `setup` and `doctor` make."""

from contextlib import closing

from pydantic import SecretStr

from bot.github.api import Api, segment
from bot.github.clients import App
from bot.github.credentials import FixedToken
from bot.github.etags import KeptReplies
from bot.github.pacing import Pacer
from bot.github.reading import Text, Value, at
from bot.github.scope import if_present
from bot.github.transport import Transport


class NewApp(Value):
    """An App that has just been registered, with the secrets that GitHub shows only once."""

    id: int
    slug: str
    owner: str = at("owner", "login")
    html_url: str
    pem: SecretStr
    webhook_secret: SecretStr | None = None


class Hook(Value):
    """How the App's webhook is set up."""

    url: Text = ""
    content_type: Text = ""
    secret: Text = ""
    """Asterisks, if there is one."""
    insecure_ssl: str | int = "0"


def convert_manifest(api_url: str, code: str) -> NewApp:
    """Trade the code that ends the manifest flow for the App's secrets. It works once."""
    with closing(Transport(api_url)) as transport:
        api = Api(transport, FixedToken(""), Pacer(0), KeptReplies())
        path = f"/app-manifests/{segment(code)}/conversions"
        return NewApp.from_github(api.write("POST", path, repeatable=False))


def app_hook(app: App) -> Hook:
    return if_present(lambda: Hook.from_github(app._api.get("/app/hook/config"))) or Hook()
