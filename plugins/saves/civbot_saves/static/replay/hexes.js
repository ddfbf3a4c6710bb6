// Pointy-topped hexes of radius 1. Row 0 is the southern one, and odd rows are shifted east.
const WIDTH = Math.sqrt(3);
const ROW = 1.5;
// Clockwise from the top. Edge k runs from corner k to corner k + 1, so edge 0 faces north-east.
export const CORNERS = [[0, -1], [WIDTH / 2, -0.5], [WIDTH / 2, 0.5], [0, 1], [-WIDTH / 2, 0.5], [-WIDTH / 2, -0.5]];
export const HEX = new Path2D(`M${CORNERS.join("L")}Z`);

export function hexGrid(columns, rows) {
  const count = columns * rows;
  const xs = new Float32Array(count);
  const ys = new Float32Array(count);
  const neighbours = new Int32Array(6 * count);
  const at = (x, y) => (x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : -1);
  for (let tile = 0; tile < count; tile++) {
    const x = tile % columns;
    const y = Math.floor(tile / columns);
    const east = x + (y % 2);
    xs[tile] = (x + 0.5 + (y % 2) / 2) * WIDTH;
    ys[tile] = (rows - 1 - y) * ROW + 1;
    neighbours.set([at(east, y + 1), at(x + 1, y), at(east, y - 1), at(east - 1, y - 1), at(x - 1, y), at(east - 1, y + 1)], 6 * tile);
  }

  /** The tile under a point, or -1. */
  function tileAt(x, y) {
    const row = Math.floor(rows - 1 - (y - 1) / ROW);
    const distance = (tile) => Math.hypot(xs[tile] - x, ys[tile] - y);
    const near = [row, row + 1].map((each) => at(Math.floor(x / WIDTH - (each & 1) / 2), each));
    return near.filter((tile) => tile >= 0 && distance(tile) <= 1).sort((a, b) => distance(a) - distance(b))[0] ?? -1;
  }

  /** The tiles that touch a rectangle, north first, so that nearer things overlap farther ones. */
  function within(left, top, right, bottom) {
    const tiles = [];
    for (let tile = count - 1; tile >= 0; tile--) {
      if (xs[tile] > left - 2 && xs[tile] < right + 2 && ys[tile] > top - 2 && ys[tile] < bottom + 2) tiles.push(tile);
    }
    return tiles;
  }

  /** The boundary of a set of tiles, moved inwards by each of `insets`: a path for each. */
  function outline(tiles, insets) {
    const paths = insets.map(() => new Path2D());
    const walked = new Set();
    for (const start of tiles) {
      for (let side = 0; side < 6; side++) {
        if (tiles.has(neighbours[6 * start + side]) || walked.has(6 * start + side)) continue;
        let [tile, edge, pen] = [start, side, "moveTo"];
        while (!walked.has(6 * tile + edge)) {
          walked.add(6 * tile + edge);
          const next = (edge + 1) % 6;
          const across = neighbours[6 * tile + next];
          const turnsOut = tiles.has(across);
          const [x, y] = CORNERS[next];
          // A corner moves to its tile's centre, or along the edge that two of the tiles share.
          const [toX, toY] = turnsOut ? CORNERS[(next + 1) % 6] : [0, 0];
          insets.forEach((by, n) => paths[n][pen](xs[tile] + x + (toX - x) * by, ys[tile] + y + (toY - y) * by));
          [tile, edge, pen] = turnsOut ? [across, (edge + 5) % 6, "lineTo"] : [tile, next, "lineTo"];
        }
        for (const path of paths) path.closePath();
      }
    }
    return paths;
  }

  return { count, xs, ys, width: (columns + 0.5) * WIDTH, height: rows * ROW + 0.5, tileAt, within, outline };
}
