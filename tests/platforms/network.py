"""A laptop and a phone: two network namespaces that are joined to each other and nothing else."""

import os
import re
import shlex
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

LAPTOP, PHONE, PORT = "10.77.0.1", "10.77.0.2", 8642


def _ip(line, **options):
    return subprocess.run(["ip", *line.split()], check=True, text=True, **options)


def _wait_for_link(host):
    """The kernel may take a second to announce that it is up."""
    for _ in range(100):
        if "state UP" in _ip(f"-n {host} link show wifi", capture_output=True).stdout:
            return
        time.sleep(0.05)
    raise TimeoutError("The link did not come up.")


class Network:
    def __init__(self, laptop, phone):
        self.laptop, self.phone = laptop, phone

    def launcher(self, program, path):
        """Write a script at `path` that runs `program` on the phone."""
        path.write_text(f'#!/bin/sh\nexec ip netns exec {self.phone} {shlex.quote(program)} "$@"\n')
        path.chmod(0o755)
        return path

    @contextmanager
    def serving(self, db, *flags):
        """`serve --lan` on the laptop. Gives its link, and ends as in a crash."""
        command = [sys.executable, "-m", "amberlog.cli", "serve", "--lan", "--db", db, *flags]
        command = ["ip", "netns", "exec", self.laptop, *command]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                said = next(line for line in server.stdout if "Amberlog is at" in line)
                yield re.search(r"http\S+", said)[0]
            finally:
                server.kill()

    @contextmanager
    def cut(self):
        """The phone is off the Wi-Fi, and each request fails at once."""
        _ip(f"-n {self.phone} link set wifi down")
        try:
            yield
        finally:
            _ip(f"-n {self.phone} link set wifi up")
            _wait_for_link(self.phone)

    def stalled(self):
        """No packet reaches the laptop, and nothing says so."""
        return self._dropping(self.laptop, "")

    @contextmanager
    def leading_nowhere(self):
        """The laptop has no default route, as when it is the hotspot."""
        _ip(f"-n {self.laptop} route delete default")
        try:
            yield
        finally:
            _ip(f"-n {self.laptop} route add default via {PHONE}")

    def answers_lost(self):
        """Connections are made and requests arrive, but no packet with an answer gets back."""
        return self._dropping(self.phone, f"tcp sport {PORT} meta length > 80")

    @contextmanager
    def _dropping(self, host, which):
        chain = f"chain arriving {{ type filter hook input priority 0; {which} drop; }}"
        _ip(f"netns exec {host} nft -f -", input=f"table ip faults {{\n{chain}\n}}\n")
        try:
            yield
        finally:
            _ip(f"netns exec {host} nft delete table ip faults")


@contextmanager
def network():
    laptop, phone = (f"amberlog-{os.getpid()}-{name}" for name in ("laptop", "phone"))
    with ExitStack() as undo:
        for host in (laptop, phone):
            _ip(f"netns add {host}")
            undo.callback(_ip, f"netns delete {host}")
        _ip(f"-n {laptop} link add wifi type veth peer name wifi netns {phone}")
        for host, address in ((laptop, LAPTOP), (phone, PHONE)):
            # An IPv6 address would come a second or two after the link, and at any change of the
            # network Chromium drops the files that it is loading.
            _ip(f"-n {host} link set wifi addrgenmode none")
            _ip(f"-n {host} address add {address}/24 dev wifi")
            _ip(f"-n {host} link set wifi up")
            _ip(f"-n {host} link set lo up")
        _ip(f"-n {laptop} route add default via {PHONE}")  # As on a phone's hotspot.
        _wait_for_link(phone)
        yield Network(laptop, phone)
