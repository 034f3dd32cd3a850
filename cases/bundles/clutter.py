"""The files in a folder or an archive that are no opinions, and that nobody meant to add."""

import re
from collections.abc import Iterable

# The upload script uses these two patterns as well, so they keep to what JavaScript also understands.
CLUTTER = re.compile(
    # What operating systems and word processors leave in folders.
    r"(?:^|/)(?:\.(?!\.?/)|~\$|(?:__MACOSX|\$RECYCLE\.BIN)/)"
    r"|(?:^|/)(?:desktop\.ini|(?:eh)?Thumbs\.db|Icon\r|~[^/]*\.tmp|[^/]*:Zone\.Identifier"
    # The lists in a BagIt bag, and in a volume of the Caselaw Access Project.
    r"|bagit\.txt|bag-info\.txt|(?:tag)?manifest-(?:md5|sha\d+)\.txt"
    r"|(?:Cases|Volumes?|Reporters?|Jurisdictions)Metadata\.json)$",
    re.IGNORECASE,
)
# A volume has each case in several forms. Its JSON is the one with the metadata.
VOLUME_CASE = re.compile(r"^(.*/|)(?:cases|json|html|case-pdfs)/(\d{4}-\d\d)\.(json|html|pdf)$")


def is_clutter(path: str) -> bool:
    return CLUTTER.search(path) is not None


def without_clutter(paths: Iterable[str]) -> set[str]:
    cases = {path: VOLUME_CASE.match(path) for path in paths if not is_clutter(path)}
    with_json = {case.group(1, 2) for case in cases.values() if case and case[3] == "json"}
    return {
        path
        for path, case in cases.items()
        if not case or case[3] == "json" or case.group(1, 2) not in with_json
    }
