"""Run a management command, with as much of the product around it as it needs."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from difflib import get_close_matches

import django
from django.core import management

from config.home import create_data_folder
from config.local import downloads, instance
from config.local.messages import Refusal, say
from config.local.outside import OutsideRedis
from config.local.programs import POSTGRES
from config.local.servers import Server, Servers, choose_servers

PROGRAM = "skillmemory"

OF_THE_LAUNCHER = ("up", "backup", "restore", "doctor")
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
    servers = set_up()
    if name not in ABOUT_THE_PROGRAM:
        _check_usage(name, arguments)
    with _surroundings(name, servers):
        management.execute_from_command_line([PROGRAM, name, *arguments])


def set_up() -> Servers:
    """Load the product, and start nothing yet."""
    home = create_data_folder()
    instance.adopt_addresses(home)
    servers = choose_servers(home)
    django.setup()
    return servers


def _check_usage(name: str, arguments: list[str]) -> None:
    """Answer --help and refuse a mistake before anything is downloaded or started."""
    commands = management.get_commands()
    if name not in commands:
        guesses = get_close_matches(name, [*commands, *OF_THE_LAUNCHER], n=1)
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
        with servers.postgres.in_use(), _if_it_answers(servers.redis):
            downloads.ensure_model()
            if name != "prepare":
                _prepare()
            yield


@contextmanager
def _if_it_answers(redis: Server) -> Iterator[None]:
    """A command needs Redis only to hand work to the workers, who will find it anyway."""
    with ExitStack() as stack:
        try:
            stack.enter_context(redis.in_use())
        except Refusal as refusal:
            if not isinstance(redis, OutsideRedis):
                raise
            say(f"{refusal} Going on without it; background work will wait.")
        yield


def _prepare() -> None:
    with redirect_stdout(sys.stderr):
        try:
            management.call_command("prepare")
        except management.CommandError as error:
            raise Refusal(str(error)) from None
