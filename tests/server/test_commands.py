import json
import socket
from types import SimpleNamespace

import httpx
import ifaddr
import pytest

from tablee.server.process import network, serving
from tablee.server.settings import Settings
from tests.server.commands import failure, tablee
from tests.server.postgres import free_port
from tests.server.scenes import PLACE, first_tile
from tests.server.support import close_code, ok, pushed, running_server

pytestmark = pytest.mark.usefixtures("leave_the_tests_logging_alone")


def test_a_busy_port_gives_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        english, french = (
            failure(tablee("serve", "--port", port, "--data", tmp_path, env={"LC_ALL": language}))
            for language in ("en_GB.UTF-8", "fr_FR.UTF-8")
        )

    assert english.startswith(f"Port {port} is already in use")
    assert french.startswith(f"Le port {port} est déjà pris")


def test_an_unusable_folder_or_database_gives_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "tablee.sqlite3").write_text("These are not the tables that you are looking for.")

    def serve(*flags):
        return failure(tablee("serve", "--port", 0, *flags))

    assert "data folder" in serve("--data", tmp_path / "file" / "data")
    assert "is damaged (file is not a database)" in serve("--data", tmp_path)
    assert "postgresql://" in serve("--database", "mysql://127.0.0.1/tablee")


def test_a_database_that_cannot_be_written_gives_one_clear_line(start_server, postgres):
    url = start_server(database=postgres.new_database()).settings.database
    postgres.execute(
        f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_read_only = on"
    )

    assert "read-only" in failure(tablee("serve", "--port", 0, "--database", url))


def test_every_setting_is_a_flag_and_a_variable(monkeypatch):
    served = []
    monkeypatch.setattr(serving, "serve", lambda settings, _: served.append(settings))

    tablee("serve", "--bot-pace", 2, env={"TABLEE_LAN": "1", "TABLEE_MAX_SOCKETS": "7"})

    assert served == [Settings(bot_pace=2, lan=True, max_sockets=7)]


def test_a_real_server_announces_logs_no_secret_measures_itself_and_stops_cleanly(tmp_path):
    port = free_port()
    watched = {"log_format": "json", "log_level": "debug", "metrics_port": port}
    with running_server(tmp_path, lan=True, host="127.0.0.1", **watched) as server:
        table = server.start_table(people=1, bots=["easy"])
        table.play(0)
        with table.socket(0) as live:
            pushed(live)
            live.send(json.dumps({"prompt": "spent", "moves": ["pass"]}))
            while "id" in pushed(live):
                pass
            metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
            assert server.http.get("metrics").status_code == 404
            assert ok(server.http.get("api/server"))["base_url"] == server.url

            assert server.stop() == 0
            assert close_code(live) == 1012

    assert "tablee_sockets 1.0" in metrics
    assert 'tablee_request_seconds_count{route="play_move",status="200"} 1.0' in metrics
    assert 'tablee_request_seconds_count{route="socket_move",status="409"} 1.0' in metrics
    assert f"Others join at {server.url}" in server.output
    assert "█" in server.output
    logged = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert any(line["message"].startswith("play_move 200") for line in logged)
    assert logged[-1]["message"] == "Stopped"
    for secret in (table.id, table.invite, table.tokens[0]):
        assert secret not in server.output + metrics


def test_invites_carry_the_home_networks_address_not_a_containers(monkeypatch):
    def adapters(**addresses):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    adapters(lo="127.0.0.1", virbr0="192.168.122.1", docker0="172.17.0.1", wlan0="10.0.0.7")
    assert network.lan_address() == "10.0.0.7"
    adapters(lo="127.0.0.1")
    assert network.lan_address() is None


def test_the_owner_lists_closes_and_deletes_tables(start_server):
    server = start_server()
    table, room = server.seed(first_tile()), server.open_table()

    def tables(*arguments, **options):
        return tablee("tables", *arguments, "--data", server.settings.folder, **options)

    (line,) = tables("list", "--status", "playing").output.splitlines()
    assert line.split()[:3] == [table.id, "playing", "carcassonne"]
    assert tables("close", table.id[:6]).exit_code == 0
    assert [line.split()[0] for line in tables("list").output.splitlines()] == [room.id, table.id]
    assert "ended" in failure(tables("close", table.id))
    assert "No table" in failure(tables("close", "%"))
    assert tables("delete", table.id, input="n\n").exit_code == 1
    assert tables("delete", room.id, "--yes").exit_code == 0
    assert tables("list").output.split()[:2] == [table.id, "closed"]
    assert room.id not in tables("list").output


def test_a_command_makes_no_database_where_there_is_none(tmp_path):
    assert "no database" in failure(tablee("backup", tmp_path / "copy", "--data", tmp_path))
    assert list(tmp_path.iterdir()) == []


def test_a_sqlite_database_moves_to_postgresql_and_play_goes_on(start_server, postgres):
    old, url = start_server(), postgres.new_database()
    table = old.seed(first_tile())
    table.play(0, PLACE)
    move = ("move-to", url, "--data", old.settings.folder)

    assert "Tables copied: 1" in tablee(*move).output
    assert "were moved" in failure(tablee(*move))

    moved = table.through(start_server(database=url))
    assert (moved.get(0), moved.log(1)) == (table.get(0), table.log(1))
    assert moved.server.node.pusher.public_key == old.node.pusher.public_key
    assert moved.play(0)["prompt"] is None
