"""Which release and which engine are running."""

from importlib.metadata import PackageNotFoundError, version

from tablee.core import game


def engine() -> str:
    return "plain Python" if game.__file__.endswith(".py") else "compiled"


def version_line() -> str:
    try:
        release = version("tablee")
    except PackageNotFoundError:
        release = "(not installed)"
    return f"tablee {release}, {engine()} engines"
