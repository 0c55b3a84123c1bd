// From the figure in the preview to the options of its picture, and to a file's name.

import { KINDS } from "../generated/attributes.js";
import { isDark } from "../page/theme.js";
import { PICTURED, type RenderOptions } from "../tools/options.js";
import type { Form } from "./forms.js";
import type { Figure } from "./snippets.js";

export function renderOptions({ attributes, problem, sentences }: Figure): RenderOptions {
  const given = PICTURED.filter((name) => name in attributes).map((name) => [
    name,
    KINDS[name] === "number" ? Number(attributes[name]) : attributes[name],
  ]);
  return { ...Object.fromEntries(given), ...problem, sentences };
}

/** Only what bears on this form, so that nothing else makes it start again. */
export function pictureOptions(form: Form, figure: Figure, landscape: boolean): RenderOptions {
  const { step, beat, speed, theme = "auto", ...shared } = renderOptions(figure);
  // A picture has no page to take its colours from.
  const common = { ...shared, landscape, theme: theme === "auto" && isDark() ? "dark" : theme };
  if (form === "gif") return { ...common, format: "gif", speed };
  if (form === "sheet") return { ...common, format: "png", sheet: true };
  if (form === "svg") return { ...common, format: "svg", step, beat };
  return { ...common, format: "png", step, beat, width: landscape ? 1920 : 1280 };
}

/** As in `z-descent-3-5-6-descend-step-2.png`. Without a format, it is the HTML file. */
export function fileName(options: RenderOptions): string {
  const { n, r, c, method = "descend", mode, seed, mistake, from = 0, step = from, beat, format, sheet } = options;
  const isStill = format && format !== "gif" && !sheet;
  const run = [method, isStill && `step-${step}`, isStill && beat && `beat-${beat}`];
  const parts = [
    `z-descent-${n}-${r}-${c}`,
    ...(mode === "predict" ? ["predict", seed] : mistake ? [mistake] : run),
    sheet && "sheet",
    options.labels !== "area" && options.labels,
    options.landscape && "landscape",
    options.theme === "dark" && "dark",
  ];
  return `${parts.filter(Boolean).join("-")}.${format ?? "html"}`;
}
