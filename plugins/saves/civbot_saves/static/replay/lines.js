// The numbers of a graph. A player's line is a list of runs: `{ first, values }`.
const unpacked = new WeakMap();

export function linesOf(graph) {
  if (!unpacked.has(graph)) unpacked.set(graph, graph.lines.map((runs) => runs.map(unpack)));
  return unpacked.get(graph);
}

function unpack([first, ...changes]) {
  let value = 0;
  return { first, values: changes.map((change) => (value += change)) };
}

/** Most graphs stop a turn before the save, so a value holds for one more turn. */
export function valueAt(line, turn) {
  const run = line.findLast(({ first }) => first <= turn);
  return run?.values[turn - run.first] ?? run?.values[turn - run.first - 1];
}

/** The lowest and highest value, with zero between them. */
export function extent(lines) {
  let [low, high] = [0, 0];
  for (const { values } of lines.flat()) {
    for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return [low, high > low ? high : low + 1];
}

/** Round whole numbers from `low` to `high`, at most about `count` of them. */
export function ticks(low, high, count) {
  const rough = Math.max(1, (high - low) / Math.max(1, count));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((times) => times * power >= rough);
  const found = [];
  for (let value = Math.ceil(low / step) * step; value <= high; value += step) found.push(value + 0);
  return found;
}

/** SVG path data. Each run begins with a dot, or a run of one turn would not show. */
export function pathOf(line, x, y) {
  const points = ({ first, values }) => values.map((value, n) => `${x(first + n).toFixed(1)} ${y(value).toFixed(1)}`);
  return line.map((run) => `M${points(run).join("L")}h0`).join("");
}
