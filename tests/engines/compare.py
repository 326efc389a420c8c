"""Compares what `sweeplab check` says of each log with logs/truth.json."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

LOGS = Path(__file__).parent / "logs"
# A sinking box is wrong in the frame that takes it in, a few before that is deep enough to see.
LEAD = 6


def stretches(frames: list[int]) -> Iterator[range]:
    """The runs of consecutive frames."""
    listed = set(frames)
    for first in frames:
        if first - 1 not in listed:
            last = first
            while last + 1 in listed:
                last += 1
            yield range(first, last + 1)


def missed(truth: dict, report: dict) -> list[range]:
    """The runs of frames that look wrong, and in which no fault is found."""
    wrong = {fault["frame"] for fault in report["faults"]}
    return [run for run in stretches(truth["visible_frames"]) if wrong.isdisjoint(range(run.start - LEAD, run.stop + 1))]


def complaints(truth: dict, report: dict) -> Iterator[str]:
    wrong = {fault["frame"] for fault in report["faults"]}
    if truth["log_mistake"] != bool(report["log_problem"]):
        yield f"log_problem is {report['log_problem']}"
    if truth["sound"] and wrong:
        yield f"a sound game is accused in frames {sorted(wrong)[:5]}"
    first = truth.get("first")
    if first is not None and wrong.isdisjoint(range(first - LEAD, first + 1)):
        yield f"the first fault, at frame {first}, is not found by then"
    # On slopes, a later fault can end where some sound game would, so only the first is required.
    if first is None:
        for stretch in missed(truth, report):
            yield f"the fault at frame {stretch.start} is not found"
    for cause in set(report["causes"]) - {*truth["causes"], *truth.get("notes", ())}:
        yield f"{cause} is named, and is not a cause"


def main(sweeplab: str) -> int:
    games = json.loads((LOGS / "truth.json").read_text())
    failed = named = planted = runs = missed_runs = 0
    for name, truth in games.items():
        run = subprocess.run([sweeplab, "check", "--json", LOGS / f"{name}.jsonl"], capture_output=True, text=True)
        report = json.loads(run.stdout)
        found = list(complaints(truth, report))
        for complaint in found:
            print(f"{name}: {complaint}")
        failed += bool(found)
        runs += len(list(stretches(truth["visible_frames"])))
        missed_runs += len(missed(truth, report))
        planted += len(truth["causes"])
        named += len(set(truth["causes"]) & set(report["causes"]))
    print(f"{len(games) - failed} of {len(games)} games are judged rightly, and {named} of {planted} causes are named")
    print(f"{runs - missed_runs} of {runs} runs of wrong frames are found")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
