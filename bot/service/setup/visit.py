"""The two pages that a browser passes on its way to GitHub and back."""

import json
import secrets
import threading
from html import escape

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse

from bot.github.admin import NewApp, convert_manifest
from bot.model import PickgateError
from bot.redact import redact
from bot.service.setup.manifest import PERMISSIONS, WEBHOOK_PATH, Registration
from bot.service.setup.storing import store

_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "strict-origin",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
}


class Visit:
    """One registration. Only someone who has seen `path` can start it or finish it."""

    def __init__(self, registration: Registration) -> None:
        self._registration = registration
        self._state = secrets.token_urlsafe(24)
        self._lock = threading.Lock()
        self.path = f"/setup/{secrets.token_urlsafe(24)}"
        self.app: NewApp | None = None
        self.stored = threading.Event()
        self.pages = FastAPI(openapi_url=None)
        self.pages.get(self.path)(self._offer)
        self.pages.get("/setup-done")(self._finish)
        # GitHub's first events may come while we hold the service's port. To `doctor`, a 404
        # would mean a wrong URL.
        self.pages.post(WEBHOOK_PATH)(lambda: _page("pickgate is being set up", "", 503))

    def _offer(self, request: Request) -> HTMLResponse:
        # The browser's own idea of our address holds through a tunnel or a published port.
        manifest = self._registration.manifest(
            str(request.url.replace(path="/setup-done", query=""))
        )
        action = f"{self._registration.form_url}?state={self._state}"
        rows = "".join(
            f"<tr><td>{name}<td>{level}<td>{escape(purpose)}"
            for name, (level, purpose) in PERMISSIONS.items()
        )
        return _page(
            "Register pickgate's GitHub App",
            f"<table><tr><th>Permission<th>Level<th>To{rows}</table>"
            f'<form method="post" action="{escape(action)}">'
            f'<input type="hidden" name="manifest" value="{escape(json.dumps(manifest))}">'
            "<p><button>Continue on GitHub</button></form>",
        )

    def _finish(self, code: str = "", state: str = "") -> HTMLResponse:
        if not secrets.compare_digest(state.encode(), self._state.encode()):
            return _page("Not this set-up", "<p>Start at the address that setup printed.", 403)
        settings = self._registration.settings
        with self._lock:
            try:
                # The code works once, so the App is kept for another try at storing it.
                self.app = self.app or convert_manifest(settings.api_url, code)
                if not self.stored.is_set():
                    store(settings, self.app)
            except PickgateError as error:
                text = f"<p>{escape(redact(str(error)))}<p>Mend that, and reload this page."
                return _page("The App's secrets are not stored yet", text, 502)
            self.stored.set()
        link = f'<a href="{escape(install_url(self.app.html_url))}">Install it</a>'
        return _page("The App is registered", f"<p>{link} on your repositories.")


def install_url(app_page: str) -> str:
    return f"{app_page}/installations/new"


def _page(title: str, body: str, status: int = 200) -> HTMLResponse:
    return HTMLResponse(
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        "<style>:root{color-scheme:light dark}body{font:16px/1.5 system-ui;max-width:44em;"
        "margin:3em auto;padding:0 1em}td,th{text-align:left;padding-right:2em}"
        f"button{{font:inherit;padding:.4em 1em}}</style><h1>{escape(title)}</h1>{body}",
        status,
        _HEADERS,
    )
