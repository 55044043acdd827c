"""Handing one command's DuckDB instance on to the next, since starting one is slow.

`serve` likewise keeps one for all its requests. An idle instance has no archive attached. That of
`query`, and that of a command in its own process, is still new each time.
"""

from amberlog.replays.store import file


def reuse_instances():
    idle, connect, attached = [], file.connect, file.ArchiveFile._attached

    def take():
        try:
            return idle.pop()
        except IndexError:
            return connect()

    def attached_then_idle(archive, write, path):
        try:
            yield from attached(archive, write, path)
        finally:
            if archive._sql is not None:
                idle.append(archive._sql)
                archive._sql = None

    file.connect, file.ArchiveFile._attached = take, attached_then_idle
