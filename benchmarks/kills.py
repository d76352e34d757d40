"""The long run of the tests' `kill -9`: `python -m benchmarks.kills [KILLS]`."""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.wire.hosted import hosted
from tests.wire.killing import kill_under_load

_FOR_EACH_DATABASE = 25
"""Each check reads the whole log, so a fresh database now and then keeps the run short."""


async def main(kills):
    random, tally, longest = Random(1), Counter(), 0
    while tally["kills"] < kills:
        with TemporaryDirectory() as folder:
            async with hosted(Path(folder), validate=False) as host:
                counts, wait = await kill_under_load(host, min(_FOR_EACH_DATABASE, kills - tally["kills"]), random)
        tally.update(counts)
        longest = max(longest, wait)
        print(f"{dict(tally)}; all shown at most {longest:.1f} s after the new process began", flush=True)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
