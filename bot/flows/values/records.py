"""What a database would keep of a backport, hidden in its PR's description where there is none.

This is a stored format: its fields can be added to, but not changed.
"""

import base64
import re
import zlib
from dataclasses import replace

from pydantic import BaseModel

from bot.flows.values.backports import Source
from bot.limits import MIB
from bot.model import Pick, Resolution
from bot.redact import redact

_HIDDEN = re.compile(r"^<!-- pickgate:record ([A-Za-z0-9+/=]+) -->\s*$", re.MULTILINE)
_LONGEST = 20_000
_REASON_CHARS = 1000


class Record(BaseModel):
    identity: str
    label: str
    title: str
    url: str
    """These four are the fix's."""
    target: str
    request: str
    requester: str | None = None
    sweep: str | None = None
    source: Source
    pick: Pick

    def hidden(self) -> str:
        """Make the line for a description, less the texts that a description shows anyway."""
        origins = tuple(replace(origin, description="") for origin in self.source.origins)
        rules = tuple(Resolution(each.path, each.rule) for each in self.pick.resolutions)
        pick = replace(self.pick, reason=self.pick.reason[:_REASON_CHARS], resolutions=rules)
        short = self.model_copy(
            update={"source": replace(self.source, origins=origins), "pick": pick}
        )
        data = redact(short.model_dump_json(exclude_defaults=True)).encode()
        text = base64.b64encode(zlib.compress(data)).decode()
        return f"<!-- pickgate:record {text} -->" if len(text) <= _LONGEST else ""


def read_record(body: str) -> Record | None:
    """Find a description's record. One that has been damaged counts as none."""
    found = _HIDDEN.search(body)
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(found[1]), MIB) if found else b""
        record = Record.model_validate_json(data)
    except (ValueError, zlib.error):
        return None
    source, changes = record.source, record.source.changes
    commits = [*source.commits, *filter(None, [record.pick.commit])]
    is_whole = source.origins and all(change.commits for change in changes)
    if not (is_whole and all(re.fullmatch(r"[0-9a-f]{40}", commit) for commit in commits)):
        return None
    quotation = re.search(r"(?:^>.*\n?)+\Z", body.replace("\r\n", "\n").rstrip(), re.MULTILINE)
    quoted = re.sub(r"(?m)^> ?", "", quotation[0]) if quotation else ""
    first = replace(source.origins[0], description=quoted)
    record.source = replace(source, origins=(first, *source.origins[1:]))
    return record
