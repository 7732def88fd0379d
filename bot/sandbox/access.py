"""Who is asking, and whether they may."""

import base64
import time
from functools import cache

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from bot.sandbox.records import Actor, App, Repo
from bot.sandbox.web import ApiError, Request, Route
from bot.sandbox.world import World

_LONGEST_JWT_SECONDS = 600


def authenticate(world: World, authorization: str) -> Actor:
    if not authorization:
        return Actor()
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() == "basic":
        try:
            name, _, password = base64.b64decode(token).decode().partition(":")
        except ValueError:
            raise ApiError(401, "Bad credentials") from None
        token = password if password in world.tokens else name
    actor = world.tokens.get(token)
    if actor and actor.expires > world.now():
        if too_new := world.faults.for_token(actor.issued):
            raise not_for_apps() if too_new.status == 403 else ApiError(401, "Bad credentials")
        return actor
    if scheme.lower() == "bearer" and token.startswith("ey"):
        return Actor(app=_app_of(world, token))
    raise ApiError(401, "Bad credentials")


@cache
def _public_key(pem: str) -> rsa.RSAPublicKey:
    key = serialization.load_pem_private_key(
        pem.encode(), None, unsafe_skip_rsa_key_validation=True
    )
    assert isinstance(key, rsa.RSAPrivateKey)
    return key.public_key()


def _app_of(world: World, token: str) -> App:
    try:
        claims = jwt.decode(token, options={"verify_signature": False})
        issuer = str(claims.get("iss"))
        app = next((app for app in world.apps if issuer in (str(app.id), app.client_id)), None)
        if app is None:
            raise ApiError(404, "Integration not found")
        jwt.PyJWS().decode(token, _public_key(app.private_key), ["RS256"])
    except jwt.PyJWTError:
        raise ApiError(401, "A JSON web token could not be decoded") from None
    issued, expires, now = claims.get("iat"), claims.get("exp"), time.time()
    if not isinstance(issued, int) or issued > now:
        raise ApiError(401, "'Issued at' claim ('iat') must be an Integer in the past")
    if not isinstance(expires, int) or expires <= now:
        raise ApiError(401, "'Expiration time' claim ('exp') must be a time in the future")
    if expires > now + _LONGEST_JWT_SECONDS:
        raise ApiError(401, "'Expiration time' claim ('exp') is too far in the future")
    return app


def can_see(actor: Actor, repo: Repo) -> bool:
    return actor.covers(repo) or repo.allows(actor.user, "read")


def not_for_apps(*permissions: str) -> ApiError:
    accepted = "; ".join(permission.replace(":", "=") for permission in permissions)
    headers = {"X-Accepted-GitHub-Permissions": accepted} if accepted else {}
    return ApiError(403, "Resource not accessible by integration", headers)


def require(request: Request, role: str, *permissions: str) -> None:
    """Refuse a person without the role, and an App without one of the permissions."""
    actor, repo = request.actor, request.repo
    if not can_see(actor, repo):
        raise ApiError(404, "Not Found")
    if request.method == "GET" and role == "read" and not repo.private:
        return
    if actor.installation:
        if not (actor.covers(repo) and any(map(actor.holds, permissions))):
            raise not_for_apps(*permissions)
    elif not repo.allows(request.user, role):
        raise ApiError(403, f"Must have {role} access to the repository.")


def authorize(request: Request, route: Route) -> None:
    by_jwt = request.actor.app is not None and request.actor.installation is None
    if route.role == "app":
        if not by_jwt:
            raise ApiError(401, "A JSON web token could not be decoded")
    elif by_jwt:
        raise ApiError(401, "Bad credentials")
    elif "repo" in request.params:
        require(request, route.role, *route.permissions)
