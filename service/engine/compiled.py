"""Whether the searches were compiled. Each is plain Python, and the .pxd file beside it gives Cython its C types."""

from importlib.machinery import ExtensionFileLoader, PathFinder
from pathlib import Path

_search = PathFinder.find_spec("search", [str(Path(__file__).parent / "play" / "search")])
COMPILED = _search is not None and isinstance(_search.loader, ExtensionFileLoader)
