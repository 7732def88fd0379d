"""Short names for things that have to be recognised again, such as a command or a policy."""

import hashlib
import json

from bot.model import Digest


def digest(*parts: object) -> Digest:
    """Name some JSON values. Digests are stored, so the result for given parts never changes."""
    return Digest(hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32])
