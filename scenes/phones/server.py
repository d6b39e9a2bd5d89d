"""Serves the page and its link on one address, from a thread of its own."""

import asyncio
import errno
import logging
import secrets
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from threading import Thread
from weakref import WeakValueDictionary

from websockets import Headers, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from game.storage.assets import asset
from scenes.phones import limits
from scenes.phones.encoder import PngMaker
from scenes.phones.link import FAREWELL, SocketLink
from scenes.phones.messages import Inbox
from scenes.stage.pictures import Picture

USUAL_PORT = 8707  # the same each time, so that a firewall needs only one rule
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that is taken for another
_CODE_LENGTH = 12
_PAGE = "index.html", "text/html"
_FILES = {"/phone.css": ("phone.css", "text/css"), "/phone.js": ("phone.js", "text/javascript")}
_LOG = logging.getLogger(__name__)
_LOG.addFilter(lambda record: record.msg == "connection handler failed")  # only our own faults


class _Connection(ServerConnection):
    """Counts connections and bytes before anything is parsed."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.peer = (self.remote_address or ("",))[0]
        self._allowance = limits.Allowance(limits.BYTES_A_SECOND, limits.BYTES_AT_ONCE)
        self.server.all_connections.add(self)
        peers = [getattr(each, "peer", "") for each in self.server.all_connections]
        is_greedy = peers.count(self.peer) > limits.MOST_CONNECTIONS_EACH
        if is_greedy or len(peers) > limits.MOST_CONNECTIONS:
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._allowance.spend(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()


class Server:
    def __init__(self, address: str, port: int | None, inbox: Inbox) -> None:
        """Raises OSError if it cannot listen there. With no port, it takes the usual or any."""
        self.address = address
        self._socket = _bind(address, port)
        self._host = f"{address}:{self._socket.getsockname()[1]}"
        self._code = code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        self.url = f"http://{self._host}/{code[:4]}-{code[4:8]}-{code[8:]}"
        self._inbox = inbox
        self._pngs = PngMaker()
        self._painting = ThreadPoolExecutor(1, "phone pictures")
        self._guessers: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._loop = asyncio.new_event_loop()
        self._is_closing = asyncio.Event()
        self._thread = Thread(target=self._run, name="phone server", daemon=True)
        sys.setswitchinterval(0.001)  # the usual 5 ms is a third of a frame to wait for a thread
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._is_closing.set)
        self._thread.join()

    def _run(self) -> None:
        with self._painting, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._link,
            sock=self._socket,
            create_connection=_Connection,
            process_request=self._answer,
            server_header=None,
            compression=None,
            open_timeout=limits.TO_SAY_HELLO,
            ping_interval=limits.HEARTBEAT,
            ping_timeout=limits.TO_ANSWER_A_PING,
            close_timeout=0.5,
            max_size=limits.LARGEST_MESSAGE,
            logger=_LOG,
        )
        await self._is_closing.wait()
        server.close(code=FAREWELL, reason="removed")
        await asyncio.wait([asyncio.create_task(server.wait_closed())], timeout=0.2)
        for connection in list(server.all_connections):  # the game does not wait for a phone
            connection.transport.abort()
        await asyncio.sleep(0)

    async def _link(self, connection: ServerConnection) -> None:
        await SocketLink(connection, self._inbox, self._paint).run()

    async def _paint(self, number: int, picture: Picture) -> bytes:
        job = self._painting.submit(self._pngs.message, number, picture)
        return await asyncio.wrap_future(job)

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file or a refusal. None lets the request become a link."""
        headers, path = request.headers, request.path.partition("?")[0]
        origins, own = headers.get_all("Origin"), [f"http://{self._host}"]
        if headers.get_all("Host") != [self._host] or origins not in ([], own):
            return self._response(HTTPStatus.FORBIDDEN)
        if request.method != "GET":
            return self._response(HTTPStatus.METHOD_NOT_ALLOWED)
        if path in _FILES:
            return self._response(HTTPStatus.OK, _FILES[path])
        if not await self._has_the_code(connection, path):
            return self._response(HTTPStatus.NOT_FOUND)
        if "Upgrade" not in headers:
            return self._response(HTTPStatus.OK, _PAGE)
        return None if origins else self._response(HTTPStatus.FORBIDDEN)

    async def _has_the_code(self, connection: ServerConnection, path: str) -> bool:
        guess = path.strip("/").replace("-", "").lower()
        if path.endswith((".ico", ".png")):  # browsers ask for icons unbidden
            return False
        # One guess at a time from each address, so that asking side by side is no quicker.
        async with self._guessers.setdefault(getattr(connection, "peer", ""), asyncio.Lock()):
            if guess.isascii() and secrets.compare_digest(guess, self._code):
                return True
            await asyncio.sleep(limits.WRONG_GUESS)
        return False

    def _response(self, status: HTTPStatus, file: tuple[str, str] | None = None) -> Response:
        body = asset(f"phone/{file[0]}").read_bytes() if file else status.phrase.encode()
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src blob:;"
            f" connect-src ws://{self._host}; base-uri 'none'; form-action 'none';"
            " frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": f"{file[1] if file else 'text/plain'}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-store",
            "Connection": "close",
        }
        return Response(status.value, status.phrase, Headers(headers), body)


def _bind(address: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((address, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return socket.create_server((address, 0))
        raise
