// The map: a canvas of terrain, and over it one of borders, which alone changes with the turn.
import { camera } from "./camera.js";
import { element, placeTip, swatch } from "./elements.js";
import { hexGrid } from "./hexes.js";
import { realms } from "./realms.js";
import { SEA, terrainPainter } from "./terrain.js";

const SHARPEN_AFTER_MS = 140;
const CLOSE_UP = 15;

export function mountMap(box, game, state) {
  const { world } = game;
  const surface = box.querySelector(".replay-view");
  const tip = box.querySelector(".replay-tip");
  const [ground, overlay] = [...surface.children].map((canvas, n) => canvas.getContext("2d", { alpha: n > 0 }));
  const grid = hexGrid(world.width, world.height);
  const paintTerrain = terrainPainter(world, grid);
  const lands = realms(game, grid);
  // Terrain is slow to paint, so a moving map shows stretched copies: the whole, and the last view.
  let copies = [];
  let [hasMoved, sharpening] = [false, 0];
  const lens = camera(surface, grid, { moved, pointed });
  const { view } = lens;
  box.style.setProperty("--shape", grid.width / grid.height);

  function moved() {
    hasMoved = true;
    state.change();
    clearTimeout(sharpening);
    sharpening = setTimeout(sharpen, SHARPEN_AFTER_MS);
  }

  function sharpen() {
    const { width, height } = ground.canvas;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const [scale, left, top] = [view.scale, view.left, view.top].map((length) => length * view.ratio);
    paintTerrain(canvas.getContext("2d", { alpha: false }), scale, left, top);
    copies = [...(surface.classList.contains("zoomed") ? copies.slice(0, 1) : []), { canvas, scale, left, top }];
    hasMoved = true;
    state.change();
  }

  function showTerrain() {
    ground.fillStyle = SEA;
    ground.fillRect(0, 0, ground.canvas.width, ground.canvas.height);
    for (const { canvas, scale, left, top } of copies) {
      const stretch = (view.scale * view.ratio) / scale;
      ground.drawImage(canvas, view.left * view.ratio - left * stretch, view.top * view.ratio - top * stretch, canvas.width * stretch, canvas.height * stretch);
    }
  }

  function pointed(x, y) {
    const tile = x === undefined ? -1 : grid.tileAt((x - view.left) / view.scale, (y - view.top) / view.scale);
    tip.hidden = tile < 0;
    if (tip.hidden) return;
    const [slot, city] = [lands.ownerOf(tile), lands.cityOn(tile)];
    const player = game.bySlot.get(slot);
    const nature = ["terrain", "relief", "features"].map((layer) => world.names[layer][world[layer][tile]]);
    const owner = new Set([game.owners[slot], player?.nation].filter(Boolean));
    tip.replaceChildren(
      city?.name ? element("strong", "", city.name) : "",
      owner.size ? element("p", "", swatch(player), [...owner].join(" · ")) : "",
      element("p", "muted", nature.filter(Boolean).join(" · ")),
    );
    placeTip(tip, x, y, view.width, view.height);
  }

  new ResizeObserver(([{ contentRect: { width, height } }]) => {
    if (width < 1 || height < 1) return;
    lens.resize(width, height);
    for (const { canvas } of [ground, overlay]) Object.assign(canvas, { width: Math.round(width * view.ratio), height: Math.round(height * view.ratio) });
    if (!copies.length) {
      clearTimeout(sharpening);
      sharpen();
    }
    draw();
  }).observe(surface);

  function draw() {
    if (!view.scale) return;
    if (hasMoved) showTerrain();
    hasMoved = false;
    lands.seek(state.turn);
    lands.paint(overlay, view, state.strength);
  }

  return {
    draw,
    zoom: lens.zoom,
    fit: lens.fit,
    visit: (tile) => lens.centre(grid.xs[tile], grid.ys[tile], CLOSE_UP),
  };
}
