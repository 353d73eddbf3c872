import grpc
import pytest

import hansa
from hansa import v1


@pytest.fixture(scope="session")
def stub(server):
    with grpc.insecure_channel(server.grpc) as channel:
        yield v1.HansaServiceStub(channel)


@pytest.fixture(params=["grpc", "http"])
def protocol(request):
    """The name of one of a server's two addresses."""
    return request.param


@pytest.fixture
def client(server, protocol):
    with hansa.Client(getattr(server, protocol)) as connected:
        yield connected
