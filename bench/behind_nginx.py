"""Plays through the nginx site of docs/public-server.md, with HTTPS and a sub-path, on loopback.

Example: python -m bench.behind_nginx
"""

import re
import socket
import ssl
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.server.postgres import free_port
from tests.server.support import Server, Site, pushed, running_server, until

MANUAL = Path(__file__).parents[1] / "docs" / "public-server.md"
_TEMPORARY_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, port = Path(scratch), free_port()
        with running_server(folder, proxy="127.0.0.1") as server, _nginx(folder, port, server):
            trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
            site = Site(server.settings)
            site.url = f"https://127.0.0.1:{port}/games/"
            site.http = httpx.Client(base_url=site.url, verify=trust, trust_env=False, timeout=60)
            assert site.http.get(site.url.rstrip("/")).headers["Location"].endswith("/games/")
            table = site.start_table()
            with table.socket(1, ssl=trust) as rival:
                version = pushed(rival)["version"]
                table.play(0)
                assert pushed(rival)["version"] == version + 1
            page = site.http.get("")
            for asset in re.findall(r'(?:src|href)="([^"]+)"', page.raise_for_status().text):
                site.http.get(asset).raise_for_status()
    print("The page, a join, a move and its push all came through nginx.")


@contextmanager
def _nginx(folder: Path, port: int, server: Server) -> Iterator[None]:
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -days 1"
    names = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *certificate.split(), *names.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    site = (
        re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("127.0.0.1:8000", server.url.split("/")[2])
        .replace("/etc/letsencrypt/live/example.org", str(folder))
    )
    paths = "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY_FOLDERS)
    (folder / "nginx.conf").write_text(
        f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {paths}\n{site}}}"
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            until(lambda: nginx.poll() is not None or _listening(port), "nginx")
            yield
        finally:
            nginx.terminate()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


if __name__ == "__main__":
    main()
