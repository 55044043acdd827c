"""`serve`: the recorder and the archive in a browser."""

import click

from .options import db_option, open_store
from .output import say


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    help="The port to listen on; 0 takes any that is free.",
)
@click.option("--lan", is_flag=True, help="Let phones on this network in, by a secret link.")
@db_option
def serve(port: int, lan: bool) -> None:
    """Record and browse games in a browser, or on a phone.

    Only this computer can connect, unless --lan is given. Other commands keep working meanwhile.
    """
    from ..replays.web.server import Server

    server = Server(open_store(), port, lan)
    say(f"Amberlog is at {server.link}", "Press Ctrl+C to stop.")
    server.run()
