"""Asks a student's `machine_move` for each move."""

import builtins
import os
import sys
import threading
import time
import types
from pathlib import Path

# Whatever the student's code prints or reads must not be taken for a move or a request.
requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
# A pause for effect would be sat through thousands of times.
time.sleep = lambda _: None
# The file may be in a package, and import from that.
sys.path.append(str(Path.cwd().parent))

student = sys.modules["tictactoe"] = types.ModuleType("tictactoe")
student.__file__ = "tictactoe.py"
is_loaded = threading.Event()


def wait_for_ever(_: object = "") -> str:
    """A file may go on to start a game of its own. That is left at its first `input()`."""
    if not hasattr(student, "machine_move"):
        return "1"
    is_loaded.set()
    threading.Event().wait()
    return ""


def load() -> None:
    try:
        exec(compile(Path("tictactoe.py").read_bytes(), "tictactoe.py", "exec"), vars(student))
    finally:
        is_loaded.set()


builtins.input = wait_for_ever
loader = threading.Thread(target=load, daemon=True)
loader.start()
is_loaded.wait()
if not hasattr(student, "machine_move"):
    loader.join(1)
    sys.exit("Error: tictactoe.py did not define machine_move")

for request in requests:
    rows = request.split()[1].upper().replace(".", " ").split("/")
    row, column = student.machine_move([list(marks) for marks in rows])
    print(row + 1, column + 1, file=answers, flush=True)
