import type { Page } from "../page/context.js";
import { find, make, say, translate } from "../shared/dom.js";
import { pointOnward } from "./cases.js";
import markup from "./findings.html";
import type { Findings } from "./judging.js";
import { words } from "./words.js";

/** All that comes from the program is set as text. */
export function presentFindings(
  page: Page,
  findings: Findings,
  source: string,
  goToLine: (line: number) => void,
): HTMLElement {
  const { report, picture } = findings;
  const { line } = report;
  const { lang } = page;
  const card = make("div", { className: `card ${report.verdict}`, innerHTML: markup });
  translate(card, words, lang);
  const keepIf = (selector: string, wanted: unknown): boolean => {
    if (!wanted) find(card, selector).remove();
    return !!wanted;
  };

  find(card, "h3").textContent = report.headline;
  for (const name of ["input", "expected", "got"] as const) {
    find(card, `[data-field=${name}]`).textContent = report[name] || say(words.nothing, lang);
  }
  keepIf("dl", report.input);

  if (report.verdict === "unchecked") find(card, ".crash pre").className = "reason";
  if (keepIf(".crash", report.error)) {
    find(card, ".crash pre").textContent = report.error;
    if (keepIf(".crash button", line) && line) {
      const textContent = `${say(words.line, lang).replace("{}", `${line}`)}: ${source.split("\n")[line - 1]?.trim().slice(0, 120) ?? ""}`;
      Object.assign(find(card, ".crash button"), { textContent, onclick: () => goToLine(line) });
    }
  }

  find(card, ".explanation").append(...report.explanation.map((textContent) => make("p", { textContent })));

  if (keepIf("details", picture) && picture) {
    const url = URL.createObjectURL(picture.blob);
    Object.assign(find(card, "img"), { src: url, alt: picture.alt });
    find<HTMLAnchorElement>(card, ".save").href = url;
  }

  if (keepIf(".descent", report.input) && report.input) {
    pointOnward(find(card, ".descent"), page, report.input, report.mistake === "visits-every-cell");
  }
  return card;
}
