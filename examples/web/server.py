"""A small web back end: games live in SQLite, and each seat has a secret link.

    python examples/web/server.py games.db 8000

A seat may take only its own actions, and no response ever holds the seed.
"""

import argparse
import json
import secrets
import sqlite3
from contextlib import closing
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import svg

PAGE = Path(__file__).with_name("page.html").read_bytes()
LARGEST_REQUEST = 4096
TABLES = """
CREATE TABLE IF NOT EXISTS game (id INTEGER PRIMARY KEY, state TEXT, news TEXT);
CREATE TABLE IF NOT EXISTS seat (token TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
"""


def create(db: sqlite3.Connection, game: str, players: int) -> dict[str, str]:
    """Start a game, and return each player's secret."""
    seed = secrets.randbits(64)
    state: bttf.State
    if game == "back-in-time":
        state = bit.new_game(players, seed=seed)
    elif game == "dice-through-time":
        state = dtt.new_game(players, seed=seed)
    else:
        raise ValueError("there is no such game")
    row = db.execute("INSERT INTO game VALUES (NULL, ?, '[]')", [bttf.dumps(state)]).lastrowid
    tokens = {player.id: secrets.token_urlsafe() for player in state.players}
    seats = [(token, row, seat) for seat, token in enumerate(tokens.values())]
    db.executemany("INSERT INTO seat VALUES (?, ?, ?)", seats)
    return tokens


def look_up(db: sqlite3.Connection, token: str) -> tuple[int, int, bttf.State, list[str]]:
    query = "SELECT id, seat, state, news FROM seat JOIN game ON game = id WHERE token = ?"
    if (row := db.execute(query, [token]).fetchone()) is None:
        raise PermissionError("this link is for no seat")
    return row[0], row[1], bttf.loads(row[2], bttf.State), json.loads(row[3])


def view(db: sqlite3.Connection, token: str) -> dict[str, Any]:
    """What one seat may see. With the seed, a player could foresee every die and card."""
    _, seat, secret, news = look_up(db, token)
    state = bttf.with_seed(secret, None)
    own = [action for action in bttf.legal_actions(state) if bttf.actor(state, action) == seat]
    return {
        "you": state.players[seat].id,
        "board": svg.board(state),
        "news": [*news, bttf.describe(state.outcome)] if state.outcome else news,
        "actions": {str(action): bttf.describe(action, state) for action in own},
    }


def act(db: sqlite3.Connection, token: str, notation: str) -> dict[str, Any]:
    game, seat, state, _ = look_up(db, token)
    action = bttf.parse_action(state, notation)
    if bttf.actor(state, action) != seat:
        raise PermissionError("that is another player's decision")
    after, events = bttf.step(state, action)
    news = json.dumps([bttf.describe(event, after) for event in events])
    db.execute("UPDATE game SET state = ?, news = ? WHERE id = ?", [bttf.dumps(after), news, game])
    return view(db, token)


def serve(database: str, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.answer(HTTPStatus.OK, PAGE, "text/html; charset=utf-8")

        def do_POST(self) -> None:
            try:
                status, body = HTTPStatus.OK, self.call()
            except PermissionError as error:
                status, body = HTTPStatus.FORBIDDEN, {"error": str(error)}
            except (bttf.Error, ValueError, KeyError, TypeError, RecursionError) as error:
                status, body = HTTPStatus.BAD_REQUEST, {"error": str(error)}
            self.answer(status, json.dumps(body).encode(), "application/json")

        def call(self) -> dict[str, Any]:
            size = int(self.headers["Content-Length"])
            if not 0 <= size <= LARGEST_REQUEST:
                raise ValueError("the request is too long")
            asked = json.loads(self.rfile.read(size))
            with closing(sqlite3.connect(database)) as db, db:
                db.execute("BEGIN IMMEDIATE")  # Two seats may act at the same moment.
                if self.path == "/new":
                    return create(db, asked["game"], asked["players"])
                if self.path == "/act":
                    return act(db, str(asked["token"]), asked["action"])
                return view(db, str(asked["token"]))

        def answer(self, status: HTTPStatus, body: bytes, kind: str) -> None:
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: Any) -> None:
            """The page asks every second, which would flood the terminal."""

    with closing(sqlite3.connect(database)) as db:
        db.executescript(TABLES)
    return ThreadingHTTPServer(("127.0.0.1", port), Handler)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("database", nargs="?", default="games.db")
    parser.add_argument("port", nargs="?", type=int, default=8000)
    arguments = parser.parse_args()
    with serve(arguments.database, arguments.port) as server:
        print(f"Open http://127.0.0.1:{server.server_port}/")
        server.serve_forever()
