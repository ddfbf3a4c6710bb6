// The message box: text, the command picker, files and sample files.

import { closeCommand, openCommand } from "./commands.js";
import { byId, fill, h, icon, reconcile, t, tool } from "./dom.js";
import { act, attempt, channel, notify, screen } from "./session.js";
import { suggestions } from "./suggestions.js";

const SAMPLES_MS = 300;

const text = byId("text");
const picker = suggestions(byId("picker"), text);
let replyingTo = null;
let samplesTimer;

export function startReply(message) {
  replyingTo = message?.id;
  const bar = byId("replying");
  bar.hidden = !message;
  if (!message) return;
  const cancel = tool("close", t("cancel"), () => startReply(null));
  fill(bar, t("replyingTo", { name: message.author.name }), cancel);
  closeCommand();
  text.focus();
}

export function drawComposer(screen, previous) {
  const { name, locked, archived } = channel(screen.channel);
  text.placeholder = locked ? t("locked") : archived ? t("archived") : t("messageIn", { name });
  for (const control of byId("say").elements) control.disabled = locked;
  const moved = screen.channel !== previous?.channel;
  if (moved) {
    startReply(null);
    fill(byId("samples"));
  }
  if (locked || screen.guild !== previous?.guild) closeCommand();
  if (document.activeElement === text && screen.me !== previous?.me) offer();
  if (moved || JSON.stringify(screen.messages) !== JSON.stringify(previous.messages)) {
    clearTimeout(samplesTimer);
    samplesTimer = setTimeout(drawSamples, moved ? 0 : SAMPLES_MS, screen.channel);
  }
}

async function drawSamples(place) {
  const { names = [] } = await act("samples");
  if (place !== screen.channel) return;
  const button = (name) => {
    const onclick = () => attempt("sample", { name });
    return h("button.chip", { "aria-label": t("dropSample", { name }), onclick }, icon("file"), name);
  };
  reconcile(byId("samples"), names.length ? [names] : [], () =>
    h("div.row", {}, h("small", {}, t("sampleFiles")), names.map(button)),
  );
}

/** Offers commands after a leading slash, and members after an @. */
function offer() {
  const typed = text.value.toLowerCase();
  const mention = typed.match(/(?:^|\s)@(\S*)$/);
  if (typed.startsWith("/")) picker.show(commandItems(typed.slice(1).trim()));
  else if (mention) picker.show(memberItems(mention[1]));
  else picker.hide();
}

function commandItems(typed) {
  const rank = ({ name, label }) => {
    const names = [name, label];
    if (names.includes(typed)) return 3;
    if (names.some((each) => each.startsWith(typed))) return 2;
    return names.some((each) => each.includes(typed)) ? 1 : 0;
  };
  return screen.commands
    .filter(rank)
    .sort((a, b) => rank(b) - rank(a) || a.label.localeCompare(b.label))
    .map(({ name, label, description }) => ({
      label: `/${label}`,
      hint: description,
      pick() {
        text.value = "";
        openCommand(name);
      },
    }));
}

function memberItems(typed) {
  return screen.members
    .filter(({ name }) => name.toLowerCase().startsWith(typed))
    .map(({ name }) => ({
      label: `@${name}`,
      pick: () => (text.value = text.value.replace(/@\S*$/, () => `@${name} `)),
    }));
}

function withMentions(typed) {
  const longestFirst = screen.members.toSorted((a, b) => b.name.length - a.name.length);
  return longestFirst.reduce((all, { name, id }) => all.replaceAll(`@${name}`, `<@${id}>`), typed);
}

async function say(files = []) {
  const typed = text.value.trim();
  if (typed.startsWith("/") && !files.length) return notify(t("unknownCommand"));
  if (!typed && !files.length) return;
  const data = { text: withMentions(typed), message: replyingTo };
  text.value = "";
  startReply(null);
  const { error } = await attempt("say", data, files.map((file) => ["file", file]));
  if (error) text.value ||= typed;
}

text.addEventListener("input", offer);
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  say();
});
text.addEventListener("paste", ({ clipboardData: { files } }) => files.length && say([...files]));
byId("say").onsubmit = (event) => {
  event.preventDefault();
  say();
};
byId("slash").onclick = () => {
  if (!text.value) text.value = "/";
  text.focus();
  picker.show(commandItems(""));
};
byId("attach").onclick = () => byId("files").click();
byId("files").onchange = ({ target }) => {
  say([...target.files]);
  target.value = "";
};

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  byId("dropzone").hidden = false;
});
document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) byId("dropzone").hidden = true;
});
document.addEventListener("drop", (event) => {
  byId("dropzone").hidden = true;
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  say([...event.dataTransfer.files]);
});
