"""The Fluent messages, which the terminal and the server share with the browser."""

from collections.abc import Sequence
from functools import cache, partial
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from tablee.core.data import Data

FALLBACK = "en"
_LOCALES = files("tablee") / "locales"
# One for each folder of messages.
LANGUAGES = tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))


class Words:
    """One language's messages: those of `topics` (a game, say), the core's, then English."""

    def __init__(self, language: str, *topics: str | None) -> None:
        self.language = language
        functions: dict[str, Any] = {"WORD": self._word}
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._fallback = None if language == FALLBACK else partial(words_for, FALLBACK, *topics)
        for name in filter(None, ("core", *topics)):
            if (source := _LOCALES / language / f"{name}.ftl").is_file():
                resource = FluentResource(source.read_text(encoding="utf-8"))
                self._bundle.add_resource(resource, allow_overrides=True)

    def say(self, key: str, /, **facts: Any) -> str:
        """The message `key`, or one of its attributes as `key.attribute`."""
        name, _, attribute = key.partition(".")
        try:
            message = self._bundle.get_message(name)
            pattern = message.attributes[attribute] if attribute else message.value
        except LookupError:
            if self._fallback is None:
                raise
            return self._fallback().say(key, **facts)
        if pattern is None:
            raise LookupError(f"the message {key} has attributes only")
        variables = {name: _variable(fact) for name, fact in facts.items()}
        text, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise LookupError(f"the message {key} cannot be worded: {errors[0]}")
        return str(text)

    def event(
        self, event: Data, names: Sequence[str], viewer: int | None, kind: str = "event"
    ) -> str:
        """A log event as a sentence: `$who` names its `seat`, and `$whom` its `target`."""
        facts = dict(event)
        for field, name, is_viewer in (("seat", "who", "you"), ("target", "whom", "atYou")):
            seat = event.get(field)
            if isinstance(seat, int):
                facts[name] = names[seat]
                facts[is_viewer] = seat == viewer
        return self.say(f"{kind}-{event['type']}", **facts)

    def _word(self, kind: str, key: object, form: str = "") -> str:
        """`WORD("district", $key, form: "the")` is the attribute `the` of `district-<key>`.

        A list of keys gives a list of words.
        """
        attribute = f".{form.lower()}" if form else ""
        text = ", ".join(self.say(f"{kind}-{each}{attribute}") for each in str(key).split(", "))
        return text[:1].upper() + text[1:] if form.istitle() else text


def _variable(fact: object) -> object:
    """Fluent knows only text and numbers. The browser converts facts in the same way."""
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    if fact is None:
        return "none"
    if isinstance(fact, list | tuple):
        return ", ".join(map(str, fact))
    return fact


@cache
def words_for(language: str, *topics: str | None) -> Words:
    return Words(language if language in LANGUAGES else FALLBACK, *topics)
