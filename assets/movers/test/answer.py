"""Answers `sweeplab check --task game` with the mover, and logs each frame to the file named."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
from mover import Solid, log_frame, move

with open(sys.argv[1], "w") as log:
    for line in sys.stdin:
        scene = json.loads(line)
        a, *solids = [
            list(box.values()) if list(box) == list("xywh") else Solid(**box)
            for box in [scene["a"], *scene["obstacles"]]
        ]
        x, y, contacts = move(a, *scene["move"], solids)
        log_frame(log, a, *scene["move"], solids, (x, y))
        print(json.dumps({"end": [x, y], "contacts": [[solid, *normal] for solid, normal in contacts]}))
