"""`pip install` of a git URL, on a machine without Node or a C compiler.

`make test` covers the other way in: it runs every test on a compiled wheel.
"""

import os
import re
import subprocess
import sys

import pytest

from tests.manual.support import ROOT
from tests.server.support import running_server


@pytest.mark.timeout(900)
def test_a_git_url_installs_and_serves_the_page_from_elsewhere(tmp_path, monkeypatch):
    site = tmp_path / "site packages"
    pip = [sys.executable, "-m", "pip", "install", "--verbose", "--no-deps", "--target", site]
    no_compiler = {**os.environ, "CC": "no-such-compiler"}

    built = subprocess.run(
        [*pip, f"git+{ROOT.as_uri()}"], env=no_compiler, capture_output=True, text=True
    )

    assert built.returncode == 0, built.stderr
    assert "no C compiler was found" in built.stdout + built.stderr

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(site))
    version = subprocess.check_output([sys.executable, "-m", "tablee", "--version"], text=True)
    assert "plain Python" in version
    assert (site / "tablee" / "py.typed").exists()
    with running_server(tmp_path) as server:
        script = re.search(r'src="([^"]+\.js)"', server.http.get("").text)[1]
        assert (
            server.http.get(script).content == (site / "tablee/server/static" / script).read_bytes()
        )
