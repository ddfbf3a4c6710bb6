// Zooming and panning by mouse, touch and keyboard. All lengths are CSS pixels.
const CLOSEST = 46;
const KEY_STEP = 70;
const DRAG_BEGINS = 5;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Calls `moved()` after each change of `view`, and `pointed(x, y)` or `pointed()` for a hover or tap. */
export function camera(surface, grid, { moved, pointed }) {
  const view = { scale: 0, left: 0, top: 0, width: 0, height: 0, ratio: 1 };
  const pointers = new Map();
  let travelled = 0;
  const widest = () => Math.min(view.width / grid.width, view.height / grid.height);
  const isZoomed = () => view.scale > widest() * 1.01;

  function place(scale, left, top) {
    const kept = (at, room, size) => (size <= room ? (room - size) / 2 : clamp(at, room - size, 0));
    Object.assign(view, { scale, left: kept(left, view.width, grid.width * scale), top: kept(top, view.height, grid.height * scale) });
    surface.classList.toggle("zoomed", isZoomed());
    pointed();
    moved();
  }

  const pan = (dx, dy) => place(view.scale, view.left + dx, view.top + dy);
  const fit = () => place(widest(), 0, 0);

  function zoom(factor, x = view.width / 2, y = view.height / 2) {
    const scale = clamp(view.scale * factor, widest(), Math.max(CLOSEST, widest()));
    place(scale, x - ((x - view.left) * scale) / view.scale, y - ((y - view.top) * scale) / view.scale);
  }

  function centre(x, y, least = 0) {
    const scale = Math.max(view.scale, least, widest());
    place(scale, view.width / 2 - x * scale, view.height / 2 - y * scale);
  }

  function resize(width, height) {
    const middle = isZoomed() && [(view.width / 2 - view.left) / view.scale, (view.height / 2 - view.top) / view.scale];
    Object.assign(view, { width, height, ratio: Math.min(devicePixelRatio, 2) });
    if (middle) centre(...middle);
    else fit();
  }

  function spot({ clientX, clientY }) {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** The middle of the fingers, and how far apart they are. */
  function grip() {
    const [[x1, y1], [x2, y2] = [x1, y1]] = pointers.values();
    return [(x1 + x2) / 2, (y1 + y2) / 2, Math.hypot(x2 - x1, y2 - y1)];
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    if (!pointers.size) travelled = 0;
    pointers.set(event.pointerId, spot(event));
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return pointed(...spot(event));
    const [fromX, fromY, fromSpread] = grip();
    pointers.set(event.pointerId, spot(event));
    const [x, y, spread] = grip();
    travelled += Math.hypot(x - fromX, y - fromY);
    if (spread && fromSpread) zoom(spread / fromSpread, fromX, fromY);
    pan(x - fromX, y - fromY);
  });
  surface.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled < DRAG_BEGINS) pointed(...spot(event));
  });
  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  surface.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pointed());
  surface.addEventListener("dblclick", (event) => zoom(event.shiftKey ? 0.5 : 2, ...spot(event)));
  surface.addEventListener("wheel", (event) => {
    // Scrolling down past the whole map scrolls the page, and so does a scroll that began elsewhere.
    if (!event.ctrlKey && (event.timeStamp - scrolledAt < 400 || (event.deltaY > 0 && !isZoomed()))) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    zoom(Math.exp(-clamp(pixels, -150, 150) / 400), ...spot(event));
  }, { passive: false });
  surface.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[event.key]) pan(...ARROWS[event.key].map((sign) => sign * KEY_STEP));
    else if (event.key === "+" || event.key === "=") zoom(1.5);
    else if (event.key === "-") zoom(1 / 1.5);
    else if (event.key === "0") fit();
    else return;
    event.preventDefault();
  });

  return { view, zoom, fit, centre, resize };
}

let scrolledAt = -Infinity;
addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), { passive: true });
