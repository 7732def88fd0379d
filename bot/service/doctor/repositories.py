"""Checks of one repository: its policy, and what that policy relies on."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot import limits
from bot.gate.suite_names import check_suite_names
from bot.git import GitError
from bot.git.probes import check_reach
from bot.github import App, NotFound, Repo, TokenClient, TooLarge
from bot.github.inspecting import Inspector
from bot.model import Change
from bot.policy import (
    POLICY_PATH,
    Gate,
    Policy,
    PolicyError,
    Upstream,
    load_policy,
    matching_branches,
    operator_policy,
)
from bot.policy.advice import advice
from bot.service.doctor import rules, runners
from bot.service.doctor.diagnoses import Diagnosis, failure, fine, guarded, or_fine, warning
from bot.service.settings import Settings

_NEWEST_BRANCHES = 10
_ADMIN_MEND = (
    "Check that PICKGATE_TOKEN, or else GITHUB_TOKEN or GH_TOKEN, is valid on this GitHub."
)


@dataclass(frozen=True)
class RepositoryChecks:
    settings: Settings
    app: App
    admin: TokenClient | None
    """An operator's token, for what the App is not allowed to read."""
    name: str

    def run(self) -> Iterator[Diagnosis]:
        repo = self.app.repo(self.name)
        if not self.settings.serves(self.name):
            yield failure(self.name, "its owner is not listed", "Add the owner to PICKGATE_OWNERS.")
        try:
            check_reach(repo.remote())
        except GitError as error:
            mend = "Let git through your proxy; name a private authority in GIT_SSL_CAINFO."
            yield failure(f"{self.name} git", str(error), mend)
        subject = f"{self.name} policy"
        try:
            policy, origin = self._policy(repo)
            check_suite_names(policy, origin)
        except (PolicyError, TooLarge) as error:
            yield failure(subject, str(error), "Mend it; `pickgate policy check FILE` tries it.")
            return
        yield fine(subject, origin)
        branches = Inspector(repo).branches()
        for note in advice(policy, branches):
            yield warning(subject, note, "Change the policy, unless you mean that.")
        yield from self._references(subject, repo, policy, branches)
        if policy.upstream:
            yield self._upstream(policy.upstream)
        gated = matching_branches(policy.gate.branches, branches)
        for branch in gated[-_NEWEST_BRANCHES:]:
            check = self._branch(repo, branch, branches[branch], policy.gate)
            yield from guarded(f"{self.name} {branch}", check, _ADMIN_MEND)
        if older := gated[:-_NEWEST_BRANCHES]:
            text = f"the rules of {len(older)} older gated branches were not looked at"
            yield warning(subject, text, "Narrow gate.branches to those that you maintain.")
        for validation in policy.gate.validations:
            subject = f"{self.name} validation {validation.name}"
            if validation.runner == "local":
                yield from runners.local(subject, validation)
            elif validation.runner == "status":
                yield from guarded(subject, runners.status(subject, validation, repo), _ADMIN_MEND)
            else:
                check = runners.actions(subject, validation, self.name, self.app, self.admin)
                yield from guarded(subject, check, _ADMIN_MEND)

    def _policy(self, repo: Repo) -> tuple[Policy, str]:
        if policy := operator_policy(self.settings.policy_dir, self.name):
            return policy, f"{self.settings.policy_dir}/{self.name}.toml"
        data = repo.file(POLICY_PATH, limit=limits.POLICY_BYTES)
        return load_policy(data, POLICY_PATH), "the default" if data is None else POLICY_PATH

    def _references(
        self, subject: str, repo: Repo, policy: Policy, branches: dict[str, bool]
    ) -> Iterator[Diagnosis]:
        patterns = {
            "backport.targets": policy.backport.targets,
            "gate.branches": policy.gate.branches,
        }
        for number, sweep in enumerate(policy.sweeps, 1):
            patterns[f"sweep[{number}].onto"] = sweep.onto
            if not sweep.from_upstream:
                patterns[f"sweep[{number}].from"] = (sweep.source,)
        for key, wanted in patterns.items():
            if wanted and not matching_branches(wanted, branches):
                yield warning(
                    subject, f"no branch matches {key}", "Correct it, or push the branch."
                )
        info = repo.info()
        if policy.sweeps and not info.has_issues:
            text = "issues are turned off, so a sweep can keep no tracking issue"
            yield failure(subject, text, "Turn on Issues in the repository's settings.")
        allowed = {
            "squash": info.allow_squash_merge,
            "rebase": info.allow_rebase_merge,
            "merge": info.allow_merge_commit,
        }
        if allowed.get(policy.gate.merge) is False:
            text = f"the repository does not allow {policy.gate.merge} merges"
            yield failure(subject, text, "Allow them in its settings, or change gate.merge.")

    def _upstream(self, upstream: Upstream) -> Diagnosis:
        subject = f"{self.name} upstream"
        try:
            found = self.app.upstream(upstream.repo, via=self.name).branch_head(upstream.branch)
        except NotFound:
            found = None
        if found:
            return fine(subject, f"{upstream.repo}, branch {upstream.branch}")
        mend = "Correct [upstream]. If that repository is private, install the App there too."
        return failure(subject, f"can't see the branch {upstream.branch} of {upstream.repo}", mend)

    def _branch(self, repo: Repo, branch: str, protected: bool, gate: Gate) -> Iterator[Diagnosis]:
        subject = f"{self.name} {branch}"
        inspector = Inspector(repo)
        ours = Change(commits=(), number=1).branch(branch)
        diagnoses = list(rules.against_pushes(f"{self.name} {ours}", inspector.ruleset_rules(ours)))
        found = inspector.ruleset_rules(branch)
        if protected:
            reader = Inspector(self.admin.repo(self.name)) if self.admin else inspector
            classic = reader.protection_rules(branch, self.app.info().slug)
            found += classic or ()
            if classic is None:
                text = "it is protected, and only an admin can see all of how"
                mend = "Run doctor with an admin's token in PICKGATE_TOKEN."
                diagnoses.append(warning(subject, text, mend))
        diagnoses += rules.against_merges(subject, found, gate, branch)
        yield from or_fine(diagnoses, subject, "no rule stops a merge")
