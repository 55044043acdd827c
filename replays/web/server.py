"""Listening: on this computer alone, or on its network."""

import errno
import os
import socket
from ipaddress import ip_address

import uvicorn

from ...engine.text.errors import BadInput
from ..service.looking import Store
from .access.keys import Keys, kept_keys, key_file
from .app import create_app
from .reviewing.analyses import Analyses

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# Reserved for documentation, so it is no real host, and is reached by the default route.
_BEYOND = ("192.0.2.1", 9)
# The networks of containers and virtual machines, which no phone is on.
_VIRTUAL = ("docker", "br-", "virbr", "vboxnet", "vmnet", "Hyper-V", "VirtualBox", "VMware")


def lan_address() -> str:
    """This computer's address on its network. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_BEYOND)
        except OSError:
            return _address_without_a_route()
        return str(probe.getsockname()[0])


def _address_without_a_route() -> str:
    """A network may lead nowhere, as when this computer is the hotspot."""
    import ifaddr

    found = [
        ip_address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.startswith(_VIRTUAL)
        for each in adapter.ips
        if isinstance(each.ip, str)  # One of IPv6 is a tuple.
    ]
    for address in found:
        if not (address.is_loopback or address.is_link_local):
            return str(address)
    raise BadInput(
        "This computer is on no network. Join the Wi-Fi or a phone's hotspot, or leave out --lan."
    )


def _listen(address: str, port: int) -> socket.socket:
    # Only if the protocol is named does asyncio turn off Nagle's delay, of 40 ms an answer.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows this would let two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            why = "is in use, perhaps by another `amberlog serve`"
        else:
            why = f"cannot be used ({error.strerror})"
        raise BadInput(f"Port {port} {why}. Choose another with --port.") from None
    return listener


class _Uvicorn(uvicorn.Server):
    """After a SIGTERM, uvicorn ends the process without returning, so workers are stopped here."""

    def __init__(self, config: uvicorn.Config, analyses: Analyses) -> None:
        super().__init__(config)
        self._analyses = analyses

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().shutdown(sockets)
        finally:
            self._analyses.stop()


class Server:
    """It listens from the moment it is made. With `address`, it uses that one and no other.

    With `keep_links` its links are those of the last such server, unless it is to `reset_links`.
    """

    def __init__(
        self,
        store: Store,
        port: int = 0,
        lan: bool = False,
        address: str | None = None,
        *,
        keep_links: bool = False,
        reset_links: bool = False,
    ) -> None:
        shown = address or (lan_address() if lan else LOOPBACK)
        self._listener = _listen(address or (EVERYWHERE if lan else LOOPBACK), port)
        self.origin = f"http://{shown}:{self._listener.getsockname()[1]}"
        # Only once the port is ours, for a server that still runs would honour the old keys.
        try:
            kept = keep_links or reset_links
            keys = kept_keys(key_file(store.path), reset_links) if kept else Keys()
        except BadInput:
            self._listener.close()
            raise
        self.guest_link = f"{self.origin}/k/{keys.guest}/"
        self.link = f"{self.origin}/k/{keys.host}/" if lan else f"{self.origin}/"
        analyses = Analyses()
        config = uvicorn.Config(
            create_app(store, keys, self.origin, lan, analyses),
            log_level="error",
            access_log=False,  # It would print the keys.
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        self._server = _Uvicorn(config, analyses)

    def run(self) -> None:
        """Serve until `stop` or a signal."""
        with self._listener:
            self._server.run([self._listener])

    def stop(self) -> None:
        self._server.should_exit = True
