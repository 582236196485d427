"""A loopback relay in front of the tests' PostgreSQL: a cable to pull, or a server to freeze."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, host, port):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = host, port
        self.port = self.server_address[1]
        self.pulled = False
        self.pull_at = None  # Bytes that pull it when the client sends them.
        self.freeze_at = None  # Bytes after which it acknowledges everything, and answers nothing.
        self.thawed = threading.Event()
        self.thawed.set()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def thaw(self):
        self.freeze_at = None
        self.thawed.set()

    def __exit__(self, *error):
        self.thaw()
        self.shutdown()
        super().__exit__(*error)


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        relay, client = self.server, self.request
        with suppress(OSError), socket.create_connection(relay.target) as database:
            other_end = {client: database, database: client}
            while True:
                source = select.select(other_end, [], [])[0][0]
                data = source.recv(2**16)
                if relay.freeze_at is not None and relay.freeze_at in data:
                    relay.thawed.clear()
                relay.thawed.wait()
                relay.pulled |= bool(relay.pull_at and relay.pull_at in data)
                if relay.pulled or not data:
                    return
                other_end[source].sendall(data)
