from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from sim import limits
from tests.browser.serving import PATIENCE
from tests.support import cli

pytestmark = pytest.mark.browser
SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture(scope="module")
def address(served):
    return urlsplit(served)


def ask(address, path, headers, method="GET"):
    connection = HTTPConnection(address.hostname, address.port, timeout=PATIENCE)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


@pytest.fixture(scope="module")
def cookie(address):
    response = ask(address, f"/?{address.query}", {})
    assert response.status == 200
    assert "frame-ancestors 'none'" in response.getheader("content-security-policy")
    assert response.getheader("set-cookie").endswith("HttpOnly; SameSite=Strict")
    return {"Cookie": response.getheader("set-cookie").partition(";")[0]}


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [("/", {}, 200), ("/favicon.ico", {}, 200), (SOCKET, UPGRADE, 101)],
    ids=["page", "asset", "websocket"],
)
def test_only_the_cookie_from_our_own_page_gets_in(address, cookie, path, headers, status):
    ours = cookie | {"Origin": f"http://{address.netloc}"}
    assert ask(address, path, headers | ours).status == status
    for wrong in (
        {"Cookie": ""},
        {"Cookie": cookie["Cookie"][:-1]},
        {"Host": f"game.example:{address.port}"},
        {"Host": f"game.example:{address.port}", "Origin": f"http://game.example:{address.port}"},
        {"Origin": "http://game.example"},
        {"Origin": f"http://127.0.0.1:{address.port + 1}"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert ask(address, path, headers | ours | wrong).status == 403, wrong


def test_a_wrong_token_or_a_foreign_host_gets_no_cookie(address):
    for path, headers in (
        ("/?token=", {}),
        ("/?token=%C3%A9", {}),
        (f"/?{address.query}x", {}),
        (f"/?{address.query}", {"Host": "game.example"}),
    ):
        response = ask(address, path, headers)
        assert (response.status, response.getheader("set-cookie")) == (403, None)


def test_a_body_past_the_limit_is_refused_unread(address, cookie):
    for size in ({"Content-Length": str(2 * limits.FILE_BYTES)}, {"Transfer-Encoding": "chunked"}):
        assert ask(address, "/_nicegui/client/any/upload/1", cookie | size, "POST").status == 413


def test_it_listens_on_this_machine_alone(address):
    sockets = [
        each
        for child in psutil.Process().children(recursive=True)
        if "web" in child.cmdline()
        for each in child.net_connections()
    ]
    listening = {each.laddr for each in sockets if each.status == psutil.CONN_LISTEN}
    assert ("127.0.0.1", address.port) in listening
    assert {each.ip for each in listening} == {"127.0.0.1"}


def test_a_port_in_use_is_named(address, tmp_path):
    refused = cli("web", tmp_path, "--no-browser", "--port", address.port)
    assert refused.exit_code == 2
    assert f"port {address.port} cannot be used" in refused.stderr
