"""The game as one file: its size, and its search beside the program's on the same positions."""

import json
from pathlib import Path

from measure import Bench


def run(bench: Bench) -> None:
    page = bench.scratch / "underboss.html"
    page.write_text(bench.output(bench.program, "page"))
    size = page.stat().st_size
    bench.report("bytes", f"{size:,}", "under 1.5 MB", size < 1_500_000)
    script = Path(__file__).parents[1] / "page_search.js"
    found = json.loads(bench.output("node", script, bench.program, page))
    ratio = found["page"] / found["native"]
    figure = f"{found['page']:.1f} s against {found['native']:.1f} s, or {ratio:.2f} times"
    bench.report(f"level 6 on {found['positions']} positions", figure, "within 1.6", ratio <= 1.6)
    bench.report("the same moves", found["same"], "all", found["same"] == found["positions"])
