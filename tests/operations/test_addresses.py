"""Database addresses as providers give them, on a real server with TLS and behind PgBouncer."""

import asyncio
import ctypes
import shutil
import socket
import struct
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncpg
import pytest

from civbot import Config, Guild, load, locked, open_database, outage
from civbot.db.locks import Busy
from civbot.db.tables import connection
from civbot_game import Status
from civbot_sandbox.standin import StandIn
from civbot_sandbox.testing.league import League, free_port
from tests.conftest import lacking
from tests.evening import finished
from tests.operations.owning import civbot, refusal
from tests.postgres import DISPOSABLE, PROGRAMS, own_postgres

pytestmark = [pytest.mark.postgres, pytest.mark.slow]

USER, PASSWORD = "league@host", "hunter2@[$]+"
LOGIN = "league%40host:hunter2%40%5B%24%5D%2B"
SO_ATTACH_FILTER = 26


@pytest.fixture(scope="module")
async def server():
    """It asks for a password, and has a certificate for localhost that it signed itself."""
    if not PROGRAMS:
        lacking("PostgreSQL's programs")
    async with own_postgres(*DISPOSABLE) as server:
        admin = await asyncpg.connect(server.url)
        await admin.execute(f"CREATE USER \"{USER}\" PASSWORD '{PASSWORD}'")
        await admin.execute(f'CREATE DATABASE league OWNER "{USER}"')
        await admin.execute("CREATE DATABASE closed")
        await admin.execute("REVOKE CONNECT ON DATABASE closed FROM PUBLIC")
        await admin.close()
        await server.stop("fast")
        await asyncio.to_thread(secure, server)
        await server.start()
        yield server


def secure(server):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    files = "-addext subjectAltName=DNS:localhost -keyout server.key -out server.crt"
    command = ["openssl", *request.split(), *files.split()]
    subprocess.run(command, cwd=server.folder, user=server.user, check=True, capture_output=True)
    Path(server.folder, "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256")
    server.settings = (*server.settings, "ssl=on")


@pytest.fixture
def opened(tmp_path):
    return lambda url: open_database(load(Config(data_dir=tmp_path, database={"url": url})))


async def enter(context):
    async with context:
        pass


@pytest.mark.parametrize(
    ("login", "query", "is_encrypted"),
    [
        (LOGIN, "sslmode=require&channel_binding=require", True),
        (LOGIN, "sslmode=verify-full&sslrootcert={folder}/server.crt", True),
        (LOGIN, "ssl=require&connect_timeout=5&application_name=league", True),
        (LOGIN, "ssl=disable", False),
        (LOGIN, "sslmode=disable&pgbouncer=true&schema=public", False),
        (f"{USER}:{PASSWORD}", "", True),
        (USER, f"password={PASSWORD}", True),
    ],
)
async def test_an_address_means_what_it_does_to_psql(server, opened, login, query, is_encrypted):
    url = f"postgresql://{login}@localhost:{server.port}/league?{query.format(**vars(server))}"
    async with opened(url), locked("a test"):
        rows = await connection().execute_query_dict(
            "SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE usename = user"
        )
    assert len(rows) > 1  # the pool's, and the lock's own
    assert {row["ssl"] for row in rows} == {is_encrypted}


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("league%40host:hunter2@localhost:{port}/league", "password authentication failed"),
        (LOGIN + "@localhost:{port}/other", 'database "other" does not exist'),
        (LOGIN + "@localhost:{port}/league?sslrootcert=system", "certificate verify failed"),
        (LOGIN + "@localhost:{port}/closed", "does not have CONNECT privilege"),
        (LOGIN + "@localhost:{port}/league?sslmode=verify-full", "Add sslrootcert=system"),
        (LOGIN + "@localhost:{port}/league?sslmode=require&sslrootcert=ca.crt", "is ca.crt, which"),
        (LOGIN + "@127.0.0.1:99999/league", "port must be 0-65535"),
        (LOGIN + "@localhost:{port}/league?sslmode=yes", "`sslmode` parameter must be one of"),
        (LOGIN + "@localhost:{port}/league?sslmod=require", 'parameter "sslmod"'),
        (LOGIN + "@localhost:{port}/league?connect_timeout=soon", "must be a whole number"),
        (LOGIN + "@127.0.0.1:{silent}/league?connect_timeout=1", "no answer in 1 s"),
    ],
)
async def test_a_failure_is_one_line_without_the_password(server, opened, address, cause):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = "postgres://" + address.format(port=server.port, silent=silent.getsockname()[1])
        [line] = (await refusal(enter(opened(url)))).splitlines()
    assert cause in line and "hunter2" not in line


@pytest.mark.parametrize("command", ["run", "backup league.zip", "ratings table --guild 1"])
async def test_each_command_names_a_wrong_password_in_one_line(server, tmp_path, command):
    url = f"postgresql://league%40host:[hunter2]@localhost:{server.port}/league?sslmode=require"
    run = await civbot(tmp_path, *command.split(), database__url=url, discord__token="token")
    [line] = run.errors.splitlines()
    assert run.status and "password authentication failed" in line and "hunter2" not in line


@asynccontextmanager
async def pgbouncer(server, mode, round_robin=0):
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        lacking("PgBouncer")
    port, folder = free_port(), Path(server.folder)
    (folder / "users").write_text(f'"{USER}" "{PASSWORD}"\n')
    (folder / "bouncer.ini").write_text(
        f"[databases]\nleague = host=127.0.0.1 port={server.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = scram-sha-256\nauth_file = users\npool_mode = {mode}\n"
        f"server_round_robin = {round_robin}\nlog_connections = 0\nlog_disconnections = 0\n"
    )
    child = await asyncio.create_subprocess_exec(
        program, "bouncer.ini", cwd=folder, user=server.user, stderr=subprocess.PIPE
    )
    try:
        while b"process up" not in (line := await child.stderr.readline()):
            assert line, "PgBouncer did not start"
        yield f"postgresql://{LOGIN}@127.0.0.1:{port}/league"
    finally:
        child.terminate()
        await child.wait()


async def test_a_channel_that_cannot_be_bound_is_named_in_the_log(server, tmp_path, caplog):
    url = f"postgresql://{LOGIN}@localhost:{server.port}/league?channel_binding=require"
    async with League(StandIn(), tmp_path, {}, url):
        assert "no channel binding" in caplog.text


async def test_a_game_is_played_behind_a_pooler_in_session_mode(server, tmp_path):
    async with pgbouncer(server, "session") as url, League(StandIn(), tmp_path, {}, url) as league:
        table = await finished(league, 2)
        assert (await table.game()).status is Status.FINISHED and not league.errors
        async with locked("a test"):
            with pytest.raises(Busy):
                await enter(locked("a test", wait=False))


@pytest.mark.parametrize(("round_robin", "idle"), [(0, 0), (0, 3), (1, 2), (1, 3)])
async def test_a_pooler_in_transaction_mode_is_refused(server, opened, round_robin, idle):
    async with pgbouncer(server, "transaction", round_robin) as url:
        others = [await asyncpg.connect(url) for _ in range(idle)]
        for statement in ("BEGIN", "COMMIT"):  # leaves the pooler that many idle sessions
            for each in others:
                await each.execute(statement)
        for each in others:
            await each.close()
        assert "a pooler in transaction mode" in await refusal(enter(opened(url)))


@asynccontextmanager
async def router(server):
    """Passes connections on, and lists the sockets on the bot's side."""
    sockets = []

    async def copy(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def pass_on(reader, writer):
        sockets.append(writer.get_extra_info("socket"))
        answers, requests = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(copy(reader, requests), copy(answers, writer))

    listener = await asyncio.start_server(pass_on, "127.0.0.1", 0)
    yield listener.sockets[0].getsockname()[1], sockets
    listener.close()
    listener.close_clients()


def drop_every_packet(each):
    """As a router does that has forgotten the connection: not even the kernel answers."""
    return_nothing = ctypes.create_string_buffer(struct.pack("HBBI", 0x06, 0, 0, 0))
    program = struct.pack("HP", 1, ctypes.addressof(return_nothing))
    each.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, program)


async def test_a_connection_that_died_in_silence_is_noticed_and_replaced(server, opened):
    async with (
        router(server) as (port, sockets),
        opened(f"postgres://{LOGIN}@127.0.0.1:{port}/league?tcp_user_timeout=1000"),
    ):
        before = await Guild.all().count()
        for each in sockets:
            if each.fileno() >= 0:
                drop_every_packet(each)
        with pytest.raises(Exception, match=r"closed|timed out") as failure:
            await Guild.all().count()
        assert "database is not answering" in str(outage(failure.value))
        assert await Guild.all().count() == before
