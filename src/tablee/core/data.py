"""JSON-ready data, as views, events and options are made of."""

from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]


def copy_data(data: Data) -> Data:
    """A deep copy, so that callers may change what they are handed."""
    return {key: _copy_value(value) for key, value in data.items()}


def _copy_value(value: object) -> object:
    if isinstance(value, dict):
        return copy_data(value)
    if isinstance(value, list):
        return [_copy_value(item) for item in value]
    return value
