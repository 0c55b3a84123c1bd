// The fields for the author's notation. Only a value that the element accepts reaches the preview.

import type { Attribute } from "../generated/types.js";
import type { Attributes } from "../shared/attributes.js";
import { find, type Lang, make, say } from "../shared/dom.js";
import type { Preview } from "./preview.js";
import { whyRefused } from "./words.js";
import { save, work } from "./work.js";

type Field = HTMLInputElement | HTMLSelectElement;

/** Starts from the notation of `given`, where it has one, and otherwise from the author's last. */
export async function setUpNotation(
  panel: HTMLDetailsElement,
  preview: Preview,
  given: Attributes,
  lang: Lang,
): Promise<void> {
  const applyTo: Partial<Record<Attribute, () => Promise<void>>> = {};
  for (const group of panel.querySelectorAll<HTMLElement>("[data-attribute]")) {
    const attribute = group.dataset.attribute as Attribute;
    const fields = [...group.querySelectorAll<Field>("input, select")];
    const read = (): string => {
      const typed = fields
        .filter(({ value }) => value.trim())
        .map(({ name, value }) => (name === attribute ? value.trim() : `${name}=${value.trim()}`))
        .join(" ");
      return attribute === "call" ? inOurNames(typed, panel) : typed;
    };
    const remember = (): void =>
      save({ notation: { ...work.notation, ...Object.fromEntries(fields.map(({ name, value }) => [name, value])) } });
    const apply = async (): Promise<void> => {
      const value = read();
      const refusal = value && (await isRefused(attribute, value)) && whyRefused[attribute];
      const message = refusal ? say(refusal, lang) : "";
      if (value !== read()) return;
      find(group, ".error").textContent = message;
      if (message) return;
      for (const field of fields) field.removeAttribute("aria-invalid");
      preview.set({ [attribute]: value || undefined });
    };

    applyTo[attribute] = apply;

    const text = given[attribute];
    for (const field of fields) {
      Object.assign(field, { spellcheck: false, autocapitalize: "none" });
      const own = field.name === attribute ? text : text?.match(`\\b${field.name}=([^\\s,]+)`)?.[1];
      field.value = (text === undefined ? work.notation[field.name] : own) ?? "";
      // A default that was spelled out, such as origin=0.
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = "";
      field.oninput = async () => {
        remember();
        await apply();
        if (find(group, ".error").textContent) field.setAttribute("aria-invalid", "true");
        if (attribute === "names") await applyTo.call?.();
      };
    }
    if (text !== undefined) remember();
    panel.open ||= read() !== "";
    await apply();
  }
}

/** An author who has named the row y writes y in the call too. Our own names keep their meaning. */
function inOurNames(call: string, panel: HTMLElement): string {
  const names = [...panel.querySelectorAll<HTMLInputElement>(".names input")];
  const ours = (word: string): string =>
    word === "size" || names.some(({ name }) => name === word)
      ? word
      : (names.find(({ value }) => value.trim() === word)?.name ?? word);
  return call.replace(/[^\s,]+/g, ours);
}

async function isRefused(attribute: Attribute, value: string): Promise<boolean> {
  const trial = make("z-descent");
  let hasFailed = false;
  trial.addEventListener("z-error", () => {
    hasFailed = true;
  });
  trial.setAttribute(attribute, value);
  await trial.ready;
  return hasFailed;
}
