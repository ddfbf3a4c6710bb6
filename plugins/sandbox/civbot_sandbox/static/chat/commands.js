// The form for a slash command's options, which takes the place of the message box.

import { entities } from "./components.js";
import { showModal } from "./dialogs.js";
import { byId, fill, h, t, tool } from "./dom.js";
import { act, attempt, channel, notify, screen } from "./session.js";
import { suggestions } from "./suggestions.js";

const [INTEGER, BOOLEAN, NUMBER, ATTACHMENT] = [4, 5, 10, 11];
const OPTION_HOLDS = { 6: ["users"], 7: ["channels"], 8: ["roles"], 9: ["users", "roles"] };
const TYPING_MS = 120;

const form = byId("command");

export function closeCommand() {
  fill(form).hidden = true;
  byId("say").hidden = false;
}

export function openCommand(name) {
  const command = screen.commands.find((each) => each.name === name);
  const place = channel(screen.channel);
  delete document.body.dataset.open;
  if (!command) return notify(t("unknownCommand"));
  if (place.locked || place.archived) return notify(t(place.locked ? "locked" : "archived"));
  notify("");
  const fields = command.options.map((option) => ({ option, ...control(option) }));
  const send = h("button.button.primary", {}, t("send"));
  const cancel = () => {
    closeCommand();
    byId("text").focus();
  };
  fill(
    form,
    h(
      "header",
      {},
      h("div", {}, h("strong", {}, `/${command.label}`), h("small", {}, command.description)),
      tool("close", t("cancel"), cancel),
      send,
    ),
    fields.length && h("div.options", {}, fields.map(drawField)),
  );
  for (const field of fields) if (field.option.autocomplete) complete(command, field, fields);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const files = fields.filter(({ input }) => input.files?.length);
    const uploads = files.map(({ option, input }) => [option.name, input.files[0]]);
    const sent = attempt("command", { name, options: given(fields) }, uploads);
    cancel();
    const { modal } = await sent;
    if (modal) showModal(modal);
  };
  form.onkeydown = (event) => {
    if (event.key === "Escape") cancel();
    if (event.key === "Enter" && event.target.matches("select")) {
      event.preventDefault();
      form.requestSubmit();
    }
  };
  byId("say").hidden = true;
  form.hidden = false;
  (fields[0]?.input ?? send).focus();
}

function drawField({ option, input }) {
  input.setAttribute("aria-label", option.label);
  input.name = option.name;
  input.required = Boolean(option.required);
  const name = h("span", {}, option.label, !option.required && h("i", {}, t("optional")));
  return h("label.field", {}, name, input, h("small", {}, option.description));
}

/** The filled options, as pairs of name and value. */
function given(fields) {
  const pairs = fields.map(({ option, read }) => [option.name, read()]);
  return pairs.filter(([, value]) => value !== undefined);
}

/** An option's input, and how to read its value: undefined if it is left out. */
function control(option) {
  const choices = choicesOf(option);
  if (choices) {
    const entries = choices.map(({ label }) => h("option", {}, label));
    const input = h("select", {}, h("option", { value: "" }, "—"), entries);
    return { input, read: () => choices[input.selectedIndex - 1]?.value };
  }
  if (option.type === ATTACHMENT) return { input: h("input", { type: "file" }), read() {} };
  const numeric = [INTEGER, NUMBER].includes(option.type);
  const input = h("input", {
    type: numeric && !option.autocomplete ? "number" : "text",
    step: option.type === NUMBER && "any",
    min: option.min_value,
    max: option.max_value,
    minlength: option.min_length,
    maxlength: option.max_length,
    autocomplete: "off",
  });
  const typed = () => (numeric ? Number(input.value) : input.value);
  return { input, read: () => (input.value ? (input.picked ?? typed()) : undefined) };
}

function choicesOf({ type, choices, channel_types: channelTypes }) {
  if (type in OPTION_HOLDS) return entities(OPTION_HOLDS[type], channelTypes);
  if (type === BOOLEAN) return [true, false].map((value) => ({ label: t(value ? "yes" : "no"), value }));
  return choices.length ? choices.map(({ name, value }) => ({ label: name, value })) : null;
}

function complete(command, field, fields) {
  const { option, input } = field;
  const list = h("div.suggestions", { role: "listbox", "aria-label": option.description, hidden: true });
  const popup = suggestions(form.appendChild(list), input);
  let timer;
  let latest = 0;
  const ask = async (turn) => {
    const others = given(fields.filter((each) => each !== field && each.input.validity.valid));
    const options = [...others, [option.name, input.value]];
    const { choices = [], error } = await act("suggest", { name: command.name, options });
    if (turn !== latest || document.activeElement !== input) return;
    const items = choices.map(([label, picked]) => ({
      label,
      pick: () => Object.assign(input, { value: label, picked }),
    }));
    popup.show(items, error && t(error));
  };
  const schedule = () => {
    // Enter must not pick from a list that was made for other letters.
    popup.hide();
    clearTimeout(timer);
    timer = setTimeout(ask, TYPING_MS, ++latest);
  };
  input.addEventListener("focus", schedule);
  input.addEventListener("input", () => {
    input.picked = undefined;
    schedule();
  });
}
