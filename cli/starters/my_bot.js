// A tic-tac-toe bot. Check it with: tricky check my_bot.js

/**
 * Returns one of the legal squares, such as "b1": column b, row 1.
 * @param {{ me: string, board: string[], legal: string[] }} turn
 *   `me` is "x" or "o". `board[0][1]` is what b1 holds: "x", "o" or ".".
 * @returns {string}
 */
function choose(turn) {
  // Begin here. For now it takes the last free square.
  // To see a value, use console.error(value).
  return turn.legal[turn.legal.length - 1];
}

import("node:readline").then(async ({ createInterface }) => {
  for await (const request of createInterface({ input: process.stdin })) {
    const [me, rows, squares] = request.split(" ");
    console.log(choose({ me, board: rows.split("/"), legal: squares.split(",") }));
  }
});
