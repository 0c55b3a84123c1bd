// The fields for the author's notation. Only a value that the element accepts reaches the preview.

import type { Attribute } from "../generated/types.js";
import type { Attributes } from "../shared/attributes.js";
import { find, type Lang, make } from "../shared/dom.js";
import type { Preview } from "./preview.js";
import { save, work } from "./work.js";

type Field = HTMLInputElement | HTMLSelectElement;

/** Starts from the notation of `given`, where it has one, and otherwise from the author's last. */
export async function setUpNotation(
  panel: HTMLDetailsElement,
  preview: Preview,
  given: Attributes,
  lang: Lang,
): Promise<void> {
  for (const group of panel.querySelectorAll<HTMLElement>("[data-attribute]")) {
    const attribute = group.dataset.attribute as Attribute;
    const fields = [...group.querySelectorAll<Field>("input, select")];
    const read = (): string =>
      fields
        .filter(({ value }) => value.trim())
        .map(({ name, value }) => (name === attribute ? value.trim() : `${name}=${value.trim()}`))
        .join(" ");
    const remember = (): void =>
      save({ notation: { ...work.notation, ...Object.fromEntries(fields.map(({ name, value }) => [name, value])) } });
    const apply = async (): Promise<void> => {
      const value = read();
      const message = value && (await complaint(attribute, value, lang));
      if (value !== read()) return;
      find(group, ".error").textContent = message;
      if (message) return;
      for (const field of fields) field.removeAttribute("aria-invalid");
      preview.set({ [attribute]: value || undefined });
    };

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
      };
    }
    if (text !== undefined) remember();
    panel.open ||= read() !== "";
    await apply();
  }
}

/** What an element says to this value, or "". */
async function complaint(attribute: Attribute, value: string, lang: Lang): Promise<string> {
  const trial = make("z-descent", { lang });
  let message = "";
  trial.addEventListener("z-error", ({ detail }) => {
    message = detail.message;
  });
  trial.setAttribute(attribute, value);
  await trial.ready;
  return message;
}
