"""The private Redis, which is Valkey. It saves nothing, because Postgres holds all the work."""

from typing import TextIO
from urllib.parse import quote

import redis

from config.local.private import PrivateServer
from config.local.programs import VALKEY

SOCKET = "redis.sock"


class PrivateRedis(PrivateServer):
    name = "Redis"
    program = VALKEY

    @property
    def url(self) -> str:
        return f"unix://{quote(str(self.socket_folder / SOCKET))}"

    def answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url, socket_timeout=2) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False

    def command(self) -> list[str]:
        options = ["--port", "0", "--unixsocket", SOCKET, "--save", "", "--loglevel", "warning"]
        return [VALKEY.executable("valkey-server"), *options]

    def set_up_folder(self, running_lock: TextIO) -> None:
        self.folder.mkdir(mode=0o700, exist_ok=True)
