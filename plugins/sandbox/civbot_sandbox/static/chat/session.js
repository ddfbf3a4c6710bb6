// Who and where the person is, the screen that the server sends for that, and their actions.

import { byId, t } from "./dom.js";

const FILE_BYTES = 10 * 2 ** 20;
const RETRY_MS = 1000;

export let screen = null;

// The site links to a thread as it would in Discord.
const linked = location.pathname.match(/^\/channels\/(?<guild>\d+)\/(?<channel>\d+)/)?.groups;
if (linked) history.replaceState(null, "", "/");
const selection = { ...JSON.parse(sessionStorage.getItem("place") ?? "{}"), ...linked, pages: 1, turn: 0 };
const listeners = [];
let socket;

/** Calls `listener(screen, previous)` for every new screen. */
export const onScreen = (listener) => listeners.push(listener);

export const member = (id) => screen.members.find((each) => each.id === id);
export const channel = (id) => screen.channels.find((each) => each.id === id);

/** Becomes another `member`, or opens another `channel` or `guild`. */
export function go(change) {
  Object.assign(selection, change.channel && { pages: 1 }, change, { turn: selection.turn + 1 });
  sessionStorage.setItem("place", JSON.stringify(selection));
  delete document.body.dataset.open;
  notify("");
  // Until the new screen comes, a click would land on what somebody else saw.
  byId("messages").inert = true;
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(selection));
}

export const showEarlier = () => go({ pages: selection.pages + 1 });

export function connect() {
  socket = new WebSocket(`ws://${location.host}/chat/live`);
  socket.onopen = () => socket.send(JSON.stringify(selection));
  socket.onmessage = (event) => {
    const next = JSON.parse(event.data);
    if (next.turn !== selection.turn) return;
    const previous = screen;
    screen = next;
    Object.assign(selection, { guild: next.guild, member: next.me, channel: next.channel });
    byId("messages").inert = false;
    byId("status").textContent = next.online ? "" : t("botOffline");
    for (const listener of listeners) listener(screen, previous);
  };
  socket.onclose = () => {
    byId("status").textContent = t("offline");
    setTimeout(connect, RETRY_MS);
  };
}

/** Does something as the current member. A failure comes back as `{error: key of a text}`. */
export async function act(verb, data = {}, files = []) {
  if (files.length > 10 || files.some(([, file]) => file.size > FILE_BYTES)) {
    return { error: "tooLarge" };
  }
  const body = new FormData();
  body.append("$data", JSON.stringify({ member: selection.member, channel: selection.channel, ...data }));
  for (const [field, file] of files) body.append(field, file);
  try {
    const response = await fetch(`/chat/${verb}`, { method: "POST", body });
    return response.ok ? await response.json() : { error: "failed" };
  } catch {
    return { error: "failed" };
  }
}

/** Like `act`, but a failure shows above the message box. */
export async function attempt(...action) {
  notify("");
  const outcome = await act(...action);
  if (outcome.error) notify(t(outcome.error), outcome.detail);
  return outcome;
}

export function notify(text, detail = "") {
  Object.assign(byId("notice"), { textContent: text, title: detail });
}
