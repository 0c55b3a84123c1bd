import { addStyle, provide } from "../page/context.js";
import { find, say, translate } from "../shared/dom.js";
import { loadTools } from "../tools/borrow.js";
import { DESTINATIONS, FORMS, type Form, IMAGES, isPublic, NEED_HOSTING, WITHOUT_SENTENCES } from "./forms.js";
import { Preview } from "./preview.js";
import { Result } from "./result.js";
import style from "./share.css";
import markup from "./share.html";
import { penLine } from "./snippets.js";
import { words } from "./words.js";

addStyle(style);

provide("share", async ({ lang }, original) => {
  original.pause();
  await loadTools();
  const dialog = Object.assign(document.createElement("dialog"), { innerHTML: markup });
  dialog.setAttribute("aria-labelledby", "share-title");
  translate(dialog, words, lang);
  document.body.append(dialog);

  const destination = find<HTMLSelectElement>(dialog, "#destination");
  const form = find<HTMLSelectElement>(dialog, "#form");
  const pen = find<HTMLInputElement>(dialog, "#pen");
  const preview = new Preview(dialog, original, () => update());
  const result = new Result(dialog, preview, lang);

  function update(): Promise<void> {
    const chosen = form.value as Form;
    find(dialog, "#advice").textContent = say(FORMS[chosen][1], lang);
    for (const option of dialog.querySelectorAll<HTMLElement>("[data-for]")) {
      option.hidden = (option.dataset.for === "live" ? IMAGES : WITHOUT_SENTENCES).includes(chosen);
    }
    return result.show(chosen);
  }

  function writePenLine(): void {
    find<HTMLInputElement>(dialog, "#pen-line").value = penLine(destination.value, pen.value);
  }

  function offerForms(): Promise<void> {
    const [, accepted = []] = DESTINATIONS[destination.value] ?? [];
    const usable = accepted.filter((name) => isPublic(location) || !NEED_HOSTING.includes(name));
    form.replaceChildren(...usable.map((name) => new Option(say(FORMS[name][0], lang), name)));
    find(dialog, "#local").hidden = usable.length === accepted.length;
    writePenLine();
    return update();
  }

  for (const [value, [name]] of Object.entries(DESTINATIONS)) destination.append(new Option(say(name, lang), value));
  destination.onchange = offerForms;
  form.onchange = update;
  pen.oninput = writePenLine;
  for (const line of dialog.querySelectorAll<HTMLInputElement>("[readonly]")) line.onfocus = () => line.select();
  dialog.onclose = () => {
    result.dispose();
    dialog.remove();
  };
  dialog.showModal();
  await offerForms();
});
