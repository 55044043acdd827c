"""Importing one file, whatever its format: all of it, or nothing."""

import re
from pathlib import Path

from ....engine.text.english import listing
from ....engine.text.errors import BadInput, NotFound
from ...formats.amber import looks_like_amber
from ...formats.jsonl import looks_like_jsonl
from ...formats.kinds import check_readable, is_workbook
from ...formats.text import FileError, Undecided, read_head, read_text
from ...model.queries import Progress
from ...model.questions import flag_of_option
from ...model.transfers import ImportOptions, ImportReport, SheetHints
from ...store.changes import Changes, change
from ...store.store import Store
from ..journal import Journal
from .amber import import_amber
from .job import ImportJob
from .jsonl import import_jsonl
from .offers import ON_CONFLICT, SKIP_BAD

_OWN_FORMATS = {"amber": import_amber, "jsonl": import_jsonl}
_FOR_ANY_HISTORY = ("date_order", "decimal", "scoring", "skip_bad")
_JSON = re.compile(r'(?:\s*(?://|#).*\n)*\s*(?:\{|\[\s*[\[{"\]])')
# A browser's copy of XML begins with a remark of its own.
_XML = re.compile(r"\s*<[?!\w]|[^<]{,300}<plays\b")


def _format(path: Path) -> str:
    """The format of the file, told by its content."""
    if is_workbook(path):
        return "sheet"
    head = read_head(path)
    if looks_like_jsonl(head):
        return "jsonl"
    if looks_like_amber(head):
        return "amber"
    if not head.strip():
        raise FileError(path, None, "The file is empty.")
    check_readable(path, head)
    if _JSON.match(head):
        return "bgstats"
    return "bgg" if _XML.match(head) else "sheet"


def _check_sheet_flags(job: ImportJob) -> None:
    """In a file that is no sheet they have nothing to act on, and only an encoding could matter."""
    options, path = job.options, job.path
    if options.encoding and read_text(path, encoding=options.encoding) != read_text(path):
        raise BadInput("--encoding is for sheets. Save this file as UTF-8, and import it without.")
    for name in SheetHints.__struct_fields__:
        if name not in _FOR_ANY_HISTORY and getattr(options, name) not in (None, (), []):
            job.report.messages.append(
                f"{flag_of_option(name)} had nothing to act on in this file."
            )


def _import_foreign(job: ImportJob) -> None:
    """Each format's libraries are loaded only for a file that needs them."""
    from .foreign.history import import_history

    if job.report.format == "bgstats":
        from ...formats.bgstats.reading import read_bgstats

        history = read_bgstats(job.path, job.options.date_order)
    elif job.report.format == "bgg":
        from ...formats.bgg import read_bgg

        history = read_bgg(job.path, job.options.date_order)
    else:
        from ...formats.sheets.reading import read_sheet

        history = read_sheet(job.path, job.options, job.index)
    import_history(job, history)


def import_file(
    store: Store,
    path: Path,
    options: ImportOptions,
    progress: Progress = lambda done, total: None,
    *,
    remote: bool = False,
    journaled: bool = True,
) -> ImportReport:
    """Import `path`. Faults in it are in the report; only the archive's own are raised.

    A `remote` file came from another computer, and may not name a file on this one.
    Unless `journaled`, it neither counts as an import nor redoes one that was undone.
    """

    def plan(changes: Changes) -> ImportReport:
        job = ImportJob(path, options, changes, progress, remote)
        report = job.report
        if not journaled:
            job.journal, job.restoring = Journal(()), True
        try:
            report.format = _format(path)
            if report.format != "sheet":
                _check_sheet_flags(job)
            _OWN_FORMATS.get(report.format, _import_foreign)(job)
        except (BadInput, NotFound) as error:
            named = str(error).startswith(str(path))
            report.bad.append(str(error if named else FileError(path, None, error)))
            report.rejected = True
            report.question = error.question if isinstance(error, Undecided) else None
        if report.rejected or (report.bad and not options.skip_bad):
            has_sound = not report.rejected and (report.added or report.updated)
            return ImportReport(
                report.file,
                report.format,
                bad=report.bad,
                rejected=True,
                question=report.question,
                offers=[SKIP_BAD] if has_sound else [],
            )
        if journaled:
            job.finish()
        report.offers[:0] = [ON_CONFLICT] if report.conflicts else []
        report.messages[:0] = _about_players(job)
        return report

    return change(store, plan, keep=lambda report: not (options.dry_run or report.rejected))


def _about_players(job: ImportJob) -> list[str]:
    matched = [
        name if name == entry.name else f"{name} as {entry.name}"
        for name, entry in job.enrolment.matched.items()
    ]
    by_name = [f"Matched by name: {listing(matched)}."] if matched else []
    return [*job.enrolment.announcements(), *by_name]
