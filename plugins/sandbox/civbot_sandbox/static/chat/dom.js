// Builds elements from nodes and text only, so nothing that people write can become HTML.

export const config = JSON.parse(document.getElementById("config").textContent);
export const language = document.documentElement.lang;

export const byId = (id) => document.getElementById(id);

/** A translated text with its `{values}` filled in. */
export function t(key, values = {}) {
  return config.texts[key].replace(/{(\w+)}/g, (_, name) => values[name]);
}

/** `h("a.link", {href, onclick}, ...children)`. Attributes and children may be absent. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  const use = svg.appendChild(document.createElementNS(namespace, "use"));
  use.setAttribute("href", `/static/icons.svg#${name}`);
  return svg;
}

export function tool(name, label, onclick) {
  return h("button.tool", { type: "button", "aria-label": label, title: label, onclick }, icon(name));
}

export const avatar = (person) => h("img.avatar", { src: person.avatar, alt: "" });

export function link(url, ...children) {
  if (!/^https?:\/\//i.test(url ?? "")) return h("span", {}, children);
  return h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, children);
}

const drawn = new WeakMap();

/** Makes the children show the items. Those that did not change keep their focus and state. */
export function reconcile(parent, items, draw) {
  const old = new Map([...parent.children].map((child) => [drawn.get(child), child]));
  const children = items.map((item) => {
    const key = JSON.stringify(item);
    const child = old.get(key) ?? draw(item);
    old.delete(key);
    drawn.set(child, key);
    return child;
  });
  for (const child of old.values()) child.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}
