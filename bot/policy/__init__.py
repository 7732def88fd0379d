"""A repository's policy: where backports may go, what the gate needs, and what is swept."""

from bot.policy.errors import PolicyError
from bot.policy.loading import POLICY_PATH, SHIPPED_POLICIES, load_policy, operator_policy
from bot.policy.matching import branch_matches, matching_branches, path_matches, search
from bot.policy.schema import Backport, Gate, Policy, Selectors, Sweep, Upstream
from bot.policy.validation import Validation

__all__ = [
    "POLICY_PATH",
    "SHIPPED_POLICIES",
    "Backport",
    "Gate",
    "Policy",
    "PolicyError",
    "Selectors",
    "Sweep",
    "Upstream",
    "Validation",
    "branch_matches",
    "load_policy",
    "matching_branches",
    "operator_policy",
    "path_matches",
    "search",
]
