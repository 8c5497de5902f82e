"""The relays that a site names, the one that `serve` starts, and the tool that checks them."""

import re

import pytest

from connect4.cli import main
from connect4.site import build
from tools import check_relays
from tools.faulty_relay import FaultyRelay


def allowed(page):
    return re.search("connect-src ([^;]*);", page.decode())[1].split()


def test_a_site_without_relays_may_contact_nobody_and_offers_no_online_play(site):
    assert allowed(site["index.html"]) == ["'self'"]
    assert b"Move to another device" not in site["index.html"]


def test_the_content_policy_allows_the_relays_and_no_other_host(tmp_path):
    relays = "WSS://Relay.example/", "wss://other.example:444/nostr", "wss://relay.example"
    assert main(["build", str(tmp_path), *(f"--relay={url}" for url in relays)]) == 0
    page = (tmp_path / "index.html").read_bytes()
    assert allowed(page) == ["'self'", "wss://other.example:444", "wss://relay.example"]
    assert b'data-relays="wss://relay.example wss://other.example:444/nostr"' in page


@pytest.mark.parametrize(
    "url", ["relay.example", "https://a.example", "wss://*", "wss://a; script-src *", "wss://me@a"]
)
def test_anything_but_a_relays_address_is_refused(url, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["build", str(tmp_path), "--relay", url])
    assert "is not an address such as wss://" in capsys.readouterr().err


def test_the_channels_code_is_not_in_a_first_visit(site):
    first = build.package.first_game(build.package.files())
    assert not [name for name in first if name.startswith("connect4/online/")]
    assert [name.split("/")[-1] for name in site if b"AES-GCM" in site[name]] == ["channel.js"]


def test_the_check_prints_the_relays_that_work_and_fails_if_none_does(capsys):
    with FaultyRelay() as good, FaultyRelay() as refusing, FaultyRelay() as dead:
        refusing.refuses = True
        dead.die()
        assert check_relays.main([refusing.url, good.url, dead.url]) == 0
        out, err = capsys.readouterr()
        assert out == f"{good.url}\n"
        assert re.search(f"{refusing.url} .*refuses.*\n{dead.url} .*does not answer", err)
        assert check_relays.main([refusing.url, dead.url]) == 1


def test_the_published_sites_list_is_of_secure_relays():
    assert {url.partition("//")[0] for url in check_relays.listed()} == {"wss:"}
