// Replays the games of a tournament's page. A cell of the cross-table opens its two players' games.

/**
 * A turn is the square played, and then any that it emptied, joined by "-".
 * @typedef {{ x: number, o: number, result: string, turns: string[] }} Game
 * @type {{ names: string[], first: string, games: Game[] }}
 */
const { names, first, games } = JSON.parse(document.getElementById("games")?.textContent ?? "");
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const list = /** @type {HTMLSelectElement} */ (dialog.querySelector("select"));
const slider = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const counter = /** @type {HTMLOutputElement} */ (dialog.querySelector("output"));
const squares = [...dialog.querySelectorAll("td")];
const start = squares.map((square) => square.className);

const shownTurns = () => games[Number(list.value)]?.turns ?? [];

function draw() {
  const marks = new Map(squares.map((square, place) => [square.dataset.square, start[place]]));
  let last;
  counter.value = `Turn ${slider.value} of ${slider.max}`;
  for (const [number, turn] of shownTurns().slice(0, slider.valueAsNumber).entries()) {
    const [placed, ...emptied] = turn.split("-");
    marks.set(placed, (number % 2 === 0) === (first === "x") ? "x" : "o");
    for (const name of emptied) marks.set(name, "");
    last = placed;
  }
  for (const square of squares) {
    square.className = marks.get(square.dataset.square) ?? "";
    square.textContent = square.className.toUpperCase();
    square.toggleAttribute("data-marked", square.dataset.square === last);
  }
}

function rewind() {
  slider.max = String(shownTurns().length);
  slider.value = "0";
  draw();
}

/** @param {number[]} players */
function open(players) {
  const theirs = [...games.entries()].filter(
    ([, { x, o }]) => players.includes(x) && players.includes(o),
  );
  list.replaceChildren(
    ...theirs.map(
      ([number, { x, o, result }], place) =>
        new Option(`${place + 1}. X ${names[x]}, O ${names[o]}: ${result}`, `${number}`),
    ),
  );
  rewind();
  dialog.showModal();
}

for (const cell of document.querySelectorAll("[data-players]")) {
  cell.addEventListener("click", () =>
    open((cell.getAttribute("data-players") ?? "").split(" ").map(Number)),
  );
}
for (const button of dialog.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => {
    slider.stepUp(Number(button.getAttribute("data-step")));
    draw();
  });
}
list.addEventListener("change", rewind);
slider.addEventListener("input", draw);
