"""Which tests are slow, and so left out of `make quick`: by where they are and what they use."""

_SLOW_FOLDERS = ("gpu", "gate/runners", "service/setup", "upgrade")
_SLOW_FILES = ("cli/test_demo.py", "service/test_workers.py", "service/test_dashboard_browser.py")
_SLOW_FIXTURES = {"world", "postgres"}
_QUICK_SCENARIOS = (
    "scenarios/test_gate_approvals.py",
    "scenarios/test_api_budget.py",
)


def is_slow(item):
    path = item.nodeid.removeprefix("tests/")
    if item.get_closest_marker("live") or "postgresql" in item.name:
        return True
    if path.startswith(_QUICK_SCENARIOS):
        return False
    places = ("scenarios/", *(f"{folder}/" for folder in _SLOW_FOLDERS), *_SLOW_FILES)
    return path.startswith(places) or bool(_SLOW_FIXTURES & {*item.fixturenames})
