"""Prints each check's outcome, and counts them."""

import textwrap
import time
from collections.abc import Iterator
from contextlib import contextmanager

from installers.workshop import Failure


class Report:
    def __init__(self) -> None:
        self.passed = self.failed = 0

    @contextmanager
    def part(self, name: str) -> Iterator[None]:
        """A failure outside a check ends the part."""
        print(f"== {name}", flush=True)
        start = time.monotonic()
        try:
            yield
        except Failure as failure:
            self._fail(f"the rest of {name}", failure)
        print(f"== {name} took {time.monotonic() - start:.0f} s", flush=True)

    @contextmanager
    def check(self, claim: str) -> Iterator[None]:
        try:
            yield
        except Failure as failure:
            self._fail(claim, failure)
        else:
            self.passed += 1
            print(f"ok      {claim}", flush=True)

    def _fail(self, claim: str, failure: Failure) -> None:
        self.failed += 1
        print(f"FAILED  {claim}\n{textwrap.indent(str(failure), ' ' * 8)}", flush=True)


def expect(condition: object, otherwise: object) -> None:
    if not condition:
        raise Failure(str(otherwise))
