"""Which tests are slow, and so left out of `make quick`: by where they are and what they use."""

_SLOW_PLACES = (
    *("gpu/", "gate/runners/", "service/setup/", "upgrade/", "scenarios/", "picking/carrying/"),
    *("cli/test_demo", "git/test_thin", "picking/ledger/test_answers"),
    *("picking/resolve/test_properties", "picking/resolve/test_moving"),
    *("service/test_workers", "service/test_operation", "service/test_dashboard"),
)
_SLOW_FIXTURES = {"world", "postgres"}
# These go the whole way from a comment to a merge.
_QUICK_SCENARIOS = "scenarios/test_api_budget"


def is_slow(item):
    path = item.nodeid.removeprefix("tests/")
    if item.get_closest_marker("live") or "postgresql" in item.name:
        return True
    if path.startswith(_QUICK_SCENARIOS):
        return False
    return path.startswith(_SLOW_PLACES) or bool(_SLOW_FIXTURES & {*item.fixturenames})
