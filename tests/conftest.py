import logging

import pytest

from tests.simulator import simulated


@pytest.fixture
async def table(tmp_path, caplog, request):
    async with simulated(tmp_path) as simulation:
        yield simulation
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_error")), errors
