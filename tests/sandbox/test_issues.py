from tests.sandbox.helpers import refused, sent


def test_an_edit_names_the_editor_and_the_old_text(sandbox, people):
    number = people.outsider.open_issue()
    comment = people.developer.comment(number, "tpyo")
    with refused(403):
        people.outsider.edit_comment(comment, "mine now")
    people.maintainer.edit_comment(comment, "typo")

    (event,) = sent(sandbox, "issue_comment.edited")
    assert event["changes"] == {"body": {"from": "tpyo"}}
    assert (event["sender"]["login"], event["comment"]["user"]["login"]) == (
        "maintainer",
        "developer",
    )
    people.maintainer.api("DELETE", f"issues/comments/{comment}")
    assert people.maintainer.comments(number) == []


def test_comments_since_a_time_include_edited_ones(sandbox, people):
    person = people.developer
    number = person.open_issue()
    edited, _ = person.comment(number, "first"), person.comment(number, "second")
    sandbox.advance(60)
    person.comment(number, "third")
    since = person.comments(number)[-1]["created_at"]
    person.edit_comment(edited, "changed")
    assert [it["body"] for it in person.listing("issues/comments", since=since)] == [
        "changed",
        "third",
    ]


def test_a_comment_has_a_longest_body(people):
    number = people.developer.open_issue()
    people.developer.comment(number, "é" * 65_536)
    with refused(422, "too long"):
        people.developer.comment(number, "x" * 65_537)


def test_a_reaction_counts_once(people, app):
    comment = people.developer.comment(people.developer.open_issue(), "Hello")
    for _ in range(2):
        app.api("POST", f"issues/comments/{comment}/reactions", content="eyes")
    assert app.reactions(comment) == ["eyes"]


def test_labels_leave_events(sandbox, people):
    developer, name = people.developer, "cherry-pick release/1"
    number = developer.propose({"b": "b\n"})
    with refused(403):
        people.outsider.label(number, "bug")
    developer.label(number, "bug", name)
    developer.label(number, "BUG")
    people.maintainer.unlabel(number, name)
    with refused(404):
        developer.unlabel(number, name)

    assert developer.labels(number) == ["bug"]
    events = developer.listing(f"issues/{number}/events")
    assert [(it["event"], it["label"]["name"], it["actor"]["login"]) for it in events] == [
        ("labeled", "bug", "developer"),
        ("labeled", name, "developer"),
        ("unlabeled", name, "maintainer"),
    ]
    assert developer.listing("issues/events")[0]["issue"]["number"] == number
    assert len(sent(sandbox, "pull_request.labeled")) == 2


def test_issues_are_filtered_edited_and_closed(people, app):
    people.developer.open_issue("Other")
    number = app.open_issue("Tracking", labels=["sweep"], assignees=["maintainer"])
    found = app.listing("issues", labels="sweep", creator="pickgate[bot]")
    assert [it["number"] for it in found] == [number]
    app.api("PATCH", f"issues/{number}", title="Done", body="All", state="closed", labels=[])
    assert [(it["title"], it["body"]) for it in app.issues("closed")] == [("Done", "All")]
    app.api("PATCH", f"issues/{number}", state="open")
    assert len(app.issues()) == 2


def test_lists_are_paged_and_unchanged_pages_are_free(people):
    person = people.developer
    number = person.open_issue()
    for index in range(31):
        person.comment(number, str(index))
    first = person.http.get(f"/repos/{person.repo}/issues/{number}/comments")
    second = person.http.get(first.links["next"]["url"])
    assert (len(first.json()), [it["body"] for it in second.json()]) == (30, ["30"])
    assert "next" not in second.links

    known = {"If-None-Match": second.headers["ETag"]}
    again = person.http.get(second.url, headers=known)
    assert again.status_code == 304
    assert again.headers["X-RateLimit-Used"] == second.headers["X-RateLimit-Used"]
    person.comment(number, "more")
    assert person.http.get(second.url, headers=known).status_code == 200
