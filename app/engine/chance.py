"""Shuffles that follow from a match's seed and come out the same in every release."""

import hashlib
import hmac
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Protocol, TypeVar

T = TypeVar("T")

SEED_BYTES = 32
_WORDS = 1 << 32


class Chance(Protocol):
    """The only source of luck that the rules have."""

    def shuffled(self, items: Sequence[T], label: str) -> tuple[T, ...]:
        """`items` in a random order. No two shuffles of a match share a `label`."""


@dataclass(frozen=True, slots=True)
class SeededChance:
    """Fisher–Yates over a stream of HMAC-SHA-256(seed, label and counter)."""

    seed: bytes = field(repr=False)

    def shuffled(self, items: Sequence[T], label: str) -> tuple[T, ...]:
        order = list(items)
        words = self._words(label)
        for last in range(len(order) - 1, 0, -1):
            pick = _below(last + 1, words)
            order[last], order[pick] = order[pick], order[last]
        return tuple(order)

    def _words(self, label: str) -> Iterator[int]:
        for counter in count():
            block = hmac.digest(self.seed, f"{label}:{counter}".encode(), "sha256")
            yield from struct.unpack(">8I", block)


@dataclass(frozen=True, slots=True)
class ImaginedChance:
    """The luck in a bot's guesses about the future. It has nothing to do with a match's seed."""

    rng: Random

    def shuffled(self, items: Sequence[T], label: str) -> tuple[T, ...]:
        order = list(items)
        self.rng.shuffle(order)
        return tuple(order)


def _below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of `bound` would favour the small remainders.
    fair = _WORDS - _WORDS % bound
    while (word := next(words)) >= fair:
        pass
    return word % bound


def commitment(seed: bytes) -> str:
    """What players are shown of the seed before the match is over."""
    return hashlib.sha256(seed).hexdigest()
