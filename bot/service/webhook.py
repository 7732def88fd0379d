"""The HTTP side: the webhook, the health check, the metrics and the dashboard."""

import logging
from collections.abc import Callable
from hashlib import sha256

from fastapi import FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import DBAPIError
from starlette.requests import ClientDisconnect

from bot import limits
from bot.flows import events, jobs
from bot.github import MalformedEvent, parse_event, verify_signature
from bot.service.dashboard.routes import dashboard
from bot.service.metrics import Metrics
from bot.service.settings import Settings
from bot.store import jobs as stored
from bot.store.database import Database

log = logging.getLogger(__name__)
_HEADER_CHARS = 100


def create_app(
    settings: Settings,
    db: Database,
    metrics: Metrics,
    problems: Callable[[], list[str]],
    wake: Callable[[], None],
) -> FastAPI:
    app = FastAPI(openapi_url=None)

    def answer(status: int, detail: str) -> Response:
        metrics.webhooks.labels(status).inc()
        return JSONResponse({"detail": detail}, status)

    def store(kind: str, delivery: str, signature: str, body: bytes) -> Response:
        if not verify_signature(settings.secret("webhook_secret"), body, signature):
            return answer(401, "The signature is wrong.")
        delivery = delivery or sha256(body).hexdigest()
        try:
            event = parse_event(kind, body)
        except MalformedEvent as error:
            return answer(400, str(error))
        wanted = events.jobs_for(event, delivery, settings.app_id) if event else []
        served = [jobs.storable(job) for job in wanted if not job.repo or settings.serves(job.repo)]
        try:
            stored.accept(db, [stored.Arrival(delivery, kind, event.repo if event else "", served)])
        except DBAPIError as error:
            log.error("delivery %s could not be stored: %s", delivery, error.orig)
            return answer(503, "The event could not be stored.")
        if served:
            wake()
        ignored = wanted and not served
        return answer(202, "Ignored: not one of PICKGATE_OWNERS." if ignored else "Stored.")

    @app.post("/webhook")
    async def webhook(request: Request) -> Response:
        signature = request.headers.get("x-hub-signature-256")
        if not signature:
            return answer(401, "The signature is missing.")
        try:
            body = await _read_within(request, limits.WEBHOOK_BYTES)
        except ClientDisconnect:
            return answer(400, "The body is incomplete.")
        if body is None:
            return answer(413, f"The body is over the limit of {limits.WEBHOOK_BYTES:,} bytes.")
        kind = request.headers.get("x-github-event", "")[:_HEADER_CHARS]
        delivery = request.headers.get("x-github-delivery", "")[:_HEADER_CHARS]
        return await run_in_threadpool(store, kind, delivery, signature, body)

    @app.get("/healthz")
    def healthz() -> Response:
        found = problems()
        return JSONResponse({"healthy": not found, "problems": found}, 503 if found else 200)

    @app.get("/metrics")
    def prometheus() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    app.include_router(dashboard(settings, db))
    return app


async def _read_within(request: Request, limit: int) -> bytes | None:
    if int(request.headers.get("content-length", 0)) > limit:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            return None
    return bytes(body)
