// Paints what never changes: the sea, the land, rivers, ranges and woods.
import { CORNERS, HEX } from "./hexes.js";

export const SEA = "#10263c";
const SHALLOWS = "#2a6685";
const RIVER = "#4aa3d4";
// Hue, saturation and lightness of grassland, plains, desert, tundra and snow.
const GROUNDS = [[100, 23, 43], [64, 23, 49], [42, 36, 65], [80, 7, 53], [205, 18, 85]];
const FLOOD_PLAINS = [74, 27, 55];
export const WATER = "3";
const [MOUNTAIN, HILLS, COAST] = ["0", "1", "5"];
// For each bit of a tile's rivers, the edge that it runs along.
const RIVER_EDGES = [3, 1, 2];

const fir = (x, y) => `M${x} ${y - 0.46}l.17 .3h-.07l.16 .3h-.52l.16 -.3h-.07z`;
const firShade = (x, y) => `M${x} ${y - 0.46}l.17 .3h-.07l.16 .3h-.26z`;
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0`;
const grove = (draw) => [[-0.36, -0.08], [0.3, -0.22], [0.04, 0.42]].map(([x, y]) => draw(x, y)).join("");
const picture = (...layers) => layers.map(([colour, shape]) => [colour, new Path2D(shape)]);

const PICTURES = {
  [MOUNTAIN]: picture(
    ["#0000002e", "M-.8 .55L.3 -.3L1 .5L.3 .75z"],
    ["#a39d92", "M-.85 .55L-.1 -.95L.25 -.25L.42 -.48L.88 .55Q0 .78 -.85 .55z"],
    ["#5f5d5e", "M-.1 -.95L.25 -.25L.42 -.48L.88 .55Q.5 .66 .12 .67L-.14 .1L.02 -.25z"],
    ["#f3f4f2", "M-.1 -.95L.14 -.47L-.02 -.32L-.15 -.46L-.4 -.35z"],
  ),
  [HILLS]: picture(
    ["#ffffff2e", "M-.72 .1Q-.3 -.75 .2 .1zM-.15 .55Q.28 -.3 .72 .55z"],
    ["#00000033", "M-.28 -.33Q-.03 -.3 .2 .1H-.14Q-.12 -.15 -.28 -.33zM.29 .12Q.52 .16 .72 .55H.38Q.44 .3 .29 .12z"],
  ),
  f: picture(["#3f6b45", grove(fir)], ["#284d35", grove(firShade)]),
  j: picture(["#24573a", grove((x, y) => disc(x, y - 0.06, 0.29))], ["#43854a", grove((x, y) => disc(x - 0.06, y - 0.13, 0.19))]),
  m: picture(["#35707a", grove((x, y) => `M${x - 0.28} ${y}q.28 -.18 .56 0q-.28 .18 -.56 0`)], ["#2f4f2c", grove((x, y) => `M${x} ${y}l-.1 -.32l.14 .2l.08 -.24v.36z`)]),
  o: picture(["#5d9150", disc(0, 0, 0.46)], [RIVER, disc(0, 0, 0.27)]),
  a: picture(["#d9cda0", disc(0, 0, 0.4)], ["#4db3c4", disc(0.06, -0.04, 0.29)]),
  x: picture(["#c8e03c99", grove((x, y) => disc(x, y, 0.2))]),
  w: picture(["#1b2330b0", disc(0, 0, 0.58)], ["#ffd978", "M0 -.48Q.06 -.06 .48 0Q.06 .06 0 .48Q-.06 .06 -.48 0Q-.06 -.06 0 -.48z"]),
};

/** A number from 0 to 1 that is always the same for a tile. */
const grain = (tile) => (Math.imul(Math.imul(tile, 0x9e3779b1) >>> 15 ^ tile, 0x85ebca6b) >>> 24) / 255;

export function terrainPainter(world, grid) {
  const { xs, ys } = grid;
  const everything = grid.within(0, 0, grid.width, grid.height);
  const land = new Set(everything.filter((tile) => world.relief[tile] !== WATER));
  const [shore] = grid.outline(land, [0]);
  const shelf = paintShelf();
  const rivers = new Path2D();
  for (const tile of everything) {
    RIVER_EDGES.forEach((edge, bit) => {
      if (!(world.rivers[tile] >> bit & 1)) return;
      const [[x1, y1], [x2, y2]] = [CORNERS[edge], CORNERS[edge + 1]];
      const bend = 0.4 + 0.2 * grain(tile + bit);
      rivers.moveTo(xs[tile] + x1, ys[tile] + y1);
      rivers.quadraticCurveTo(xs[tile] + (x1 + x2) * bend, ys[tile] + (y1 + y2) * bend, xs[tile] + x2, ys[tile] + y2);
    });
  }

  /** The shallows, painted tiny: enlarging them blurs them, which not every browser has a filter for. */
  function paintShelf() {
    const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(grid.width), height: Math.ceil(grid.height) });
    const pen = canvas.getContext("2d");
    pen.fillStyle = SHALLOWS;
    for (const [radius, alpha] of [[2.6, 0.07], [1.25, 0.5]]) {
      pen.globalAlpha = alpha;
      for (const tile of everything.filter((each) => land.has(each) || world.terrain[each] === COAST)) {
        pen.beginPath();
        pen.arc(xs[tile], ys[tile], radius, 0, 7);
        pen.fill();
      }
    }
    return canvas;
  }

  function groundOf(tile) {
    const [hue, saturation, lightness] = world.features[tile] === "p" ? FLOOD_PLAINS : GROUNDS[world.terrain[tile]] ?? GROUNDS[1];
    const shade = "fj".includes(world.features[tile]) ? -4 : 0;
    return `hsl(${hue} ${saturation}% ${Math.round(lightness + shade + 4 * grain(tile) - 2)}%)`;
  }

  /** `scale` is in the canvas's pixels for a hex's radius, and `left` and `top` place the map on it. */
  return function paint(pen, scale, left, top) {
    const { width, height } = pen.canvas;
    const tiles = grid.within(-left / scale, -top / scale, (width - left) / scale, (height - top) / scale);
    const ashore = tiles.filter((tile) => land.has(tile));
    const onTile = (tile, size) => pen.setTransform(scale * size, 0, 0, scale * size, left + xs[tile] * scale, top + ys[tile] * scale);
    const fill = (colour, path) => {
      pen.fillStyle = colour;
      pen.fill(path);
    };
    const stroke = (colour, lineWidth, path) => {
      pen.setTransform(scale, 0, 0, scale, left, top);
      Object.assign(pen, { strokeStyle: colour, lineWidth, lineJoin: "round", lineCap: "round" }).stroke(path);
    };

    pen.resetTransform();
    pen.fillStyle = SEA;
    pen.fillRect(0, 0, width, height);
    pen.drawImage(shelf, left, top, shelf.width * scale, shelf.height * scale);
    for (const tile of tiles) {
      if (world.features[tile] === "i") {
        onTile(tile, 0.82 + 0.14 * grain(tile));
        fill(`rgb(196 218 232 / ${0.13 + 0.12 * grain(tile + 1)})`, HEX);
      } else if (scale > 9 && !land.has(tile)) {
        onTile(tile, 0.95);
        fill(world.terrain[tile] === COAST ? "#ffffff0b" : "#ffffff04", HEX);
      }
    }
    stroke("#8fd0dc30", 0.8, shore);
    stroke("#d8cfa6", 0.26, shore);
    fill("#66704c", shore);
    for (const tile of ashore) {
      // From afar the tiles overlap; close up, the gaps between them are the grid.
      onTile(tile, scale > 9 ? 1 - 0.15 / scale : 1 + 0.4 / scale);
      fill(groundOf(tile), HEX);
    }
    stroke(RIVER, Math.max(0.17, 0.9 / scale), rivers);
    for (const tile of tiles) {
      for (const key of [world.relief[tile], world.features[tile]]) {
        if (!PICTURES[key]) continue;
        onTile(tile, 0.9 + 0.2 * grain(tile));
        for (const [colour, path] of PICTURES[key]) fill(colour, path);
      }
    }
  };
}
