import socket

from generator.cli import studio
from tests.support import call


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = call("studio", "--port", port, "--no-browser")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Port {port} is in use")


def test_a_missing_adventure_is_refused_before_serving(tmp_path):
    result = call("studio", tmp_path / "none.yaml", "--port", 0, "--no-browser")
    assert (result.exit_code, "no such file" in result.stderr) == (1, True)


def test_it_listens_on_loopback_only(tmp_path, monkeypatch):
    bound = []

    class Waitress:
        def __init__(self, app, sockets, **settings):
            bound.extend(each.getsockname() for each in sockets)

        def run(self):
            pass

    monkeypatch.setattr(studio, "create_server", Waitress)
    monkeypatch.setattr(studio.Studio, "warm_up", lambda self: None)
    monkeypatch.chdir(tmp_path)
    told = call("studio", "--port", 0, "--no-browser").stderr.splitlines()[0]
    [(host, port)] = bound
    assert (host, told) == ("127.0.0.1", f"The studio is at http://127.0.0.1:{port}/")
