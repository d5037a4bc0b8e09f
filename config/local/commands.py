"""Run a management command, with as much of the product around it as it needs."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from difflib import get_close_matches

import django
from django.core import management

from config.home import create_data_folder
from config.local import downloads, instance
from config.local.messages import Refusal
from config.local.programs import POSTGRES
from config.local.servers import Servers, choose_servers

PROGRAM = "skillmemory"

ABOUT_THE_PROGRAM = {"help", "--help", "-h", "version", "--version"}
WITHOUT_SERVERS = {
    "check",
    "collectstatic",
    "compilemessages",
    "diffsettings",
    "findstatic",
    "makemessages",
    "read_cv",
    "sendtestemail",
    "startapp",
    "startproject",
}
ON_THE_DATABASE_AS_IT_IS = {
    "createcachetable",
    "dbshell",
    "inspectdb",
    "makemigrations",
    "migrate",
    "optimizemigration",
    "showmigrations",
    "sqlflush",
    "sqlmigrate",
    "sqlsequencereset",
    "squashmigrations",
}


def run_command(name: str, arguments: list[str]) -> None:
    home = create_data_folder()
    for variable, address in instance.running_addresses(home).items():
        os.environ[variable] = os.environ.get(variable) or address
    servers = choose_servers(home)
    django.setup()
    if name not in ABOUT_THE_PROGRAM:
        _check_usage(name, arguments)
    with _surroundings(name, servers):
        management.execute_from_command_line([PROGRAM, name, *arguments])


def _check_usage(name: str, arguments: list[str]) -> None:
    """Answer --help and refuse a mistake before anything is downloaded or started."""
    commands = management.get_commands()
    if name not in commands:
        guesses = get_close_matches(name, [*commands, "up"], n=1)
        hint = f"Did you mean {guesses[0]}?" if guesses else "The command help lists them."
        raise Refusal(f"There is no command {name}. {hint}")
    parser = management.load_command_class(commands[name], name).create_parser(PROGRAM, name)
    try:
        parser.parse_args(arguments)
    except management.CommandError as error:
        raise Refusal(f"{name}: {str(error).removeprefix('Error: ')}") from None


@contextmanager
def _surroundings(name: str, servers: Servers) -> Iterator[None]:
    if name in ABOUT_THE_PROGRAM | WITHOUT_SERVERS:
        yield
    elif name in ON_THE_DATABASE_AS_IT_IS:
        # For dbshell, on a machine with no psql of its own.
        os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(POSTGRES.prefix / "bin")])
        with servers.postgres.in_use():
            yield
    else:
        with servers.in_use():
            downloads.ensure_model()
            if name != "prepare":
                _prepare()
            yield


def _prepare() -> None:
    with redirect_stdout(sys.stderr):
        try:
            management.call_command("prepare")
        except management.CommandError as error:
            raise Refusal(str(error)) from None
