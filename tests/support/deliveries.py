"""Signed webhooks for tests that send their own."""

import hmac
import json
import uuid


def comment_event(repo, number, comment_id, text, login="maintainer", **more):
    comment = {
        "id": comment_id,
        "body": text,
        "user": {"login": login},
        "updated_at": "2026-01-01T00:00:00Z",
    }
    event = {
        "action": "created",
        "repository": {"full_name": repo},
        "sender": {"login": login, "type": "User"},
        "issue": {"number": number},
        "comment": comment,
    }
    return json.dumps(event | more).encode()


def signed(secret, body, kind="issue_comment", delivery=None):
    return {
        "Content-Type": "application/json",
        "X-GitHub-Event": kind,
        "X-GitHub-Delivery": delivery or str(uuid.uuid4()),
        "X-Hub-Signature-256": f"sha256={hmac.digest(secret.encode(), body, 'sha256').hex()}",
    }
