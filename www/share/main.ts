import { addStyle, provide } from "../page/context.js";
import { isDark } from "../page/theme.js";
import type { Attributes } from "../shared/attributes.js";
import { find, type Lang, make, say, translate } from "../shared/dom.js";
import { loadTools } from "../tools/borrow.js";
import { DESTINATIONS, FORMS, type Form, IMAGES, isPublic, lacks, NEED_HOSTING } from "./forms.js";
import { Marker } from "./marker.js";
import { setUpNotation } from "./notation.js";
import { setUpOptions } from "./options.js";
import { penLine } from "./pens.js";
import { Preview } from "./preview.js";
import { copyField, Result } from "./result.js";
import style from "./share.css";
import markup from "./share.html";
import { whyDropped, words } from "./words.js";
import { save, work, workOn } from "./work.js";

addStyle(style);

provide("share", async ({ lang }, original, own) => {
  await loadTools();
  // A double press.
  if (document.querySelector("dialog")) return;
  if (own) workOn(own, original.method ?? "");
  const dialog = make("dialog", { innerHTML: markup });
  dialog.setAttribute("aria-labelledby", "share-title");
  translate(dialog, words, lang);
  document.body.append(dialog);

  const source: Attributes = { ...(isDark() && { theme: "dark" }), ...original };
  const isResumed = JSON.stringify(source) === JSON.stringify(work.figure.source);
  const destination = find<HTMLSelectElement>(dialog, "#destination");
  const form = find<HTMLSelectElement>(dialog, "#form");
  const landscape = find<HTMLInputElement>(dialog, "#landscape");
  const preview = new Preview(find(dialog, "#preview"), (isResumed && work.figure.attributes) || source, update);
  const result = new Result(dialog, preview, lang);
  const followOptions = setUpOptions(dialog, preview, lang);
  const marker = new Marker(find(dialog, "#your-code"), preview, lang);
  const writePenLine = setUpPen(dialog, lang);
  let latest = 0;

  async function update(): Promise<void> {
    if (!dialog.open) return;
    const [turn, chosen] = [++latest, form.value as Form];
    const figure = await preview.show(lacks(chosen));
    if (turn !== latest) return;
    save({ figure: { source, attributes: preview.wanted } });
    followOptions();
    marker.follow();
    showForm(dialog, chosen, preview, lang);
    await result.show(chosen, figure);
  }

  function offerForms(preferred: string): Promise<void> {
    const [, accepted = []] = DESTINATIONS[destination.value] ?? [];
    const usable = accepted.filter((name) => isPublic(location) || !NEED_HOSTING.includes(name));
    form.replaceChildren(
      ...usable.map((name) => new Option(say(FORMS[name][0], lang), name, false, name === preferred)),
    );
    find(dialog, "#local").hidden = usable.length === accepted.length;
    writePenLine();
    return choose();
  }

  function choose(): Promise<void> {
    save({ destination: destination.value, form: form.value, landscape: landscape.checked });
    return update();
  }

  for (const [value, [name]] of Object.entries(DESTINATIONS)) {
    destination.add(new Option(say(name, lang), value, false, value === work.destination));
  }
  landscape.checked = work.landscape;
  destination.onchange = () => {
    landscape.checked = destination.value === "slides";
    offerForms("");
  };
  form.onchange = landscape.onchange = choose;
  for (const type of ["pointerenter", "focusin"]) {
    find(dialog, ".choices").addEventListener(type, () => preview.restartRound());
  }
  for (const line of dialog.querySelectorAll<HTMLInputElement>("[readonly]")) line.onfocus = () => line.select();
  dialog.onclose = () => {
    result.dispose();
    dialog.remove();
  };
  await setUpNotation(find(dialog, "#notation"), preview, isResumed ? {} : source, lang);
  dialog.showModal();
  await offerForms(work.form);
});

/** Shows the options that the form has a use for, and says what it leaves out. */
function showForm(dialog: HTMLElement, form: Form, preview: Preview, lang: Lang): void {
  const { hasSteps, element, dropped } = preview;
  const isImage = IMAGES.includes(form);
  const applies: Record<string, boolean> = {
    image: isImage,
    live: !isImage,
    steps: hasSteps,
    watching: element.mode !== "predict",
    sentences: !lacks(form).includes("sentences"),
  };
  for (const option of dialog.querySelectorAll<HTMLElement>("[data-for]")) {
    option.hidden = !option.dataset.for?.split(" ").every((need) => applies[need]);
  }
  find(dialog, "#advice").textContent = say(FORMS[form][1], lang);
  const isRun = hasSteps && (form === "gif" || form === "sheet");
  const notes = [
    ...dropped.map((cargo) => whyDropped[isImage ? "image" : "address"][cargo]),
    isRun && element.hide.includes("answer") && element.to === element.length - 1 && words.stopsShort,
    element.mode === "predict" && words.round,
  ];
  const text = notes.flatMap((note) => (note ? say(note, lang) : [])).join(" ");
  if (find(dialog, "#dropped").textContent !== text) find(dialog, "#dropped").textContent = text;
}

/** Returns the function that writes the line again. */
function setUpPen(dialog: HTMLElement, lang: Lang): () => void {
  const pen = find<HTMLInputElement>(dialog, "#pen");
  const [line, status] = [find<HTMLInputElement>(dialog, "#pen-line"), find(dialog, "#pen-made [role=status]")];
  find(dialog, "#pen-made button").onclick = () => copyField(line, status, lang);
  const write = (): void => {
    const made = penLine(find<HTMLSelectElement>(dialog, "#destination").value, pen.value);
    const fault = "fault" in made && pen.value.trim() ? say(words[made.fault], lang) : "";
    line.value = "line" in made ? made.line : "";
    find(dialog, "#pen-made").hidden = !line.value;
    status.textContent = "";
    find(dialog, "#pen-fault").textContent = fault;
    pen.setAttribute("aria-invalid", `${fault !== ""}`);
  };
  pen.value = work.pen;
  pen.oninput = () => {
    save({ pen: pen.value });
    write();
  };
  return write;
}
