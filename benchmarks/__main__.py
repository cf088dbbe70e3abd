import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import click

from benchmarks.peer import PEERS
from benchmarks.processes import Cost, measure, typical

HERE = Path(__file__).parent
WORK = HERE / ".work"
PAPERCLAIMS = Path(sys.executable).with_name("paperclaims")


@click.command()
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option("--rounds", default=5, show_default=True, type=click.IntRange(1), help="Runs of each short case.")
@click.option("--peers/--no-peers", default=True, help="Time the peers, installed in a venv of their own.")
@click.option("--scaled/--no-scaled", default=True, help="Time ten times the corpus.")
def main(corpus: Path, rounds: int, peers: bool, scaled: bool) -> None:
    """Time paperclaims on CORPUS, which is any input that `paperclaims run` takes."""
    WORK.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        work = Path(folder)
        # This first run also warms the disk cache for all that follow.
        run(corpus, work / "first")
        sizes = json.loads(measure(sys.executable, HERE / "corpora.py", corpus, work / "first" / "latest", work).output)
        costs = time_rounds(corpus, work, rounds)
        if scaled:
            costs["scaled"] = run(work / "scaled.parquet", work / "scaled")
        rates = {peer: sizes["sample"] / time_peer(peer, work / "sample.json") for peer in PEERS if peers}
    click.echo(report(costs, rates, sizes["abstracts"], sizes["scale"]))


def run(corpus: Path, out: Path) -> Cost:
    return measure(PAPERCLAIMS, "run", corpus, "--out", out)


def time_rounds(corpus: Path, work: Path, rounds: int) -> dict[str, Cost]:
    """The cases take turns, so that a noisy moment doesn't fall on one of them alone."""
    costs = defaultdict(list)
    for _ in range(rounds):
        out = work / "round"
        out.mkdir()
        costs["floor"].append(measure(sys.executable, HERE / "floor.py", work / "corpus.parquet", out / "floor"))
        costs["cold"].append(run(corpus, out / "corpus"))
        costs["unchanged"].append(run(corpus, out / "corpus"))
        costs["one abstract"].append(run(work / "one.parquet", out / "one"))
        costs["start-up"].append(run(work / "one.parquet", out / "one"))
        shutil.rmtree(out)
    return {case: typical(runs) for case, runs in costs.items()}


def time_peer(peer: str, sample: Path) -> float:
    venv = WORK / "peers"
    python, ready = venv / "bin" / "python", venv / ".ready"
    if not ready.exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "-r", HERE / "peers.txt"], check=True)
        ready.touch()
    return float(measure(python, "-W", "ignore", HERE / "peer.py", peer, sample).output.split()[-1])


def report(costs: dict[str, Cost], peer_rates: dict[str, float], abstracts: int, scale: int) -> str:
    cold, start_up = costs["cold"].seconds, costs["start-up"].seconds
    lines = [
        f"{abstracts:,} abstracts; {os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}",
        "",
        "| case | seconds | CPU seconds | peak MiB |",
        "| --- | ---: | ---: | ---: |",
        *(f"| {case} | {c.seconds:.2f} | {c.cpu_seconds:.2f} | {c.peak_mib:,.0f} |" for case, c in costs.items()),
        "",
        f"cold / floor: {cold / costs['floor'].seconds:.2f}",
        f"unchanged / cold, start-up aside: {(costs['unchanged'].seconds - start_up) / (cold - start_up):.2f}",
    ]
    if "scaled" in costs:
        lines.append(f"{scale} times the input / cold: {costs['scaled'].seconds / cold:.2f}")
    lines.append(f"paperclaims: {abstracts / cold:,.0f} abstracts/s")
    for peer, rate in peer_rates.items():
        lines.append(f"{peer}: {rate:,.0f} abstracts/s; paperclaims is {abstracts / cold / rate:,.0f} times as fast")
    return "\n".join(lines)


if __name__ == "__main__":
    main()
