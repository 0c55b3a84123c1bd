// The everyday options, and the author's own sentence.

import methods from "../generated/methods.json";
import { listOf } from "../shared/attributes.js";
import { find, type Lang, type Phrase, say } from "../shared/dom.js";
import type { Preview } from "./preview.js";
import { words } from "./words.js";
import { saveSentences, work } from "./work.js";

/** Returns the function that makes the controls follow the preview. */
export function setUpOptions(dialog: HTMLElement, preview: Preview, lang: Lang): () => void {
  const boxes = dialog.querySelectorAll<HTMLInputElement>("[name=hide], [name=panels]");
  const loop = find<HTMLInputElement>(dialog, "#loop");
  const method = find<HTMLSelectElement>(dialog, "#share-method");
  const theme = find<HTMLSelectElement>(dialog, "#share-theme");
  const sentence = find<HTMLInputElement>(dialog, "#sentence");
  const wordsOf = (box: HTMLInputElement): string[] => listOf(preview.wanted[box.name as "hide" | "panels"] ?? "");

  for (const box of boxes) {
    box.onchange = () => {
      const own = listOf(box.value);
      const others = wordsOf(box).filter((word) => !own.includes(word));
      preview.set({ [box.name]: (box.checked ? [...others, ...own] : others).join(" ") });
    };
  }
  loop.onchange = () => {
    const flag = loop.checked ? "" : undefined;
    preview.set({ autoplay: flag, loop: flag });
  };
  for (const [name, title] of Object.entries(methods))
    method.add(new Option(say(title as unknown as Phrase, lang), name));
  method.onchange = () => preview.set({ method: method.value, from: undefined, to: undefined });
  theme.onchange = () => preview.set({ theme: theme.value === "auto" ? undefined : theme.value });

  // The step must stay put while its sentence is typed.
  sentence.onfocus = () => preview.element.pause();
  sentence.oninput = () => {
    const { step } = preview.element.shown;
    const { [step]: _, ...others } = work.sentences[preview.trace] ?? {};
    saveSentences(preview.trace, sentence.value.trim() ? { ...others, [step]: sentence.value } : others);
    preview.set({});
  };

  return () => {
    const { shown } = preview.element;
    for (const box of boxes) box.checked = listOf(box.value).every((word) => wordsOf(box).includes(word));
    loop.checked = preview.wanted.autoplay !== undefined;
    method.value = shown.method;
    theme.value = preview.element.theme;
    find(dialog, "#sentence-label").textContent = say(words.sentence, lang).replace(
      "#",
      shown.step.toLocaleString("en"),
    );
    const own = work.sentences[preview.trace]?.[shown.step] ?? "";
    if (sentence.value.trim() !== own.trim()) sentence.value = own;
  };
}
