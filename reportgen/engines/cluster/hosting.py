"""A cluster on this machine, hosted by a process of its own.

Workers import their parent's main module. With this one as their parent, a caller's script needs
no `__main__` guard and keeps its environment, and the cluster ends when the caller does.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from reportgen.errors import ReportgenError

_CONFIG = {
    # Stored partitions go to disk early, which leaves the memory to the one being worked on.
    "distributed.worker.memory.target": 0.25,
    "distributed.worker.memory.spill": 0.6,
    # Dask cannot spill this buffer, and its default is half of a small worker.
    "distributed.p2p.comm.buffer": "100 MiB",
    # By default every array goes back to the system when freed, which nearly doubles tallying.
    "distributed.nanny.pre-spawn-environ.MALLOC_TRIM_THRESHOLD_": 64 * 2**20,
    "distributed.nanny.pre-spawn-environ.MALLOC_MMAP_THRESHOLD_": 16 * 2**20,
    "distributed.worker.profile.enabled": False,
}


@contextmanager
def local_cluster(workers: int, worker_bytes: int) -> Iterator[str]:
    """The address of a new scheduler."""
    with tempfile.TemporaryDirectory(prefix="reportgen-", ignore_cleanup_errors=True) as folder:
        log = Path(folder, "log")
        command = [sys.executable, "-P", "-m", __name__, str(workers), str(worker_bytes), folder]
        with (
            log.open("wb") as errors,
            subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                text=True,
            ) as host,
        ):
            assert host.stdin and host.stdout
            if not (address := host.stdout.readline().strip()):
                cause = log.read_text(errors="replace").strip().rpartition("\n")[2]
                raise ReportgenError(f"The Dask cluster did not start: {cause}")
            try:
                yield address
            finally:
                # Closing the pipe would not be enough if the caller has forked meanwhile.
                with suppress(OSError):
                    os.write(host.stdin.fileno(), b"\n")


def _serve(workers: int, worker_bytes: int, folder: str) -> None:
    """Print the address, then run until standard input gives a line or closes."""
    import dask
    from distributed import LocalCluster

    dask.config.set(
        {**_CONFIG, "temporary-directory": dask.config.get("temporary-directory") or folder}
    )
    with LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        memory_limit=worker_bytes,
        host="127.0.0.1",
        dashboard_address=None,
        # A scheduler with no dashboard still serves HTTP, by default on the dashboard's port.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        print(cluster.scheduler_address, flush=True)
        sys.stdin.readline()


if __name__ == "__main__":
    _serve(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
