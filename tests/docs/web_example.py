"""The web example's server, which a test can stop, start again and slow down."""

import json
import sqlite3
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from unittest.mock import patch

from examples.web.server import serve


class Host:
    def __init__(self, database):
        self.database, self.port, self.server = database, 0, None
        self.asked, self._holds = [], {}

    def start(self):
        self.server = server = serve(str(self.database), self.port)
        self.port, host = server.server_port, self
        self.url = f"http://127.0.0.1:{self.port}/"

        class Handler(server.RequestHandlerClass):
            def answer(self, *reply):
                host.asked.append(self.path)
                if hold := host._holds.pop(self.path, None):
                    hold.caught.set()
                    hold.wait(60)
                super().answer(*reply)

        server.RequestHandlerClass = Handler
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    @contextmanager
    def holding(self, path):
        """Keep back the next reply at `path` until the block ends. Gives a wait for that reply."""
        self._holds[path] = hold = threading.Event()
        hold.caught = threading.Event()
        try:
            yield lambda: hold.caught.wait(60)
        finally:
            hold.set()

    def send(self, path, body):
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST", path, body)
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def post(self, path, **body):
        return self.send(path, json.dumps(body))

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as db, db:
            return db.execute(query, values).fetchall()

    @property
    def state(self):
        """The newest game, as it is stored."""
        return json.loads(self.sql("SELECT state FROM game ORDER BY id")[-1][0])["state"]


@contextmanager
def hosting(database):
    """Its games have one seed, so that no card stands in a test's way."""
    host = Host(database)
    host.start()
    try:
        with patch("secrets.randbits", return_value=1955198520151885):
            yield host
    finally:
        host.stop()
