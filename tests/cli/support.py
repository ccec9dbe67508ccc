from typer.testing import CliRunner

from tablee.cli import app


def run(*arguments, typed="", **env):
    """Runs a command in this process. An error that the command does not handle fails the test."""
    env = {"LC_ALL": "C.UTF-8", "COLUMNS": "100", **env}
    arguments = [str(argument) for argument in arguments]
    return CliRunner().invoke(app, arguments, input=typed, env=env, catch_exceptions=False)
