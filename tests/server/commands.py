"""Running the `tablee` command within a test."""

from typer.testing import CliRunner

from tablee.cli import app


def tablee(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


def failure(result):
    """The one line that a command failed with."""
    assert (result.exit_code, type(result.exception)) == (1, SystemExit), result.output
    (line,) = result.output.splitlines()
    return line
