// Two more day 23 solutions, built unlike day23.mjs, and edits to their text that make each go wrong.
// A solution is the body of a generator. It takes the input's `rows`, and yields the elves after each round.

const WITH_SETS = `
  const key = (x, y) => x + "," + y;
  let elves = new Map();
  for (let y = 0; y < rows.length; y++)
    for (let x = 0; x < rows[y].length; x++) if (rows[y][x] === "#") elves.set(key(x, y), [x, y]);
  const ways = [
    { step: [0, -1], looks: [[-1, -1], [0, -1], [1, -1]] },
    { step: [0, 1], looks: [[-1, 1], [0, 1], [1, 1]] },
    { step: [-1, 0], looks: [[-1, -1], [-1, 0], [-1, 1]] },
    { step: [1, 0], looks: [[1, -1], [1, 0], [1, 1]] },
  ];
  for (;;) {
    yield [...elves.values()];
    const wishes = new Map();
    const next = new Map();
    const put = ([x, y]) => next.set(key(x, y), [x, y]);
    for (const [x, y] of elves.values()) {
      const has = ([dx, dy]) => elves.has(key(x + dx, y + dy));
      let crowded = false;
      for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) if (dx || dy) crowded ||= has([dx, dy]);
      const way = crowded && ways.find(({ looks }) => !looks.some(has));
      if (!way) { put([x, y]); continue; }
      const to = [x + way.step[0], y + way.step[1]];
      const wish = wishes.get(key(...to)) ?? { to, from: [] };
      wish.from.push([x, y]);
      wishes.set(key(...to), wish);
    }
    for (const { to, from } of wishes.values()) {
      if (from.length === 1) put(to);
      else from.forEach(put);
    }
    elves = next;
    ways.push(ways.shift());
  }`;

const WITH_A_GRID = `
  const pad = 14;
  const [height, width] = [rows.length + 2 * pad, rows[0].length + 2 * pad];
  const grid = Array.from({ length: height }, () => Array(width).fill(null));
  rows.forEach((row, r) => [...row].forEach((cell, c) => { if (cell === "#") grid[r + pad][c + pad] = { turn: 0 }; }));
  const at = (r, c) => grid[r]?.[c];
  const all = () => grid.flatMap((row, r) => row.flatMap((elf, c) => (elf ? [[c, r]] : [])));
  for (let round = 0; ; round++) {
    yield all();
    const moves = [];
    for (const [c, r] of all()) {
      const elf = grid[r][c];
      const [nw, n, ne, w, e, sw, s, se] = [
        at(r - 1, c - 1), at(r - 1, c), at(r - 1, c + 1), at(r, c - 1), at(r, c + 1), at(r + 1, c - 1), at(r + 1, c), at(r + 1, c + 1),
      ];
      if (!(nw || n || ne || w || e || sw || s || se)) continue;
      const free = [!(nw || n || ne), !(sw || s || se), !(nw || w || sw), !(ne || e || se)];
      for (let i = 0; i < 4; i++) {
        const d = (round + i) % 4;
        const [toR, toC] = [r + [-1, 1, 0, 0][d], c + [0, 0, -1, 1][d]];
        if (!free[d]) continue;
        moves.push({ elf, r, c, toR, toC });
        break;
      }
    }
    for (const move of moves) {
      const { elf, r, c, toR, toC } = move;
      if (moves.some((other) => other !== move && other.toR === toR && other.toC === toC)) continue;
      if (at(toR, toC) === undefined) continue;
      grid[r][c] = null;
      grid[toR][toC] = elf;
    }
  }`;

const HASHED =
  "[...elves.values()].sort(([a, b], [c, d]) => ((a * 31 + b * 17 + 999) % 13) - ((c * 31 + d * 17 + 999) % 13))";

/** Each is the id that names it (null if none should), words that the advice must hold, and pairs of old and new text. */
const EDITS = new Map([
  [
    WITH_SETS,
    [
      [
        "look-mistyped",
        "west check looks at south-east (1, 1) in place of south-west",
        "[-1, 0], [-1, 1]]",
        "[-1, 0], [1, 1]]",
      ],
      [
        "look-mistyped",
        "north check looks at south (0, 1) in place of north (0, -1)",
        "[0, -1], [1, -1]]",
        "[0, 1], [1, -1]]",
      ],
      ["look-missing", "east check never looks at east", "[1, 0], [1, 1]]", "[1, 1]]"],
      [null, "", "[0, 1], [1, 1]]", "[0, 1], [1, 1], [0, 2]]"],
      ["step-mistyped", "finds west free steps to east", "step: [-1, 0]", "step: [1, 0]"],
      [
        null,
        "",
        "step: [-1, 0], looks: [[-1",
        "step: [1, 0], looks: [[-1",
        "step: [1, 0], looks: [[1",
        "step: [-1, 0], looks: [[1",
      ],
      ["neighbour-missing", "north (0, -1), west (-1, 0), east (1, 0) and south", "dx || dy", "dx && dy"],
      ["neighbour-missing", "north-west (-1, -1) and south-east", "dx || dy", "dx !== dy"],
      ["neighbour-missing", "north-east (1, -1) and south-west", "dx || dy", "dx + dy !== 0"],
      ["neighbour-missing", "south-west (-1, 1), south (0, 1) and south-east", "dy <= 1", "dy < 1"],
      ["lone-elves-move", "", "if (dx || dy) ", ""],
      ["blocked-by-all", "all three", "!looks.some(has)", "!looks.every(has)"],
      ["last-free-wins", "", "ways.find(", "ways.findLast("],
      ["rotates-backwards", "", "ways.push(ways.shift())", "ways.unshift(ways.pop())"],
      [null, "", "ways.push(ways.shift())", "ways.reverse()"],
      [null, "", "ways.push(ways.shift())", "[ways[0], ways[3]] = [ways[3], ways[0]]"],
      [
        "wrong-rotation",
        "round's index",
        "for (;;) {",
        "for (let round = 0; ; round++) {",
        "ways.push(ways.shift())",
        "ways.push(...ways.splice(0, round % 4))",
      ],
      ["directions-untried", "drops", "ways.push(ways.shift())", "ways.shift()"],
      [null, "", "ways.push(ways.shift());", "", "if (!way) {", "ways.push(ways.shift()); if (!way) {"],
      [null, "", "else from.forEach(put);", "else { put(to); from.slice(1).forEach(put); }"],
      [
        null,
        "",
        "else from.forEach(put);",
        "else { put(to); from.slice(0, -1).forEach(put); }",
        "of elves.values()",
        `of ${HASHED}`,
      ],
      [
        null,
        "",
        "of elves.values()",
        `of ${HASHED}`,
        "const wish =",
        "elves.delete(key(x, y)); elves.set(key(...to), to); const wish =",
      ],
      ["rivals-merge", "", "from.length === 1", "from.length >= 1"],
      ["elves-vanish", "loses a collision", "else from.forEach(put);", ""],
      ["elves-vanish", "proposes nothing", "put([x, y]); continue;", "continue;"],
      ["elves-vanish", "blocked", "put([x, y]); continue;", "if (!crowded) put([x, y]); continue;"],
      [null, "", "else from.forEach(put);", "else put(from[0]);"],
      ["keys-collide", "x * 10 + y", 'x + "," + y', "x * 10 + y"],
      ["keys-collide", "no separator", 'x + "," + y', '"" + x + y'],
      ["keys-collide", "y * width + x", 'x + "," + y', "y * rows[0].length + x"],
      [
        "grid-too-small",
        "negative",
        "!looks.some(has))",
        "!looks.some(has) && x + step[0] >= 0 && y + step[1] >= 0)",
        "({ looks })",
        "({ looks, step })",
      ],
      [
        null,
        "",
        "const to = [x + way.step[0], y + way.step[1]];",
        "const at = key(x + way.step[0], y + way.step[1]), row = Math.floor(at / rows[0].length), to = [at - row * rows[0].length, row];",
        'x + "," + y',
        "y * rows[0].length + x",
      ],
      ["input-read-short", "the last row", "y < rows.length", "y < rows.length - 1"],
      ["input-read-short", "the first column", "let x = 0", "let x = 1"],
      [
        "axes-swapped",
        "",
        "elves.set(key(x, y), [x, y])",
        "elves.set(key(y, x), [y, x])",
        "yield [...elves.values()]",
        "yield [...elves.values()].map(([x, y]) => [y, x])",
      ],
      ["axes-swapped", "", "elves.set(key(x, y), [x, y])", "elves.set(key(y, x), [y, x])"],
      ["north-south-swapped", "", 'rows[y][x] === "#"', 'rows[rows.length - 1 - y][x] === "#"'],
    ],
  ],
  [
    WITH_A_GRID,
    [
      [
        "look-mistyped",
        "south check looks at north-east (1, -1) in place of south-east",
        "!(sw || s || se)",
        "!(sw || s || ne)",
      ],
      ["offset-mistyped", "north-east", "at(r - 1, c + 1)", "at(r + 1, c + 1)"],
      ["offset-mistyped", "south-west", "at(r + 1, c - 1)", "at(r + 1, c)"],
      ["neighbour-missing", "leaves out west", "ne || w || e", "ne || e || e"],
      ["other-order", "W, N, E, S", "(round + i) % 4", "[2, 0, 3, 1][(round + i) % 4]"],
      [null, "", "(round + i) % 4", "(round - i + 4) % 4"],
      ["directions-untried", "", "(round + i) % 4", "(round % 4) + i"],
      ["directions-untried", "the first three", "i < 4", "i < 3"],
      [null, "", "(round + i) % 4", "(round + i) % 3"],
      ["order-per-elf", "when it proposes", "round + i", "elf.turn + i", "break;", "elf.turn++; break;"],
      [
        "order-per-elf",
        "when it moves",
        "round + i",
        "elf.turn + i",
        "grid[r][c] = null;",
        "grid[r][c] = null; elf.turn++;",
      ],
      [
        "order-per-elf",
        "after the one that it chose",
        "round + i",
        "elf.turn + i",
        "break;",
        "elf.turn = d + 1; break;",
      ],
      ["order-per-elf", "after the one that it chose", "round + i", "elf.turn++"],
      [
        null,
        "",
        "round = 0;",
        "round = 0, turn = 0;",
        "const free",
        "const first = turn++; const free",
        "round + i",
        "first + i",
      ],
      [null, "", "!free[d]", "!free[d] || moves.some((move) => move.toR === toR && move.toC === toC)"],
      [
        "proposals-not-cleared",
        "",
        "const all",
        "const ever = []; const all",
        "break;",
        "ever.push(moves.at(-1)); break;",
        "moves.some(",
        "ever.some(",
      ],
      ["first-claimant-wins", "", "moves.some(", "moves.slice(0, moves.indexOf(move)).some("],
      ["last-claimant-wins", "", "moves.some(", "moves.slice(moves.indexOf(move)).some("],
      ["one-at-a-time", "", "moves.push({ elf, r, c, toR, toC });", "grid[r][c] = null; grid[toR][toC] = elf;"],
      [
        "elves-never-wake",
        "has no neighbour",
        "if (!(nw || n || ne || w || e || sw || s || se))",
        "if ((elf.done ||= !(nw || n || ne || w || e || sw || s || se)))",
      ],
      ["grid-too-small", "3 cells", "pad = 14", "pad = 3"],
      ["grid-too-small", "2 cells", "pad = 14", "pad = 2", "!free[d]", "!free[d] || at(toR, toC) === undefined"],
      [
        "grid-too-small",
        "",
        "pad = 14",
        "pad = 2",
        "grid[r]?.[c]",
        "(grid[r]?.[c] === undefined ? {} : grid[r][c])",
        "at(toR, toC) === undefined",
        "false",
      ],
      [null, "", "rows.length + 2 * pad, rows[0].length + 2 * pad", "rows.length + pad + 1, rows[0].length + pad + 4"],
      [
        "grid-too-small",
        "",
        "pad = 14",
        "pad = 3",
        "const elf = grid[r][c];",
        "const elf = grid[r][c]; if (!r || !c || r === height - 1 || c === width - 1) continue;",
      ],
      ["grid-cannot-grow", "", "pad = 14", "pad = 0"],
      [
        "elves-fall-off",
        "",
        "pad = 14",
        "pad = 1",
        "=== undefined) continue;",
        "=== undefined) { grid[r][c] = null; continue; }",
      ],
      [
        "grid-wraps",
        "",
        "pad = 14",
        "pad = 1",
        "grid[r]?.[c]",
        "grid.at(r % height).at(c % width)",
        "grid[toR][toC] = elf",
        "grid.at(toR % height)[(toC + width) % width] = elf",
        "other.toR === toR && other.toC === toC",
        "(other.toR - toR) % height === 0 && (other.toC - toC) % width === 0",
      ],
    ],
  ],
]);

const Generator = function* () {}.constructor;

/** `play(text, rounds)` gives the elves at the start and after each round. */
export const EDITED = [...EDITS].flatMap(([solution, edits]) =>
  edits.map(([id, words, ...pairs]) => {
    let source = solution;
    for (let at = 0; at < pairs.length; at += 2) {
      if (!source.includes(pairs[at])) throw new Error(`The solution has no "${pairs[at]}".`);
      source = source.replace(pairs[at], pairs[at + 1]);
    }
    const play = (text, rounds) => {
      const run = new Generator("rows", source)(text.trim().split("\n"));
      return Array.from({ length: rounds + 1 }, () => run.next().value);
    };
    return { id, words, edit: `${pairs[0]} → ${pairs[1]}`, play };
  }),
);
