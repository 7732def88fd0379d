"""Branches, their protection and their rules."""

from dataclasses import replace
from urllib.parse import quote

from bot.sandbox.records import Json, Protection
from bot.sandbox.views import accounts, commits
from bot.sandbox.web import Reply, Request, found, route

_SWITCHES = {
    "enforce_admins": "enforce_admins",
    "required_linear_history": "linear_history",
    "allow_force_pushes": "allow_force_pushes",
    "allow_deletions": "allow_deletions",
}


def _url(request: Request, branch: str) -> str:
    return f"{accounts.repo_url(request.world, request.repo)}/branches/{quote(branch)}"


def _branch(request: Request) -> tuple[str, str]:
    name = request.params["branch"]
    return name, found(request.repo.storage.branch(name), "Branch not found")


def _classic(request: Request, branch: str) -> Protection | None:
    return next((rule for rule in request.repo.rules(branch) if not rule.ruleset), None)


def _required_checks(rule: Protection | None) -> Json:
    names = rule.checks if rule else ()
    return {"contexts": list(names), "checks": [{"context": x, "app_id": None} for x in names]}


@route("GET ~/branches", "contents:read")
def list_branches(request: Request) -> Reply:
    repo, url = request.repo, accounts.repo_url(request.world, request.repo)
    branches, wanted = repo.storage.branches(), request.query.get("protected")

    def view(name: str) -> Json:
        commit = {"sha": branches[name], "url": f"{url}/commits/{branches[name]}"}
        return {"name": name, "commit": commit, "protected": bool(repo.rules(name))}

    names = [name for name in branches if wanted in (None, str(bool(repo.rules(name))).lower())]
    return request.page(names, view)


@route("GET ~/branches/{branch}", "contents:read")
def get_branch(request: Request) -> Json:
    world, repo, (name, sha) = request.world, request.repo, _branch(request)
    rule, url = _classic(request, name), _url(request, name)
    level = {"enforcement_level": "everyone" if rule and rule.checks else "off"}
    return {
        "name": name,
        "commit": commits.commit(world, repo, sha),
        "_links": {"self": url, "html": f"{accounts.repo_page(world, repo)}/tree/{quote(name)}"},
        "protected": bool(repo.rules(name)),
        "protection": {
            "enabled": rule is not None,
            "required_status_checks": _required_checks(rule) | level,
        },
        "protection_url": f"{url}/protection",
    }


def _actors(request: Request, logins: tuple[str, ...]) -> Json:
    world = request.world
    users = [world.account(login) for login in logins]
    return {
        "users": [accounts.user(world, user) for user in users if user.kind == "User"],
        "apps": [accounts.app(world, app) for app in world.apps if app.bot in users],
        "teams": [],
    }


@route("GET ~/branches/{branch}/protection", "administration:read", "admin")
def get_protection(request: Request) -> Json:
    name, _ = _branch(request)
    rule = found(_classic(request, name), "Branch not protected")
    url = f"{_url(request, name)}/protection"
    switches = _SWITCHES | {"required_signatures": "signed_commits"}
    data: Json = {key: {"enabled": getattr(rule, field)} for key, field in switches.items()}
    if rule.checks or rule.strict:
        more = {"strict": rule.strict, "contexts_url": f"{url}/required_status_checks/contexts"}
        data["required_status_checks"] = _required_checks(rule) | more
    if rule.approvals is not None:
        data["required_pull_request_reviews"] = {
            "required_approving_review_count": rule.approvals,
            "dismiss_stale_reviews": rule.dismiss_stale,
            "require_code_owner_reviews": False,
            "require_last_push_approval": False,
            "bypass_pull_request_allowances": _actors(request, rule.bypass),
        }
    if rule.pushers is not None:
        links = {f"{kind}_url": f"{url}/restrictions/{kind}" for kind in ("users", "teams", "apps")}
        data["restrictions"] = _actors(request, rule.pushers) | links
    for key in data.keys() - (_SWITCHES.keys() - {"enforce_admins"}):
        data[key]["url"] = f"{url}/{key}"
    return data | {"url": url}


def _logins(given: Json) -> tuple[str, ...]:
    return (*given.get("users", ()), *(f"{slug}[bot]" for slug in given.get("apps", ())))


@route("PUT ~/branches/{branch}/protection", "administration:write", "admin")
def set_protection(request: Request) -> object:
    name, _ = _branch(request)
    checks = request.optional("required_status_checks", dict) or {}
    reviews = request.optional("required_pull_request_reviews", dict)
    restrictions = request.optional("restrictions", dict)
    switches: Json = {field: bool(request.optional(key, bool)) for key, field in _SWITCHES.items()}
    names = [*checks.get("contexts", ()), *(each["context"] for each in checks.get("checks", ()))]
    rule = Protection(
        pattern=name,
        checks=tuple(dict.fromkeys(names)),
        strict=bool(checks.get("strict")),
        pushers=None if restrictions is None else _logins(restrictions),
        **switches,
    )
    if reviews is not None:
        rule = replace(
            rule,
            approvals=reviews.get("required_approving_review_count", 1),
            dismiss_stale=bool(reviews.get("dismiss_stale_reviews")),
            bypass=_logins(reviews.get("bypass_pull_request_allowances", {})),
        )
    remove_protection(request)
    request.repo.protections.insert(0, rule)
    return get_protection(request)


@route("DELETE ~/branches/{branch}/protection", "administration:write", "admin")
def remove_protection(request: Request) -> None:
    repo, (name, _) = request.repo, _branch(request)
    repo.protections = [rule for rule in repo.protections if rule.ruleset or rule.pattern != name]


def _rules_of(rule: Protection) -> list[Json]:
    present = {
        "deletion": not rule.allow_deletions,
        "non_fast_forward": not rule.allow_force_pushes,
        "required_signatures": rule.signed_commits,
        "required_linear_history": rule.linear_history,
    }
    rules: dict[str, Json | None] = {kind: None for kind, on in present.items() if on}
    if rule.pushers is not None:
        rules["update"] = {"update_allows_fetch_and_merge": False}
    if rule.checks or rule.strict:
        rules["required_status_checks"] = {
            "required_status_checks": [{"context": name} for name in rule.checks],
            "strict_required_status_checks_policy": rule.strict,
        }
    if rule.approvals is not None:
        rules["pull_request"] = {
            "required_approving_review_count": rule.approvals,
            "dismiss_stale_reviews_on_push": rule.dismiss_stale,
            "require_code_owner_review": False,
            "require_last_push_approval": False,
            "required_review_thread_resolution": False,
        }
    if rule.merge_queue:
        rules["merge_queue"] = {
            "check_response_timeout_minutes": 60,
            "grouping_strategy": "ALLGREEN",
            "max_entries_to_build": 5,
            "max_entries_to_merge": 5,
            "merge_method": "MERGE",
            "min_entries_to_merge": 1,
            "min_entries_to_merge_wait_minutes": 5,
        }
    return [{"type": kind} | ({"parameters": it} if it else {}) for kind, it in rules.items()]


@route("GET ~/rules/branches/{branch}", "metadata:read")
def list_rules(request: Request) -> Reply:
    repo = request.repo
    source = {"ruleset_source_type": "Repository", "ruleset_source": repo.full_name}
    rules = [
        entry | source | {"ruleset_id": number}
        for number, rule in enumerate(repo.protections, 1)
        if rule.ruleset and rule.matches(request.params["branch"])
        for entry in _rules_of(rule)
    ]
    return request.page(rules, dict)


@route("GET ~/rulesets/{ruleset_id}", "metadata:read")
def get_ruleset(request: Request) -> Json:
    repo, number = request.repo, request.number("ruleset_id")
    rulesets = {index: rule for index, rule in enumerate(repo.protections, 1) if rule.ruleset}
    rule = found(rulesets.get(number))
    return {
        "id": number,
        "name": rule.pattern,
        "target": "branch",
        "source_type": "Repository",
        "source": repo.full_name,
        "enforcement": "active",
        "current_user_can_bypass": "always" if request.actor.login in rule.bypass else "never",
        "conditions": {"ref_name": {"include": [f"refs/heads/{rule.pattern}"], "exclude": []}},
        "rules": _rules_of(rule),
    }
