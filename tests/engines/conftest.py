import os

import pytest
from distributed import Client

from reportgen.engines.cluster.hosting import local_cluster
from tests.engines.s3 import s3_server


@pytest.fixture(scope="package")
def s3():
    with s3_server() as store:
        yield store


@pytest.fixture(scope="package")
def address(s3):
    """Of one cluster for all the tests. Its workers find the S3 server in their environment."""
    assert os.environ["AWS_ENDPOINT_URL"].startswith("http://127.0.0.1:")
    with local_cluster(workers=2, worker_bytes=2 * 10**9) as scheduler:
        yield scheduler


@pytest.fixture
def client(address):
    with Client(address, set_as_default=False) as own:
        own.wait_for_workers(2, timeout=120)
        yield own
