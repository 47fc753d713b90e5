"""Which form of a text goes with a number, by the `Plural-Forms` of a gettext file."""

import gettext
import re
from collections.abc import Callable
from functools import lru_cache

HEADER = re.compile(r"\s*nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?\s*")
ENGLISH = "nplurals=2; plural=(n != 1);"
TRIED = [*range(202), 1000, 1_000_000]


def read_rule(header: str) -> tuple[int, str]:
    """How many forms there are, and the formula. Raises ValueError, which says what is wrong with it."""
    if not (found := HEADER.fullmatch(header)):
        raise ValueError("it should give `nplurals`, from 1 to 6, and then `plural`")
    forms, rule = int(found[1]), found[2].strip()
    for n in TRIED:
        try:
            form = _formula(rule)(n)
        except (ValueError, SyntaxError, RecursionError):
            raise ValueError("`plural` is not a formula in `n`") from None
        except ZeroDivisionError:
            raise ValueError(f"for n = {n} it divides by zero") from None
        if not 0 <= form < forms:
            raise ValueError(f"for n = {n} it picks form {form}, and `nplurals` allows 0 to {forms - 1}")
    return forms, rule


def form_for(rule: str, n: int) -> int:
    try:
        return _formula(rule)(n)
    except ZeroDivisionError:
        return 0


@lru_cache(maxsize=64)
def _formula(rule: str) -> Callable[[int], int]:
    """The standard library's parser takes only `n`, whole numbers and C's operators."""
    return gettext.c2py(rule)
