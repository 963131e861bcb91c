"""A small web back end: games live in SQLite, and each seat has a secret link.

    python examples/web/server.py games.db 8000

A seat may take only its own actions, and no response ever holds the seed. A move names the
version of the game that it was chosen in, so a late or repeated request plays nothing.
"""

import argparse
import json
import secrets
import sqlite3
from contextlib import closing, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import svg

FILES = {"/": ("page.html", "text/html"), "/page.js": ("page.js", "text/javascript")}
LARGEST_REQUEST = 4096
TABLES = """
CREATE TABLE IF NOT EXISTS game (id INTEGER PRIMARY KEY, state TEXT, news TEXT);
CREATE TABLE IF NOT EXISTS seat (token TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
CREATE TABLE IF NOT EXISTS move (game INTEGER, version INTEGER, action TEXT, UNIQUE(game, version));
"""
Json = dict[str, Any]


class Seat(NamedTuple):
    game: int
    number: int
    state: bttf.State
    news: list[str]
    version: int  # A count of moves. A hash would not do, since a state can come round again.


def create(db: sqlite3.Connection, game: str, players: int) -> dict[str, str]:
    """Start a game, and return each player's secret."""
    seed = secrets.randbits(64)
    state: bttf.State
    if game == "back-in-time":
        state = bit.new_game(players, seed=seed)
    elif game == "dice-through-time":
        state = dtt.new_game(players, seed=seed)
    else:
        raise ValueError("There is no such game.")
    row = db.execute("INSERT INTO game VALUES (NULL, ?, '[]')", [bttf.dumps(state)]).lastrowid
    tokens = {player.id: secrets.token_urlsafe() for player in state.players}
    seats = [(token, row, seat) for seat, token in enumerate(tokens.values())]
    db.executemany("INSERT INTO seat VALUES (?, ?, ?)", seats)
    return tokens


def look_up(db: sqlite3.Connection, token: str) -> Seat:
    query = "SELECT id, seat, state, news FROM seat JOIN game ON game = id WHERE token = ?"
    if (row := db.execute(query, [token]).fetchone()) is None:
        raise PermissionError("This link is for no seat.")
    game, number, state, news = row
    (version,) = db.execute("SELECT count(*) FROM move WHERE game = ?", [game]).fetchone()
    return Seat(game, number, bttf.loads(state, bttf.State), json.loads(news), version)


def view(seat: Seat, narrow: bool) -> Json:
    """What one seat may see. With the seed, a player could foresee every die and card."""
    state = bttf.with_seed(seat.state, None)
    own = [one for one in bttf.legal_actions(state) if bttf.actor(state, one) == seat.number]
    return {
        "you": state.players[seat.number].id,
        "version": seat.version,
        "board": svg.board(state, narrow=narrow),
        "news": [*seat.news, bttf.describe(state.outcome)] if state.outcome else seat.news,
        "actions": {str(action): bttf.describe(action, state) for action in own},
    }


def act(db: sqlite3.Connection, seat: Seat, notation: str) -> Seat:
    action = bttf.parse_action(seat.state, notation)
    if bttf.actor(seat.state, action) != seat.number:
        raise PermissionError("That is another player's decision.")
    after, events = bttf.step(seat.state, action)
    news = [bttf.describe(event, after) for event in events]
    stored = [bttf.dumps(after), json.dumps(news), seat.game]
    db.execute("UPDATE game SET state = ?, news = ? WHERE id = ?", stored)
    db.execute("INSERT INTO move VALUES (?, ?, ?)", [seat.game, seat.version, str(action)])
    return seat._replace(state=after, news=news, version=seat.version + 1)


def respond(db: sqlite3.Connection, path: str, asked: Json) -> tuple[HTTPStatus, Json]:
    if path == "/ping":
        return HTTPStatus.OK, {}
    if path == "/new":
        return HTTPStatus.OK, create(db, asked["game"], asked["players"])
    if path not in ("/view", "/act"):
        return HTTPStatus.NOT_FOUND, {"error": "There is no such address."}
    seat, narrow = look_up(db, str(asked["token"])), bool(asked.get("narrow"))
    if path == "/act":
        if asked["version"] != seat.version:
            error = "The game had moved on, so that tap played nothing. This is how it stands."
            return HTTPStatus.CONFLICT, view(seat, narrow) | {"error": error}
        seat = act(db, seat, asked["action"])
    return HTTPStatus.OK, view(seat, narrow)


def serve(database: str, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name, kind = FILES.get(self.path, FILES["/"])
            self.answer(HTTPStatus.OK, Path(__file__).with_name(name).read_bytes(), kind)

        def do_POST(self) -> None:
            try:
                status, body = self.call()
            except PermissionError as error:
                status, body = HTTPStatus.FORBIDDEN, {"error": str(error)}
            except KeyError as error:
                status, body = HTTPStatus.BAD_REQUEST, {"error": f"The request lacks {error}."}
            except (sqlite3.Error, bttf.SaveError) as error:
                status, body = HTTPStatus.INTERNAL_SERVER_ERROR, {"error": f"Storage: {error}"}
            except (bttf.Error, ValueError, TypeError, RecursionError) as error:
                status, body = HTTPStatus.BAD_REQUEST, {"error": str(error)}
            self.answer(status, json.dumps(body).encode(), "application/json")

        def call(self) -> tuple[HTTPStatus, Json]:
            size = int(self.headers.get("Content-Length", 0))
            if not 0 <= size <= LARGEST_REQUEST:
                raise ValueError("The request is too long.")
            asked = json.loads(self.rfile.read(size))
            with closing(sqlite3.connect(database)) as db, db:
                # One request at a time, or two could both pass the check of the version.
                db.execute("BEGIN IMMEDIATE")
                return respond(db, self.path, asked)

        def answer(self, status: HTTPStatus, body: bytes, kind: str) -> None:
            with suppress(ConnectionError):  # The player may have closed the page.
                self.send_response(status)
                self.send_header("Content-Type", f"{kind}; charset=utf-8")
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
    with serve(arguments.database, arguments.port) as server, suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
