"""Says in plain words what each rule did."""

from collections.abc import Iterable

from bot.model import Resolution

LEFT_OUT = "left-out"

SENTENCES = {
    "reuse": "a nearby branch has this fix already, and its version is used",
    "resolver": "a program edited this file",
    "union": "the branch's .gitattributes asks for both sides' lines, so both are kept",
    "imports": "both sides had changed the imports, so both sides' changes are kept",
    "shared-block": "the branch has some of the fix's new paragraphs already, and gets the others",
    "touching": "the branch had changed the lines next to the fix, so both changes are kept",
    "already-there": "the branch had a part of the change already",
    "removal": "the fix removes lines, and as many of them as the branch has are removed",
    "sorted-list": "both sides had added entries to a sorted list, so all are kept, in order",
    "changelog": "the branch has other changelog entries, and the fix's is added to them",
    "drifted": "the branch lacks the lines next to the fix's new ones, which go in without them",
    "version-pin": "the branch pins an even older version, so the fix's version is taken",
    "relocated": "the branch has these lines elsewhere in the file, and they are changed there",
    "definition": "the branch has other definitions in this place, and the fix's are added to them",
    "list-entry": "the branch has other entries in this list, and the fix's are added to them",
    "unrelated": "the branch declares other variables in this place, and the fix's lines follow",
    "within-line": "the branch has other words in the same lines, so only the fix's words change",
    "reformatted": "the branch has the same code in another layout, and the fix's layout is taken",
    "superseded": "the branch has an older version of lines that the fix replaces anyway",
    "moved-code": "the branch has this code in another file, and it is changed there",
    "moved-file": "the branch has this file's code in another file, and it is changed there",
    "moved-folder": "the branch has this folder under another name, and the new file goes there",
    "removed-file": "the fix deletes this file, and the branch has only an older version of it",
    LEFT_OUT: "the fix edits tests or docs that the branch never had, so that part is left out",
}


def rules_of(resolution: Resolution) -> list[str]:
    return resolution.rule.split(", ")


def explain(resolutions: Iterable[Resolution]) -> str:
    """Join the sentences for the rules that were used. The result starts in lower case."""
    rules = dict.fromkeys(rule for one in resolutions for rule in rules_of(one))
    return "; ".join(SENTENCES.get(rule, f"the rule {rule} was used") for rule in rules)


def left_out(resolutions: Iterable[Resolution]) -> list[str]:
    """The files in which a part of the fix was left out."""
    return list(dict.fromkeys(one.path for one in resolutions if LEFT_OUT in rules_of(one)))
