import hashlib
import hmac
from collections import Counter
from itertools import permutations

from app.engine.chance import SeededChance, _below, commitment

SEED = bytes(range(32))


def test_the_test_vector():
    assert SeededChance(SEED).shuffled(range(10), "example") == (5, 4, 6, 8, 0, 2, 1, 7, 3, 9)
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_a_shuffle_is_the_documented_algorithm():
    blocks = (hmac.new(SEED, b"deck:%d" % counter, hashlib.sha256) for counter in range(4))
    stream = b"".join(block.digest() for block in blocks)
    order = list(range(27))
    for word, last in enumerate(range(26, 0, -1)):
        pick = int.from_bytes(stream[4 * word : 4 * word + 4], "big") % (last + 1)
        order[last], order[pick] = order[pick], order[last]
    assert SeededChance(SEED).shuffled(range(27), "deck") == tuple(order)


def test_every_order_is_as_likely_as_any_other():
    counts = Counter(SeededChance(SEED).shuffled("abcd", f"try {n}") for n in range(12_000))
    chi_square = sum((counts[order] - 500) ** 2 / 500 for order in permutations("abcd"))
    # With 23 degrees of freedom, a fair shuffle stays under this 999 times in 1,000.
    assert chi_square < 49.7


def test_words_that_would_favour_small_numbers_are_passed_over():
    fair = 2**32 - 2**32 % 10
    assert _below(10, iter([fair - 1])) == 9
    assert _below(10, iter([fair, 2**32 - 1, 17])) == 7


def test_the_seed_and_the_label_both_matter():
    cases = [(SEED, "a"), (SEED, "b"), (bytes(32), "a")]
    assert len({SeededChance(seed).shuffled(range(27), label) for seed, label in cases}) == 3


def test_nothing_and_one_thing_shuffle_to_themselves():
    assert [SeededChance(SEED).shuffled(items, "a") for items in ("", "x")] == [(), ("x",)]
