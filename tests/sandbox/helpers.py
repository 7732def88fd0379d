from contextlib import contextmanager

import httpx
import pytest

from tests.support.people import Refused, app_jwt

REPO = "acme/widgets"


@contextmanager
def refused(status, text=""):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.status == status and text in str(caught.value), caught.value


def sent(sandbox, name):
    """The payloads of the delivered "event" or "event.action"."""
    assert sandbox.deliveries_idle(10)
    deliveries = sandbox.webhooks.deliveries
    return [it.payload for it in deliveries if name in (it.event, f"{it.event}.{it.action}")]


def call(sandbox, method, path, token=None, **options):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    url = path if path.startswith("http") else sandbox.url + path
    return httpx.request(method, url, headers=headers, verify=False, trust_env=False, **options)


def as_app(sandbox, method, path, **options):
    return call(sandbox, method, path, app_jwt(sandbox), **options)
