"""A bot that never loses classic 3 by 3, as a student might write it."""

import sys
from functools import cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@cache
def worth(board: str, me: str, place: int) -> int:
    """1 if playing there wins with best play, 0 if it draws, and -1 if it loses."""
    board = board[:place] + me + board[place + 1 :]
    if any(board[a] == board[b] == board[c] == me for a, b, c in LINES):
        return 1
    other = "o" if me == "x" else "x"
    return -max((worth(board, other, reply) for reply in free(board)), default=0)


def free(board: str) -> list[int]:
    return [place for place, mark in enumerate(board) if mark == "."]


for request in sys.stdin:
    side, rows = request.split()[:2]
    marks = rows.replace("/", "")
    best = max(free(marks), key=lambda place: worth(marks, side, place))
    print(best // 3 + 1, best % 3 + 1, flush=True)
