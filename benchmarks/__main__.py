import os
import platform
import sys
from importlib.metadata import version

from benchmarks import (
    catalogue,
    counting,
    crowding,
    growth,
    heavy,
    mana,
    memory,
    mulligans,
    play,
    serving,
    storage,
    tuning,
)

PARTS = {
    module.__name__.split(".")[1]: module
    for module in (
        counting,
        mulligans,
        heavy,
        mana,
        tuning,
        play,
        serving,
        crowding,
        storage,
        catalogue,
        growth,
        memory,
    )
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. The parts are: {', '.join(PARTS)}.")
peers = ", ".join(f"{name} {version(name)}" for name in ("icepool", "scipy", "numpy"))
print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}; {peers}")
for name in sys.argv[1:] or PARTS:
    print(f"\n## {name}: {PARTS[name].__doc__}\n", flush=True)
    PARTS[name].run()
