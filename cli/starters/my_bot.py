"""A tic-tac-toe bot. Check it with: tricky check my_bot.py"""

import sys


def choose(me: str, board: list[str], legal: list[str]) -> str:
    """Return one of the legal squares, such as "b1": column b, row 1.

    `me` is "x" or "o". `board[0][1]` is what b1 holds: "x", "o" or ".".
    """
    # Begin here. For now it takes the last free square.
    # To see a value, use print(value, file=sys.stderr).
    return legal[-1]


for request in sys.stdin:
    side, rows, squares = request.split()[:3]
    print(choose(side, rows.split("/"), squares.split(",")), flush=True)
