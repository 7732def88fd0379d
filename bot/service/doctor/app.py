"""Checks of the App's registration, its webhook and its installations."""

from collections.abc import Iterator, Mapping
from itertools import islice

from bot.github import App, Delivery, Installation
from bot.github.admin import Hook, app_hook
from bot.service.doctor.diagnoses import Diagnosis, failure, fine, or_fine, warning
from bot.service.settings import Settings
from bot.service.setup.manifest import EVENTS, PERMISSIONS, WEBHOOK_PATH
from bot.service.setup.visit import install_url

_LEVELS = {"read": 1, "write": 2, "admin": 3}
_RECENT_DELIVERIES = 100
_GRANT = 'in the App\'s settings, under "Permissions & events"'
_HOOK = 'in the App\'s settings, under "Webhook"'


def registration(app: App) -> Iterator[Diagnosis]:
    info = app.info()
    yield fine("key", f"GitHub knows it as the App {info.slug} ({info.id})")
    yield from or_fine(_permissions(info.permissions), "permissions", "all that are needed")
    if missing := [event for event in EVENTS if event not in info.events]:
        yield failure("events", f"not subscribed to {', '.join(missing)}", f"Subscribe {_GRANT}.")
    else:
        yield fine("events", "all that are needed")


def _permissions(granted: Mapping[str, str]) -> Iterator[Diagnosis]:
    for name in _lacking(granted):
        level, purpose = PERMISSIONS[name]
        report = warning if name == "members" else failure
        yield report(
            "permissions", f"{name}: {level} is needed to {purpose}", f"Grant it {_GRANT}."
        )
    if spare := sorted(set(granted) - set(PERMISSIONS)):
        yield warning("permissions", f"not needed: {', '.join(spare)}", f"Take them away {_GRANT}.")


def _lacking(granted: Mapping[str, str]) -> list[str]:
    return [
        name
        for name, (level, _) in PERMISSIONS.items()
        if _LEVELS.get(granted.get(name, ""), 0) < _LEVELS[level]
    ]


def webhook(app: App) -> Iterator[Diagnosis]:
    hook = app_hook(app)
    yield from or_fine(_hook(hook), "webhook", hook.url)


def _hook(hook: Hook) -> Iterator[Diagnosis]:
    set_url = f"Set the service's address and {WEBHOOK_PATH} as the URL {_HOOK}."
    if not hook.url:
        yield failure("webhook", "the App has no webhook", set_url)
        return
    if not hook.url.partition("?")[0].endswith(WEBHOOK_PATH):
        yield warning("webhook", f"{hook.url} does not end in {WEBHOOK_PATH}", set_url)
    if not hook.secret:
        yield failure("webhook", "it has no secret", f"Enter PICKGATE_WEBHOOK_SECRET {_HOOK}.")
    if hook.content_type != "json":
        mend = "Set content_type to json with PATCH /app/hook/config."
        yield failure("webhook", "it is not sent as JSON", mend)
    if str(hook.insecure_ssl) == "1":
        yield warning("webhook", "SSL verification is off", f"Turn it on {_HOOK}.")


def deliveries(app: App) -> Iterator[Diagnosis]:
    recent = list(islice(app.deliveries(), _RECENT_DELIVERIES))
    if not recent:
        mend = "Start `pickgate serve`, comment on a PR, and run doctor again."
        yield warning("deliveries", "GitHub has sent no webhook lately", mend)
    elif not recent[0].succeeded:
        yield _failed(recent[0])
    elif lost := {one.guid for one in recent} - {one.guid for one in recent if one.succeeded}:
        text = f"the latest arrived, but {len(lost)} of the last {len(recent)} did not"
        yield warning("deliveries", text, "Keep `pickgate serve` running: it makes up for them.")
    else:
        yield fine("deliveries", f"every event in the last {len(recent)} arrived")


def _failed(latest: Delivery) -> Diagnosis:
    text = f"the latest, at {latest.delivered_at:%Y-%m-%d %H:%M %Z}, failed: {latest.status}"
    if latest.status_code == 401:
        mend = f"Make the secret {_HOOK} equal to PICKGATE_WEBHOOK_SECRET, and restart the service."
        return failure("deliveries", text, mend)
    if 300 <= latest.status_code < 500:
        mend = f"Correct the URL {_HOOK}, or have your proxy pass it to {WEBHOOK_PATH}."
        return failure("deliveries", text, mend)
    # This is normal between `setup` and the first `serve`.
    mend = "Start `pickgate serve`, and see that GitHub can reach it at the webhook's URL."
    return warning("deliveries", text, mend)


def installations(app: App, settings: Settings, served: list[str]) -> Iterator[Diagnosis]:
    """Check where the App is installed, and add the repositories that it serves to `served`."""
    found = {installation.account.lower(): installation for installation in app.installations()}
    for owner in settings.owners:
        if owner not in found:
            mend = f"Install it at {install_url(app.info().html_url)}"
            yield failure("installation", f"the App is not installed for {owner}", mend)
        elif found[owner].suspended_at:
            mend = f"Unsuspend it in the settings of {owner}, under GitHub Apps."
            yield failure("installation", f"it is suspended for {owner}", mend)
        else:
            yield from _unaccepted(app, found[owner])
            repos = [
                repo.full_name for repo in app.repositories(found[owner].id) if not repo.archived
            ]
            served += repos
            if repos:
                yield fine("installation", f"repositories of {owner}: {len(repos)}")
            else:
                mend = f"Select some in the settings of {owner}, under GitHub Apps."
                yield failure("installation", f"it has no repository of {owner}", mend)
    if strangers := sorted(set(found) - set(settings.owners)):
        text = f"also installed for {', '.join(strangers)}, whose events are ignored"
        yield warning("installation", text, "Add them to PICKGATE_OWNERS, or uninstall it there.")


def _unaccepted(app: App, installation: Installation) -> Iterator[Diagnosis]:
    # A user's installation is never given a permission that is about organisations.
    pending = set(_lacking(installation.permissions)) - set(_lacking(app.info().permissions))
    pending -= {"members"}
    pending |= set(EVENTS) & set(app.info().events) - set(installation.events)
    if pending:
        yield failure(
            "installation",
            f"{installation.account} has not yet accepted: {', '.join(sorted(pending))}",
            f"Accept the request in the settings of {installation.account}, under GitHub Apps.",
        )
