"""Whether a beginner can beat level 1, and each level beats the one below it."""

from measure import Bench

GREEDY = {0: "first move", 1: "any move", 2: "any but a losing attack"}


def run(bench: Bench) -> None:
    for ties, name in GREEDY.items():
        easy, hard = (bench.duel(2000, f"greedy:{ties}", f"level:{level}0") for level in (1, 4))
        bench.report(f"greedy (ties: {name}) v level 1", easy, "at least 70%", easy.share >= 0.70)
        bench.report(f"greedy (ties: {name}) v level 4", hard, "at most 15%", hard.share <= 0.15)
    for level in range(2, 7):
        duel = bench.duel(2000 if level < 6 else 30, f"level:{level}0", f"level:{level - 1}0")
        bench.report(f"level {level} v {level - 1}", duel, "at least 65%", duel.share >= 0.65)
    for tenths in (25, 35, 45):
        half = bench.duel(2000, f"level:{tenths}", f"level:{tenths - 5}")
        bench.report(f"level {tenths / 10} v {tenths // 10}", half, "over 60%", half.share > 0.6)
    bench.report(
        "level 6's longest move", f"{duel.longest_ms:.0f} ms", "under 1 s", duel.longest_ms < 1000
    )
