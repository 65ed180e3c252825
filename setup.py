"""What pyproject.toml can't say: resources/ installs as kaarten.resources, and search code is compiled."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

DIRECTIVES = {"language_level": 3, "boundscheck": False, "wraparound": False, "cdivision": True}


def search_extensions() -> list[Extension]:
    sources = [path for path in sorted(Path("kaarten/search").rglob("*.py")) if is_hot(path)]
    extensions = cythonize(
        [Extension(".".join(path.with_suffix("").parts), [path.as_posix()]) for path in sources],
        include_path=["."],
        build_dir="build/cython",
        compiler_directives=DIRECTIVES,
    )
    for extension in extensions:
        extension.optional = True  # with no compiler, the same source runs interpreted
    return list(extensions)


def is_hot(path: Path) -> bool:
    return path.name != "__init__.py" and "\nimport cython\n" in path.read_text(encoding="utf-8")


setup(
    packages=[*find_packages(include=["kaarten*"]), "kaarten.resources"],
    package_dir={"kaarten": "kaarten", "kaarten.resources": "resources"},
    package_data={"kaarten.resources": ["**/*"], "": ["*.pxd"]},
    ext_modules=search_extensions(),
)
