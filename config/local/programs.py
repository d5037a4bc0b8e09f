"""The servers' programs, which come from conda-forge and need no root rights."""

import asyncio
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from config.home import cache_folder


@dataclass(frozen=True)
class Program:
    name: str
    title: str
    packages: tuple[str, ...]
    server: str = ""

    @property
    def prefix(self) -> Path:
        return cache_folder() / "programs" / self.name

    def executable(self, name: str) -> str:
        return str(self.prefix / "bin" / name)

    def is_installed(self) -> bool:
        return self._marker.exists() and self._marker.read_text() == self._signature

    def install(self) -> None:
        """A prefix cannot be moved, so it is filled in place and marked when it is whole."""
        shutil.rmtree(self.prefix, ignore_errors=True)
        downloads = self.prefix.with_suffix(".download")
        asyncio.run(self._install(downloads))
        self._marker.write_text(self._signature)
        shutil.rmtree(downloads)

    async def _install(self, downloads: Path) -> None:
        import rattler

        channel = os.environ.get("SKILLMEMORY_CONDA_CHANNEL") or "conda-forge"
        records = await rattler.solve(
            [channel],
            self.packages,
            gateway=rattler.Gateway(cache_dir=downloads / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, self.prefix, cache_dir=downloads, show_progress=os.isatty(2))

    @property
    def _marker(self) -> Path:
        return self.prefix / "installed"

    @property
    def _signature(self) -> str:
        return "\n".join([str(self.prefix.resolve()), *self.packages])


# A data folder can be read only by the major version of Postgres that made it.
POSTGRES = Program(
    "postgres-18", "Postgres and pgvector", ("postgresql 18.*", "pgvector 0.8.*"), "postgres"
)
VALKEY = Program("valkey-9", "Valkey, a build of Redis", ("valkey-server 9.*",), "valkey-server")
