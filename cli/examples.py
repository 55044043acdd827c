"""The examples under each command's `--help`. A test runs them all, in this order."""

import click

EXAMPLES = {
    "new": ("new Hearts Ana Ben Cy Dee --name friday", "new parts Ana Ben --name dig"),
    "record": ("record friday tally 4 13 0 9", 'record dig "chisel a2-a3; chisel b2-b3; end"'),
    "undo": ("undo dig", "undo dig --to 1"),
    "redo": ("redo dig",),
    "note": ('note friday "Ben took the queen again"',),
    "amend": ("amend dig 2 chisel a3-a4", "amend friday --set Location=Home"),
    "revert": ("log dig --all", "revert dig 4"),
    "again": ("again friday",),
    "fork": ("fork dig --at 1",),
    "try": ('try dig "chisel b2-b3; end" --at 1',),
    "score": ("score Azul Ana=71 Ben=64", "score Pandemic Ana Ben --set Scoring=coop --lost"),
    "abandon": ("abandon friday",),
    "discard": ("discard friday",),
    "restore": ("restore friday",),
    "show": ("show friday", "show dig --at 1"),
    "moves": ("moves dig",),
    "log": ("log friday",),
    "replay": ("replay dig", "replay dig --html dig.html"),
    "serve": ("serve --lan",),
    "list": ("list --player Ana --limit 10",),
    "stats": ("stats wins --title Azul", "stats year", "stats shelf --players 2"),
    "analyse": ("analyse dig",),
    "query": ('query "SELECT player, avg(score) FROM results GROUP BY player"',),
    "players": ("players", "players show Ana"),
    "players list": ("players list --csv",),
    "players show": ("players show Ana --title Azul",),
    "players rename": ("players rename Cy Cyrus",),
    "players alias": ("players alias Ben Benny",),
    "players merge": ("score Go Anna=1 Ben=0", "players merge Anna Ana"),
    "players unmerge": ("players unmerge Anna",),
    "titles": ("titles", "titles show Azul"),
    "titles list": ("titles list --csv",),
    "titles show": ("titles show Azul --players 2",),
    "titles rename": ("titles rename Go Baduk",),
    "titles alias": ("titles alias Baduk Weiqi",),
    "titles merge": ("score Asul Ana=60 Ben=55", "titles merge Asul Azul"),
    "titles unmerge": ("titles unmerge Asul",),
    "titles set": ("titles set Baduk Scoring=low --dry-run",),
    "scorecards": ("scorecards", "scorecards show Wizard"),
    "scorecards list": ("scorecards list --csv",),
    "scorecards show": ("scorecards show Hearts",),
    "scorecards add": ("scorecards add rummy.toml",),
    "scorecards remove": ("scorecards remove Rummy",),
    "simulate": ("simulate parts --games 20 --players 3",),
    "site": ('site our-games --heading "Friday nights"',),
    "import": ("import BGStatsExport.json", "import scores.csv --title Wingspan --dry-run"),
    "imports": ("imports",),
    "imports undo": ("imports undo last",),
    "export": ("export friday -o friday.amber", "export --all -o all.jsonl"),
    "validate": ("validate", "validate friday.amber"),
    "backup": ("backup copy.duckdb",),
    "backups": ("backups",),
    "backups list": ("backups list",),
    "backups off": ("backups off",),
    "backups on": ("backups on",),
    "backups restore": ("backups restore copy.duckdb",),
    "rebuild": ("rebuild",),
    "demo": ("demo --keep tour",),
}


def with_examples(command: click.Command, path: str) -> click.Command:
    """`command`, which is called by `path`, with examples for it and for those below it."""
    lines = [f"  amberlog {example}" for example in EXAMPLES.get(path, ())]
    # After a backspace, click leaves a paragraph's lines as they are.
    command.epilog = "\n".join(("\b", "For example:", *lines)) if lines else None
    for name, below in getattr(command, "commands", {}).items():
        with_examples(below, f"{path} {name}")
    return command
