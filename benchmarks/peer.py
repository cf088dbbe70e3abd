"""Runs one peer on a JSON list of abstracts, in the peers' own venv, and prints the seconds it spent on them."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path


def quantulum3() -> Callable[[str], object]:
    from quantulum3 import parser

    return lambda text: parser.parse(text)


def recognizers_text() -> Callable[[str], object]:
    from recognizers_number import NumberRecognizer
    from recognizers_text import Culture

    recognizer = NumberRecognizer(Culture.English)
    models = (recognizer.get_number_model(), recognizer.get_percentage_model())
    return lambda text: [model.parse(text) for model in models]


PEERS = {"quantulum3": quantulum3, "Recognizers-Text": recognizers_text}


def main(peer: str, sample: Path) -> None:
    parse, abstracts = PEERS[peer](), json.loads(sample.read_text(encoding="utf-8"))
    # Start-up would weigh on a sample more than on a corpus, so the peer isn't charged for it.
    parse("A warm-up of 5% in 3 ms.")
    start = time.perf_counter()
    for abstract in abstracts:
        parse(abstract)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
