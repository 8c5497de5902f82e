"""The `connect4` command."""

import errno
import io
import os
import sys

INTERRUPTED = 130


def main(arguments: "list[str] | None" = None) -> int:
    """Run the command. Imports happen inside it, so that an early Ctrl+C gives no traceback."""
    try:
        _prepare_streams()
        try:
            from connect4.cli import parser

            return parser.run(arguments)
        finally:
            sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            print(f"connect4: {error.filename or 'error'}: {error.strerror}", file=sys.stderr)
        _discard_output()
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _is_closed_pipe(error: OSError) -> bool:
    """Return whether the output's reader has gone, as with `| head`. Windows calls that EINVAL."""
    is_windows_form = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_windows_form


def _prepare_streams() -> None:
    """Replace any stream that the shell has closed, as `<&-` does, with the null device."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115, PTH123
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has "±"


def _discard_output() -> None:
    """Drop output that cannot be written, or Python would try again at exit and complain."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
