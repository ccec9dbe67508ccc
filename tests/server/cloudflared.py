"""Stands in for `cloudflared tunnel --url …` and for Cloudflare's edge, on loopback.

It logs as the source of cloudflared 2026.8 does, and adds the headers that Cloudflare documents.
No DNS knows its names, so callers reach it as a proxy, at the port in `edge.json`.
"""

import argparse
import asyncio
import json
import os
import secrets
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

FOLDER = Path(sys.argv[0]).parent
OFFLINE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
    "dial tcp: lookup api.trycloudflare.com: no such host"
)


def log(text, level="INF"):
    print(f"2026-08-20T10:00:00Z {level} {text}", file=sys.stderr, flush=True)


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


def forwarded(head, caller):
    request, *lines = head.decode("latin-1").strip().split("\r\n")
    headers = {name.lower(): text for name, text in (line.split(": ", 1) for line in lines)}
    before = headers.get("x-forwarded-for")
    headers["x-forwarded-for"] = f"{before},{caller}" if before else caller
    headers |= {"cf-connecting-ip": caller, "x-forwarded-proto": "https"}
    if "upgrade" not in headers:
        headers["connection"] = "close"  # So that each request's head comes through here.
    lines = [request, *(f"{name}: {text}" for name, text in headers.items()), "", ""]
    return "\r\n".join(lines).encode("latin-1")


async def run(origin):
    name = f"quiet-{secrets.token_hex(4)}-river.trycloudflare.com"
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(FOLDER / "certificate.pem", FOLDER / "key.pem")

    async def answer(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            if (await reader.readuntil(b"\r\n\r\n")).startswith(f"CONNECT {name}:443".encode()):
                writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
                await writer.start_tls(tls)
                head = await reader.readuntil(b"\r\n\r\n")
                far_reader, far_writer = await asyncio.open_connection(origin.hostname, origin.port)
                far_writer.write(forwarded(head, writer.get_extra_info("peername")[0]))
                log(f"Request failed dest=https://{name}{head.split()[1].decode()}", "ERR")
                await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))
        writer.close()

    edge = await asyncio.start_server(answer, "127.0.0.1", 0)
    facts = {"port": edge.sockets[0].getsockname()[1], "pid": os.getpid(), "env": list(os.environ)}
    (FOLDER / "edge.json").write_text(json.dumps(facts))
    log(f"+{'-' * 60}+")
    log("|  Your quick Tunnel has been created!  |")
    log(f"|  https://{name}  |")
    log(f"+{'-' * 60}+")
    log("Registered tunnel connection connIndex=0 event=0 location=cdg01 protocol=quic")
    await edge.serve_forever()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--config", type=argparse.FileType())
    parser.add_argument("--no-autoupdate", action="store_true")
    origin = urlsplit(parser.parse_args().url)
    log("Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (FOLDER / "offline").exists():
        sys.exit(OFFLINE)
    asyncio.run(run(origin))


if __name__ == "__main__":
    main()
