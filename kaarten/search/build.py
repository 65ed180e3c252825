"""Whether the search code that runs is compiled."""

import pkgutil
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec

from kaarten import search


def is_compiled() -> bool:
    modules = pkgutil.walk_packages(search.__path__, f"{search.__name__}.")
    specs = (find_spec(module.name) for module in modules)
    return any(spec and str(spec.origin).endswith(tuple(EXTENSION_SUFFIXES)) for spec in specs)
