"""A game in which the machine plays O."""


def machine_move(board: list[list[str]]) -> tuple[int, int]:
    """Return the row and the column of an empty square, each from 0.

    `board[0][1]` is the middle of the top row. Each square holds "X", "O" or " ".
    """
    # Begin here. For now it takes the last empty square.
    empty = [(row, column) for row in range(3) for column in range(3) if board[row][column] == " "]
    return empty[-1]
