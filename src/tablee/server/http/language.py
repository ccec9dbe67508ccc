"""Which of our languages a caller reads, from `Accept-Language`."""

import re

from starlette.datastructures import Headers

from tablee.core.words import FALLBACK, LANGUAGES

_WISH = re.compile(r"(?:^|,)\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q=([01](?:\.[0-9]*)?))?")


def language_of(headers: Headers) -> str:
    return pick_language(headers.get("accept-language", ""))


def pick_language(wishes: str) -> str:
    weighed = [
        (language, float(weight or 1))
        for language, weight in _WISH.findall(wishes[:500].lower())
        if language in LANGUAGES and float(weight or 1) > 0
    ]
    return str(max(weighed, key=lambda wish: wish[1], default=(FALLBACK, 1))[0])
