"""The dashboard's addresses. Each page is also JSON, at the same address under /api."""

import logging
import re
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session
from starlette.requests import ClientDisconnect

from bot.service.dashboard import (
    branches,
    flaky,
    from_git,
    history,
    jobs,
    matrix,
    rendering,
    sweeps,
    validations,
    waiting,
)
from bot.service.dashboard.access import NEEDS_A_TOKEN, Access
from bot.service.dashboard.common import BadQuery, NotFound, row_number
from bot.service.dashboard.naming import key_of, name_of, with_current_names
from bot.service.settings import Settings
from bot.store.database import Database

log = logging.getLogger(__name__)
Query = Callable[[Session, dict[str, str]], object]

_FORM_BYTES = 128 * 1024
_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")
_OF_THE_MATRIX = [field.name for field in fields(matrix.Filter)]
_FILTERS = [*_OF_THE_MATRIX, "source", "on", "span"]
_LONGEST_FILTER = 1000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def dashboard(settings: Settings, db: Database) -> APIRouter:
    """Build the routes of every page, and of its JSON twin."""
    site, router = _Site(settings, db), APIRouter()
    for path, (template, query) in _views(settings.data_dir).items():
        router.add_route(path, site.endpoint(query, template))
        router.add_route(
            "/api/matrix" if path == "/" else f"/api{path}", site.endpoint(query, None)
        )
    router.add_route("/login", site.log_in, ["GET", "POST"])
    router.add_route("/logout", site.log_out, ["POST"])
    router.add_route("/dashboard.css", _style)
    return router


def no_such_page(request: Request, _: Exception) -> Response:
    """Answer an address that nothing serves: with a page, unless a script has asked."""
    is_a_script = request.url.path.startswith("/api/") or request.method != "GET"
    return _problem(404, "There is no page at this address.", None if is_a_script else "problem")


def _views(data_dir: Path) -> dict[str, tuple[str, Query]]:
    def named(session: Session, given: dict[str, str]) -> str:
        return key_of(session, f"{given['owner']}/{given['name']}")

    def pull(session: Session, given: dict[str, str]) -> history.History:
        return history.of_pull(session, named(session, given), row_number(given["number"], "PR"))

    def fixes(session: Session, given: dict[str, str]) -> matrix.Matrix:
        return matrix.matrix(
            session, matrix.Filter(*map(given.__getitem__, _OF_THE_MATRIX)), data_dir
        )

    def sweep(session: Session, given: dict[str, str]) -> sweeps.SweepPage:
        narrowed = given["sweep"], given["branch"], given["state"]
        return sweeps.sweep_page(session, named(session, given), *narrowed)

    def where(session: Session, given: dict[str, str]) -> from_git.Where:
        return from_git.where(session, data_dir, given["repo"], given["source"], given["on"])

    return {
        "/": ("matrix", fixes),
        "/fixes/{id}": (
            "fix",
            lambda s, given: branches.fix_page(s, row_number(given["id"], "fix")),
        ),
        "/branches": ("branches", lambda s, given: branches.branches(s, given["repo"])),
        "/branches/{owner}/{name}/{branch:path}": (
            "branch",
            lambda s, given: branches.branch_page(s, named(s, given), given["branch"]),
        ),
        "/where": ("where", where),
        "/notes": (
            "notes",
            lambda s, given: from_git.notes(s, data_dir, given["repo"], given["span"]),
        ),
        "/sweeps/{owner}/{name}/{sweep}": ("sweep", sweep),
        "/waiting": ("waiting", lambda s, given: waiting.waiting(s, given["repo"])),
        "/sweeps": ("sweeps", lambda s, given: sweeps.sweeps(s, given["repo"])),
        "/flaky": ("flaky", lambda s, given: flaky.flaky_tests(s, given["repo"])),
        "/jobs": ("jobs", lambda s, given: jobs.jobs(s, given["repo"])),
        "/pulls/{owner}/{name}/{number}": ("history", pull),
        "/backports/{id}": (
            "history",
            lambda s, given: history.of_backport(s, row_number(given["id"], "backport")),
        ),
        "/runs/{id}": (
            "run",
            lambda s, given: validations.run_detail(s, row_number(given["id"], "run")),
        ),
    }


# A page with a form shows a mistake beside that form, as it was filled in.
_EMPTY_FORMS: dict[str | None, Callable[[Session, str], object]] = {
    "matrix": matrix.choices,
    "where": lambda session, repo: from_git.Where(*from_git.choice(session, repo)),
    "notes": lambda session, repo: from_git.Notes(*from_git.choice(session, repo)),
}


class _Site:
    def __init__(self, settings: Settings, db: Database) -> None:
        self._access, self._db = Access(settings), db

    def endpoint(self, query: Query, template: str | None) -> Callable[[Request], Response]:
        """Make the handler that answers a query as a page, or without a template as JSON."""

        def answer(request: Request) -> Response:
            if not self._access.admits(request):
                return self._refusal(request, template)
            try:
                return self._view(request, query, template)
            except (BadQuery, NotFound) as error:
                return _problem(404 if isinstance(error, NotFound) else 400, str(error), template)
            except DBAPIError as error:
                log.error("the dashboard cannot read the database: %s", error.orig)
                return _problem(503, "The database does not answer.", template)

        return answer

    async def log_in(self, request: Request) -> Response:
        if request.method != "POST" or not self._access.has_token:
            return RedirectResponse("/", 303, _HEADERS)
        form = await _form(request)
        onward = form["next"] if _OWN_PATH.fullmatch(form.get("next", "")) else "/"
        if not self._access.is_token(form.get("token", "")):
            log.warning("a login to the dashboard failed")
            return _login_page(onward, failed=True)
        response = RedirectResponse(onward, 303, _HEADERS)
        self._access.log_in(request, response)
        return response

    def log_out(self, _: Request) -> Response:
        response = RedirectResponse("/", 303, _HEADERS)
        self._access.log_out(response)
        return response

    def _view(self, request: Request, query: Query, template: str | None) -> Response:
        wanted = {name: request.query_params.get(name, "").strip() for name in _FILTERS}
        if any(len(value) > _LONGEST_FILTER for value in wanted.values()):
            raise BadQuery(f"A parameter has at most {_LONGEST_FILTER} characters.")
        with self._db.read() as session:
            key = key_of(session, wanted["repo"])
            wanted["repo"] = name_of(session, key)
            problem = ""
            try:
                data = query(session, wanted | request.path_params | {"repo": key})
            except BadQuery as error:
                if template not in _EMPTY_FORMS:
                    raise
                data, problem = _EMPTY_FORMS[template](session, key), str(error)
            data = with_current_names(session, data)
            if template is None:
                return JSONResponse(rendering.as_json(data), headers=_HEADERS)
            frame = {
                "alarms": with_current_names(session, waiting.alarms(session, key)),
                "failed_jobs": jobs.count_failed(session, key),
                "has_login": self._access.has_token,
            }
        return _page(
            400 if problem else 200, template, problem=problem, data=data, wanted=wanted, **frame
        )

    def _refusal(self, request: Request, template: str | None) -> Response:
        if not self._access.has_token:
            return _problem(403, NEEDS_A_TOKEN, template)
        if template is None:
            return _problem(401, "Send the dashboard's token as `Authorization: Bearer`.", None)
        kept = {name: value for name, value in request.query_params.items() if name in _FILTERS}
        return _login_page(rendering.path(request.scope["path"][1:], **kept), failed=False)


def _style(_: Request) -> Response:
    # Pages ask for it by its digest.
    headers = _HEADERS | {"Cache-Control": "max-age=31536000, immutable"}
    return Response(rendering.STYLE, headers=headers, media_type="text/css")


def _headers(status: int) -> dict[str, str]:
    return _HEADERS | {"WWW-Authenticate": "Bearer"} if status == 401 else _HEADERS


def _page(status: int, template: str, **values: Any) -> Response:
    return HTMLResponse(rendering.page(template, **values), status, _headers(status))


def _login_page(onward: str, *, failed: bool) -> Response:
    return _page(401, "login", onward=onward, failed=failed)


def _problem(status: int, detail: str, template: str | None) -> Response:
    if template is None:
        return JSONResponse({"detail": detail}, status, _headers(status))
    return _page(status, "problem", code=status, detail=detail)


async def _form(request: Request) -> dict[str, str]:
    """Read a posted form, which comes out empty if it is cut off or too large."""
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > _FORM_BYTES:
                return {}
    except ClientDisconnect:
        return {}
    return dict(parse_qsl(body.decode(errors="replace")))
