// Everything from a save enters the page through these, as text and never as HTML.
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  if (tag === "button") node.type = "button";
  node.append(...children);
  return node;
}

export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** Gives a node the player's colour as `--player`, which follows the theme. */
export function tinted(node, player) {
  if (player) node.style.setProperty("--player", `light-dark(${player.light}, ${player.dark})`);
  return node;
}

/** Changes a property only if it differs: each write has the browser check styles again. */
export function update(node, property, value) {
  if (node[property] !== value) node[property] = value;
}

export const swatch = (player) => tinted(element("i", "replay-swatch"), player);
export const numbers = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: "min2" });

/** Puts a tip beside a point, on the side that has room. */
export function placeTip(tip, x, y, width, height) {
  const left = x + 16 + tip.offsetWidth > width ? x - 16 - tip.offsetWidth : x + 16;
  tip.style.translate = `${Math.max(0, left)}px ${Math.max(0, Math.min(y + 12, height - tip.offsetHeight - 4))}px`;
}
