"""The entry point behind `skillmemory`, `./run` and `manage.py`."""

import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import NoReturn

from config import home
from config.local import processes
from config.local.commands import PROGRAM, run_command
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
            up(_UpParser().parse_args(options).port)
        case ["help", "up"]:
            _UpParser().print_help()
        case ["test", *options]:
            _test(options)
        case [] | ["help" | "--help" | "-h"]:
            print(f"Type '{PROGRAM} up [--port N]' to start Skill Memory.")
            run_command("help", [])
        case [name, *options]:
            run_command(name, options)


def _test(options: list[str]) -> NoReturn:
    if not (processes.SOURCE_ROOT / "manage.py").exists():
        raise Refusal("The tests are not installed. Use ./run test in a checkout.")
    os.chdir(processes.SOURCE_ROOT)
    os.execv(sys.executable, processes.python("pytest", *options or _WHOLE_SUITE))


class _UpParser(ArgumentParser):
    def __init__(self) -> None:
        super().__init__(f"{PROGRAM} up", description="Start everything, until Ctrl-C.")
        self.add_argument("--port", type=_port, default=DEFAULT_PORT, help="default: %(default)s")

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"up: {message}")


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise ArgumentTypeError("must be a number from 1 to 65535")
    return int(text)
