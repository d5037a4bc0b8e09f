"""The entry point behind `skillmemory`, `./run` and `manage.py`."""

import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import NoReturn

from config import home
from config.local import processes
from config.local.commands import OF_THE_LAUNCHER, PROGRAM, run_command
from config.local.messages import Refusal, say
from config.local.up import DEFAULT_PORT, up

_WHOLE_SUITE = ("--numprocesses=logical", "--maxprocesses=4", "--dist=loadgroup")


def main() -> None:
    try:
        os.environ.update(home.folder_variables())
        _dispatch(sys.argv[1:])
    except Refusal as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        if error.filename is None:
            raise
        sys.exit(f"Cannot use {error.filename}: {error.strerror}.")
    except KeyboardInterrupt:
        say("Interrupted.")
        sys.exit(128 + signal.SIGINT)


def _dispatch(arguments: list[str]) -> None:
    match arguments:
        case ["up", *options]:
            _up(options)
        case ["backup", *options]:
            _backup(options)
        case ["restore", *options]:
            _restore(options)
        case ["doctor", *options]:
            _doctor(options)
        case ["help", name] if name in OF_THE_LAUNCHER:
            _dispatch([name, "--help"])
        case ["test", *options]:
            _test(options)
        case [] | ["help" | "--help" | "-h"]:
            print(f"Type '{PROGRAM} up [--port N]' to start Skill Memory.")
            print("Look after it with backup [FILE], restore FILE and doctor.")
            run_command("help", [])
        case [name, *options]:
            run_command(name, options)


def _up(options: list[str]) -> None:
    parser = _Parser("up", "Start everything, until Ctrl-C.")
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, help="default: %(default)s")
    up(parser.parse_args(options).port)


# These import their modules when they run, so that `up` does not hold them in memory.


def _backup(options: list[str]) -> None:
    from config.backups.commands import backup

    parser = _Parser("backup", "Write everything to one file, and print its path.")
    parser.add_argument(
        "file", nargs="?", default=".", help="a file, a folder (default: this one), or - for stdout"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace a file of that name")
    backup(**vars(parser.parse_args(options)))


def _restore(options: list[str]) -> None:
    from config.backups.commands import check, restore

    parser = _Parser("restore", "Restore a backup into an installation that has no accounts.")
    parser.add_argument("file", help="a backup, or - for stdin")
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--replace", action="store_true", help="delete the accounts that are here")
    modes.add_argument("--check", action="store_true", help="only say whether the file is whole")
    chosen = parser.parse_args(options)
    if chosen.check:
        check(chosen.file)
    else:
        restore(chosen.file, replace=chosen.replace)


def _doctor(options: list[str]) -> NoReturn:
    from config.doctor.examination import doctor

    _Parser("doctor", "Say what is wrong and how to fix it. It changes nothing.").parse_args(
        options
    )
    sys.exit(doctor())


def _test(options: list[str]) -> NoReturn:
    if not (processes.SOURCE_ROOT / "manage.py").exists():
        raise Refusal("The tests are not installed. Use ./run test in a checkout.")
    os.chdir(processes.SOURCE_ROOT)
    os.execv(sys.executable, processes.python("pytest", *options or _WHOLE_SUITE))


class _Parser(ArgumentParser):
    def __init__(self, name: str, description: str) -> None:
        super().__init__(f"{PROGRAM} {name}", description=description)
        self._name = name

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{self._name}: {message}")


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise ArgumentTypeError("must be a number from 1 to 65535")
    return int(text)
