// Who owns what at a turn, and painting it: borders, cities, names and recent events.
import { WATER } from "./terrain.js";

const NOBODY = -1;
const CITY_STATE = "#c3c9d1";
const INK = "#0b1320";
const STAR = new Path2D("M0 -1L.27 -.37L.95 -.31L.44 .14L.59 .81L0 .46L-.59 .81L-.44 .14L-.95 -.31L-.27 -.37z");
const RINGS = { captured: "#ff6b5e", razed: "#ff9d42", wonder: "#ffd978", founded: "#ffffff" };
const RING_TURNS = 4;
const FONT = "system-ui, sans-serif";
// From this scale on there is room for cities' names and for richer borders.
const CLOSE = 8;

/** A deeper shade than the border's keeps its hue over green land. */
const deepened = (colour) => `rgb(${colour.match(/\w\w/g).map((level) => Math.round(parseInt(level, 16) ** 1.3 / 6.4))})`;

export function realms(game, grid) {
  const { xs, ys } = grid;
  const owners = new Int8Array(grid.count).fill(NOBODY);
  const lands = new Map();
  const outlines = new Map();
  const widths = new Map();
  const ringed = game.moments.filter((moment) => moment.tile !== null && RINGS[moment.kind]);
  const colourOf = (slot) => game.bySlot.get(slot)?.dark ?? CITY_STATE;
  // Each change keeps the owner before it, so that history can run backwards as well.
  const changes = game.world.claims.flatMap(([turn, owner, ...tiles]) =>
    tiles.map((tile) => {
      const change = { turn, tile, owner, before: owners[tile] };
      owners[tile] = owner;
      return change;
    }),
  );
  owners.fill(NOBODY);
  let applied = 0;
  let now = game.first;
  let penFont;

  function give(tile, owner) {
    lands.get(owners[tile])?.delete(tile);
    outlines.delete(owners[tile]);
    outlines.delete(owner);
    owners[tile] = owner;
    if (owner !== NOBODY) lands.set(owner, (lands.get(owner) ?? new Set()).add(tile));
  }

  function seek(turn) {
    for (; changes[applied]?.turn <= turn; applied++) give(changes[applied].tile, changes[applied].owner);
    for (; changes[applied - 1]?.turn > turn; applied--) give(changes[applied - 1].tile, changes[applied - 1].before);
    now = turn;
  }

  const cities = () => game.world.cities.filter((city) => city.since <= now && now < (city.until ?? Infinity) && owners[city.tile] !== NOBODY);

  // Only land is tinted, so that coasts stay clear inside a border.
  function shapesOf(slot, tiles) {
    if (!outlines.has(slot)) {
      const ashore = new Set([...tiles].filter((tile) => game.world.relief[tile] !== WATER));
      outlines.set(slot, [...grid.outline(ashore, [0]), ...grid.outline(tiles, [0.12, 0.4])]);
    }
    return outlines.get(slot);
  }

  function paintLands(pen, scale, strength) {
    const line = Math.min(Math.max(0.16, 1.4 / scale), 4 / scale);
    for (const [slot, tiles] of lands) {
      const [area, border, glow] = shapesOf(slot, tiles);
      const isMajor = game.bySlot.has(slot);
      const stroke = (path, strokeStyle, lineWidth, alpha) => Object.assign(pen, { strokeStyle, lineWidth, globalAlpha: alpha * strength(slot) }).stroke(path);
      pen.globalAlpha = strength(slot) * (isMajor ? Math.max(0.26, 0.7 - scale / 48) : 0.3);
      pen.fillStyle = isMajor ? deepened(colourOf(slot)) : INK;
      pen.fill(area);
      if (isMajor && scale > CLOSE) stroke(glow, colourOf(slot), 0.45, 0.3);
      if (isMajor && scale > CLOSE) stroke(border, INK, line + 1.6 / scale, 0.5);
      if (isMajor) stroke(border, colourOf(slot), line, 1);
      else stroke(border, CITY_STATE, 1 / scale, 0.7);
    }
  }

  function paintRings(pen, scale) {
    for (const { turn, tile, kind } of ringed) {
      const age = (now - turn) / RING_TURNS;
      if (age < 0 || age >= 1) continue;
      Object.assign(pen, { globalAlpha: 1 - age, strokeStyle: RINGS[kind], lineWidth: 2 / scale }).beginPath();
      pen.arc(xs[tile], ys[tile], Math.max(1, 7 / scale) * (1.1 + age), 0, 7);
      pen.stroke();
    }
  }

  function paintMarker(pen, { x, y, slot, capital }, radius) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 7);
    Object.assign(pen, { fillStyle: capital ? INK : "#fff", strokeStyle: capital ? colourOf(slot) : INK, lineWidth: 1.4 });
    pen.fill();
    pen.stroke();
    if (!capital) return;
    pen.save();
    pen.transform(radius * 0.72, 0, 0, radius * 0.72, x, y);
    pen.fillStyle = "#fff";
    pen.fill(STAR);
    pen.restore();
  }

  /** Draws a name above or below its city, unless both places are taken. */
  function paintLabel(pen, taken, { x, y, slot, radius }, text, isPlayer) {
    const [font, height] = isPlayer ? [`700 11.5px ${FONT}`, 18] : [`600 10.5px ${FONT}`, 15];
    const short = text.length > 18 ? `${text.slice(0, 17)}…` : text;
    if (penFont !== font) pen.font = penFont = font;
    if (!widths.has(font + short)) widths.set(font + short, Math.ceil(pen.measureText(short).width) + 10);
    const width = widths.get(font + short);
    const places = [y - radius - 2 - height, y + radius + 2].map((top) => [Math.round(x - width / 2), Math.round(top), width, height]);
    const box = places.find(([left, top]) => !taken.some(([l, t, w, h]) => left < l + w && l < left + width && top < t + h && t < top + height));
    if (!box) return;
    taken.push(box);
    pen.beginPath();
    pen.roundRect(...box, 4);
    pen.fillStyle = isPlayer ? colourOf(slot) : `${INK}c8`;
    pen.fill();
    if (isPlayer) Object.assign(pen, { strokeStyle: INK, lineWidth: 1 }).stroke();
    pen.fillStyle = isPlayer ? INK : game.bySlot.has(slot) ? "#fff" : CITY_STATE;
    pen.fillText(short, box[0] + 5, box[1] + height / 2 + 4);
  }

  /** `view` is in CSS pixels. `strength(slot)` fades the players who are not in focus. */
  function paint(pen, { scale, left, top, width, height, ratio }, strength) {
    penFont = null;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.setTransform(scale * ratio, 0, 0, scale * ratio, left * ratio, top * ratio);
    paintLands(pen, scale, strength);
    paintRings(pen, scale);

    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    const size = Math.min(Math.max(0.33 * scale, 1.9), 7);
    const shown = cities()
      .map(({ tile, name, founder, capital }) => {
        const isCapital = capital && game.bySlot.has(founder);
        const [x, y, slot] = [left + xs[tile] * scale, top + ys[tile] * scale, owners[tile]];
        return { x, y, slot, name, capital: isCapital, isHome: isCapital && founder === slot, radius: isCapital ? size * 1.4 + 1.5 : size };
      })
      .filter(({ x, y }) => x > -60 && y > -30 && x < width + 60 && y < height + 30)
      .sort((a, b) => b.isHome - a.isHome || b.capital - a.capital);
    const each = (draw) => shown.forEach((city) => draw(city, (pen.globalAlpha = Math.max(0.4, strength(city.slot)))));
    each((city) => paintMarker(pen, city, city.radius));
    const [taken, named] = [[], new Set()];
    each((city) => {
      if (!game.bySlot.has(city.slot) || named.has(city.slot)) return;
      named.add(city.slot);
      paintLabel(pen, taken, city, game.owners[city.slot], true);
    });
    if (scale < CLOSE) return;
    taken.push(...shown.map(({ x, y, radius }) => [x - radius, y - radius, 2 * radius, 2 * radius]));
    each((city) => city.name && paintLabel(pen, taken, city, city.name, false));
  }

  return { seek, paint, ownerOf: (tile) => owners[tile], cityOn: (tile) => cities().find((city) => city.tile === tile) };
}
