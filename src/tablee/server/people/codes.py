"""Codes that carry a person to another device, made to be read aloud and typed."""

import re
import secrets

from tablee.server.table.secrets import digest

SHORT_CODE_SECONDS = 600

# No two of these look alike.
_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"


def new_code(*, lasting: bool) -> str:
    """One that lasts is twice as long, since there is more time to guess it."""
    groups = range(4 if lasting else 2)
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in groups)


def code_digest(typed: str) -> str:
    return digest(re.sub(r"[\W_]", "", typed).upper())
