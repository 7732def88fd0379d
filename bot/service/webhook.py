"""The HTTP side: the webhook, the health check, the metrics and the dashboard."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext
from hashlib import sha256

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import ClientDisconnect

from bot import limits
from bot.flows import events, jobs
from bot.flows.repository import identity
from bot.github import Event, MalformedEvent, parse_event, verify_signature
from bot.service.dashboard.routes import dashboard, no_such_page
from bot.service.metrics import Metrics
from bot.service.settings import Settings
from bot.service.webhook_writer import WebhookWriter
from bot.store.database import Database, cause_of
from bot.store.jobs import ReceivedWebhook

log = logging.getLogger(__name__)
_HEADER_CHARS = 100
_USUAL_BODY_BYTES = limits.MIB
_LARGE_BODIES_AT_ONCE = 2
# GitHub itself gives a delivery up after 10 s.
_READ_SECONDS = 30


def create_app(
    settings: Settings,
    db: Database,
    metrics: Metrics,
    problems: Callable[[], list[str]],
    wake: Callable[[], None],
) -> FastAPI:
    """Build the web application. `wake` is called once a webhook has brought jobs."""
    app = FastAPI(openapi_url=None)
    writer = WebhookWriter(db)
    keys: dict[tuple[str, int], str] = {}
    large_bodies = asyncio.Semaphore(_LARGE_BODIES_AT_ONCE)

    def answer(status: int, detail: str) -> Response:
        metrics.webhooks.labels(status).inc()
        return JSONResponse({"detail": detail}, status)

    async def key_of(event: Event) -> str:
        name, number = event.repo, event.repo_id
        if number is None or not settings.serves(name):
            return name
        if (name, number) not in keys:
            found = await asyncio.to_thread(identity.stored_key, db, name, number)
            if found is None:
                return identity.provisional_key(name, number)
            keys[name, number] = found
        return keys[name, number]

    def is_served(job: jobs.Job, key: str, event: Event | None) -> bool:
        # After a transfer, the key still begins with the first owner.
        name = event.repo if event and job.repo == key else job.repo
        return not job.repo or settings.serves(name)

    async def store(kind: str, delivery: str, signature: str, body: bytes) -> Response:
        if not verify_signature(settings.secret("webhook_secret"), body, signature):
            return answer(401, "The signature is wrong.")
        delivery = delivery or sha256(body).hexdigest()
        try:
            event = parse_event(kind, body)
        except MalformedEvent as error:
            return answer(400, str(error))
        try:
            key = await key_of(event) if event else ""
            wanted = events.jobs_for(event, key, delivery, settings.app_id) if event else []
            served = [jobs.storable(job) for job in wanted if is_served(job, key, event)]
            await writer.store(ReceivedWebhook(delivery, kind, event.repo if event else "", served))
        except SQLAlchemyError as error:
            log.error("delivery %s could not be stored: %s", delivery, cause_of(error))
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
        kind = request.headers.get("x-github-event", "")[:_HEADER_CHARS]
        delivery = request.headers.get("x-github-delivery", "")[:_HEADER_CHARS]
        size = int(request.headers.get("content-length", limits.WEBHOOK_BYTES))
        too_large = f"The body is over the limit of {limits.WEBHOOK_BYTES:,} bytes."
        if size > limits.WEBHOOK_BYTES:
            return answer(413, too_large)
        # Anyone can send a body, and it is in memory before its signature can be checked.
        is_large = size > _USUAL_BODY_BYTES
        if is_large and large_bodies.locked():
            return answer(503, "Too many large bodies at once.")
        async with large_bodies if is_large else nullcontext():
            try:
                async with asyncio.timeout(_READ_SECONDS):
                    body = await _read_within(request, size)
            except (ClientDisconnect, TimeoutError):
                return answer(408, "The body is incomplete.")
            if body is None:
                return answer(413, too_large)
            return await store(kind, delivery, signature, body)

    @app.get("/healthz")
    def healthz() -> Response:
        found = problems()
        return JSONResponse({"healthy": not found, "problems": found}, 503 if found else 200)

    @app.get("/metrics")
    def prometheus() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    app.include_router(dashboard(settings, db))
    app.add_exception_handler(404, no_such_page)
    return app


async def _read_within(request: Request, limit: int) -> bytes | None:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            return None
    return bytes(body)
