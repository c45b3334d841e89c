"""Prints the median milliseconds that word-search-generator takes to make one puzzle."""

import json
import random
import statistics
import sys
import time
from pathlib import Path

from word_search_generator import WordSearch

CATEGORIES = Path(__file__).resolve().parent.parent / "crates/words/data/categories.json"
SIZE = 15
WORDS = 20
WARM_UP = 5


def milliseconds_for_one(pool: list[str]) -> float:
    words = ",".join(random.sample(pool, WORDS))
    start = time.perf_counter()
    # Level 3 allows all eight directions. The constructor places the words and fills the grid.
    puzzle = WordSearch(words, level=3, size=SIZE)
    elapsed = time.perf_counter() - start
    if not puzzle.placed_words:
        sys.exit("the generator placed no words")
    return elapsed * 1000


def main() -> None:
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal() or int(sys.argv[1]) == 0:
        sys.exit("usage: word-search.py COUNT")
    animals = json.loads(CATEGORIES.read_text(encoding="utf-8"))["animals"]
    # The library would split a phrase into separate words.
    pool = [word for word in animals if word.isalpha() and len(word) <= SIZE]
    # The library draws from the global generator, so this seeds it too.
    random.seed(1)
    times = [milliseconds_for_one(pool) for _ in range(WARM_UP + int(sys.argv[1]))]
    print(f"{statistics.median(times[WARM_UP:]):.3f}")


if __name__ == "__main__":
    main()
