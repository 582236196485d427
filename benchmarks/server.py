"""A server in a process of its own, on loopback. The hosting tests use it too."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self

CHECKOUT = Path(__file__).parent.parent
BAIZE = ("blackjack", "serve", "--port")


def environment(instance: Path, **settings: str) -> dict[str, str]:
    """This process's environment with only the settings given, so that no real data is touched."""
    rest = {name: value for name, value in os.environ.items() if not name.startswith("BLACKJACK_")}
    chosen = {"instance": str(instance), **settings}
    return rest | {f"BLACKJACK_{name.upper()}": value for name, value in chosen.items()}


class Server:
    def __init__(
        self,
        instance: Path,
        module: tuple[str, ...] = BAIZE,
        port: int = 0,
        checkout: Path = CHECKOUT,
        **settings: str,
    ) -> None:
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 - closed on exit
        self._port = 0
        self.process = subprocess.Popen(
            [sys.executable, "-m", *module, str(port)],
            cwd=checkout,
            env=environment(instance, **settings),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        with self.process, self._log:
            self.process.terminate()

    @property
    def port(self) -> int:
        """Waits until the server listens."""
        if not self._port:
            assert self.process.stdout
            if not (found := re.search(r":(\d+)", self.process.stdout.readline())):
                raise RuntimeError(f"The server did not start: {self.log()}")
            self._port = int(found[1])
        return self._port

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def cpu_seconds(self) -> float:
        """User and system time so far, of the server and of every process that it has started."""
        return _ticks(self.process.pid) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def _ticks(pid: int) -> int:
    """Linux adds a child's time to its parent's figures only when the child has ended."""
    ticks = 0
    with suppress(FileNotFoundError, ProcessLookupError):
        ticks = sum(
            map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15])
        )
    for thread in Path(f"/proc/{pid}/task").glob("*"):
        with suppress(FileNotFoundError, ProcessLookupError):
            ticks += sum(_ticks(int(child)) for child in (thread / "children").read_text().split())
    return ticks
