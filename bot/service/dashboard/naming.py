"""Translates between the keys that the tables use and the names that repositories have today."""

import dataclasses
import re
from typing import Any, TypeVar, cast

from sqlalchemy.orm import Session

from bot.store import repositories
from bot.store.tables import Repository

T = TypeVar("T")
_FIELDS_WITH_KEYS = ("repo", "repos", "columns")


def key_of(session: Session, name: str) -> str:
    """Find the key of the repository that someone has named, by a present or a former name."""
    found = repositories.named(session, name) if name and name.isprintable() else None
    return found.key if found else name


def name_of(session: Session, key: str) -> str:
    found = session.get(Repository, key) if key else None
    return found.name if found else key


def with_current_names(session: Session, data: T) -> T:
    """Put today's names in place of the keys in a query's result, and in its links to GitHub."""
    renamed = {row.key: row for row in repositories.renamed(session)}

    def names(keys: Any) -> Any:
        if isinstance(keys, dict):
            return {names(key): value for key, value in keys.items()}
        if isinstance(keys, list):
            return sorted(map(names, keys))
        return renamed[keys].name if keys in renamed else keys

    def translate(value: Any, repo: Repository | None) -> Any:
        if isinstance(value, list):
            return [translate(item, repo) for item in value]
        if isinstance(value, dict):
            return {key: translate(item, repo) for key, item in value.items()}
        if not dataclasses.is_dataclass(value) or isinstance(value, type):
            return value
        repo = renamed.get(value.repo) if hasattr(value, "repo") else repo
        changes = {}
        for field in dataclasses.fields(value):
            old = getattr(value, field.name)
            if field.name in _FIELDS_WITH_KEYS:
                new = names(old)
            else:
                new = _moved(old, repo) if field.name == "url" else translate(old, repo)
            if new != old:
                changes[field.name] = new
        return dataclasses.replace(value, **changes) if changes else value

    return cast(T, translate(data, None)) if renamed else data


def _moved(url: str, repo: Repository | None) -> str:
    """A link under an old name leads elsewhere once another repository has taken that name."""
    parts = re.fullmatch(r"(https?://[^/]+/)([^/]+/[^/]+)(/.*)", url)
    if not (repo and parts and parts[2] in repo.former_names):
        return url
    return url if repositories.has_lost_its_name(repo) else f"{parts[1]}{repo.name}{parts[3]}"
