"""Joining a scheduler, and making sure that its cluster runs this very reportgen."""

import logging
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import PackageNotFoundError, version

import dask
from distributed import Client
from distributed.utils import silence_logging_cmgr

from reportgen.engines.cluster.hosting import local_cluster
from reportgen.engines.cluster.running import PATIENCE_SECONDS, Runner
from reportgen.engines.cluster.tuning import local_workers
from reportgen.engines.engine import ReportStep
from reportgen.errors import InputError, ReportgenError

_DISTRIBUTION = "ml-reportgen"
# Plans hold their samples, and belong in the graph, from where a lost worker's copy is restored.
_CONFIG = {"distributed.admin.large-graph-warning-threshold": "1 GB"}


@contextmanager
def connect(address: str | None, report_step: ReportStep) -> Iterator[Runner]:
    """With no address, to a cluster started for the purpose."""
    with ExitStack() as stack:
        stack.enter_context(dask.config.set(_CONFIG))
        stack.enter_context(silence_logging_cmgr(logging.CRITICAL))
        report_step("Connecting to Dask" if address else "Starting Dask", 0, 1)
        address = address or stack.enter_context(local_cluster(*local_workers()))
        shown = re.sub(r"[^/]*@", "", address)
        client = _client(address, shown)
        stack.callback(_close, client)
        runner = Runner(client, shown, report_step)
        _check_versions(runner)
        yield runner


def _client(address: str, shown: str) -> Client:
    try:
        return Client(address, set_as_default=False, timeout=PATIENCE_SECONDS)
    except (ValueError, TypeError):
        raise InputError(
            f"`engine`: {shown!r} is not the address of a Dask scheduler. Give one such as "
            "tcp://scheduler:8786; a tls:// one needs certificates in Dask's configuration."
        ) from None
    except (OSError, RuntimeError):
        raise ReportgenError(
            f"No Dask scheduler answers at {shown}. Start it, correct the address in `engine`, or "
            "use `engine: dask` for a cluster on this machine."
        ) from None


def _close(client: Client) -> None:
    """A scheduler that is gone cannot say goodbye, which must not hide the run's own outcome."""
    with suppress(OSError):
        client.close(timeout=PATIENCE_SECONDS)


def _check_versions(runner: Runner) -> None:
    """The function sent is the standard library's, which runs where ours would not load."""
    client, own = runner.client, version(_DISTRIBUTION)
    with runner.explaining_failures():
        found = client.run(version, _DISTRIBUTION, on_error="return")
        found = {f"the worker at {address}": answer for address, answer in found.items()}
        try:
            found["the scheduler"] = client.run_on_scheduler(version, _DISTRIBUTION)
        except PackageNotFoundError as error:
            found["the scheduler"] = error
    for place, answer in found.items():
        # A worker that has just gone answers with an OSError, and is no cause to stop.
        if answer != own and not isinstance(answer, OSError):
            has = f"has version {answer}" if isinstance(answer, str) else "does not have it"
            raise ReportgenError(
                f"This is reportgen {own}, and {place} {has}. Install "
                f"{_DISTRIBUTION}[dask]=={own} on the scheduler and on every worker."
            )
