"""The guard. Only the test's own receiver is ever dialled: other addresses are judged as text."""

import ssl

import aiohttp.connector
import pytest
import trustme

from civbot import Config, Refusal, load
from civbot_webhooks import posting
from civbot_webhooks.addresses import checked, is_public
from civbot_webhooks.models import Outcome, Webhook
from tests.webhooks.receiving import Receiver


def allow(hosts):
    load(Config(plugins={"webhooks": {"allowed_hosts": hosts}}))


async def outcome_at(address):
    webhook = Webhook(address=address, secret=posting.new_secret())
    return (await posting.post(webhook, "msg_1", b"{}")).outcome


def test_which_addresses_are_public():
    public = ["93.184.215.14", "2606:2800:21f::1", "64:ff9b::5db8:d70e"]
    private = """0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.2.1
        224.0.0.1 255.255.255.255 :: ::1 fe80::1%eth0 fd00::1 fec0::1 ff0e::1 ::ffff:10.0.0.1
        ::10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1::1 2001::1""".split()  # noqa: SIM905
    assert [each for each in public + private if is_public(each)] == public


def test_what_the_form_accepts():
    allow("Stats.lan:8080, [::1]")
    fit = [
        "https://example.org",
        "https://user:word@приклад.укр:8443/шлях?key=1",
        "http://stats.lan:8080/x",
        "http://[::1]:9/",
    ]
    assert [checked(f" {each} ") for each in fit] == fit
    for typed in [
        *("", "example.org", "ftp://example.org", "https://", "https://a..b/", "https://[x/"),
        *("https://example.org:0", "https://example.org:99999", "https://example.org/\0"),
        *("https://example.org/a b", "https://example.org/" + "x" * 1000, "https://a.org\\@b.org"),
        *("http://example.org", "https://localhost", "https://a.localhost.", "https://intranet"),
        *("https://127.0.0.1", "https://127.1", "https://2130706433", "https://0x7f.0x1"),
        *("https://[::ffff:127.0.0.1]", "http://stats.lan", "http://stats.lan:8080@example.org"),
    ]:
        with pytest.raises(Refusal):
            checked(typed)


@pytest.mark.parametrize("host", ["http://stats.lan", "stats.lan/path", "*.lan", "stats.lan:x", ""])
def test_an_unfit_allowed_host_stops_the_start(host):
    with pytest.raises(Refusal) as refusal:
        allow([host])
    assert "allowed_hosts" in str(refusal.value.reason)


@pytest.mark.parametrize(
    "origin", ["https://looks-public.test", "https://127.0.0.1", "http://looks-public.test"]
)
async def test_a_private_address_is_not_dialled(receiver, origin):
    allow(["allowed.test"])
    assert await outcome_at(receiver.address(origin)) is Outcome.FORBIDDEN
    assert receiver.connections == 0


async def test_an_allowed_host_is_allowed_on_its_port_alone(receiver):
    allow([f"allowed.test:{receiver.port}"])
    assert await outcome_at(receiver.address()) is Outcome.DELIVERED
    async with Receiver() as other:
        assert await outcome_at(other.address("https://allowed.test")) is Outcome.FORBIDDEN
        assert other.connections == 0


async def test_a_redirect_is_not_followed(receiver):
    allow(["allowed.test"])
    receiver.status, receiver.headers = 307, {"Location": "/elsewhere"}
    assert await outcome_at(receiver.address()) is Outcome.REJECTED
    assert len(receiver.requests) == 1


async def test_a_proxy_in_the_environment_is_not_used(receiver, monkeypatch):
    allow(["allowed.test"])
    async with Receiver() as proxy:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.port}")
        assert await outcome_at(receiver.address()) is Outcome.DELIVERED
        assert proxy.connections == 0


async def test_a_public_receiver_needs_a_certificate_and_is_judged_at_every_try(monkeypatch):
    allow([])
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("public.test").configure_cert(tls)
    async with Receiver(tls) as receiver:
        address = receiver.address("https://public.test")
        monkeypatch.setattr(posting, "is_public", lambda ip: ip == "127.0.0.1")
        assert await outcome_at(address) is Outcome.CERTIFICATE
        authority.configure_trust(trusting := ssl.create_default_context())
        monkeypatch.setattr(aiohttp.connector, "_SSL_CONTEXT_VERIFIED", trusting)
        assert await outcome_at(address) is Outcome.DELIVERED
        assert await outcome_at(receiver.address("https://other.test")) is Outcome.CERTIFICATE
        monkeypatch.setattr(posting, "is_public", is_public)  # the name now leads inside
        assert await outcome_at(address) is Outcome.FORBIDDEN
        assert len(receiver.requests) == 1


async def test_an_unknown_name_is_told_from_other_failures(receiver):
    allow(["allowed.test"])
    assert await outcome_at(receiver.address("https://unknown.test")) is Outcome.NO_HOST
    assert await outcome_at(receiver.address("https://sample.invalid")) is Outcome.NO_HOST
    # Basic authentication cannot spell this.
    assert await outcome_at(receiver.address("http://я:я@allowed.test")) is Outcome.NO_CONNECTION
