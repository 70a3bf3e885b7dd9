"""Instruction counts for listing and playing moves."""

from measure import Bench


def run(bench: Bench) -> None:
    count, moves = bench.instructions(bench.tool("playouts"), 50_000)
    each = count / int(moves)
    bench.report(
        "instructions a move in random playouts", f"{each:.0f}", "at most 160", each <= 160
    )
    public, same_moves = bench.instructions(bench.tool("api_playouts"), 50_000)
    met = public <= 1.5 * count and same_moves == moves
    figure = f"{public / int(moves):.0f}, {public / count:.2f}x"
    bench.report("the same through the public API", figure, "at most 1.5x", met)
    count, output = bench.instructions(bench.program, "perft", 7, "--deal", 0)
    met = count <= 500e6 and output.split()[-1] == "49914656"
    bench.report(
        "instructions for perft 7", f"{count / 1e6:.0f} million", "at most 500 million", met
    )
