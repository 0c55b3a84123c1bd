// The text that goes into other people's posts.

import embedScript from "../element.ts?text";
import type { Attributes } from "../shared/attributes.js";

/** What the preview shows. */
export interface Figure {
  attributes: Attributes;
  problem: { n: number; r: number; c: number };
  /** The author's own, by step. */
  sentences: Record<number, string>;
  code?: { text: string; marks: string };
}

/** With what it takes to hold its place in a post. */
export interface Measured extends Figure {
  /** The first picture, as SVG. */
  still: string;
  /** The element's height at a width, in CSS pixels. */
  heightAt(width: number): number;
}

const reference = (character: string): string => `&#${character.charCodeAt(0)};`;

/** Braces too, which Jekyll and Hugo would read as their own, and line ends: a blank line ends HTML in Markdown. */
const escapeHtml = (text: string): string => text.replace(/[&<>"{}\n\t]/g, reference);

export function address(attributes: Attributes, alone: boolean): string {
  const query = new URLSearchParams(Object.entries(attributes));
  if (!alone && !query.has("panels")) query.set("panels", "");
  return `${location.origin}${location.pathname}?${alone ? "embed&" : ""}${query}`;
}

/** No `style` attribute, which JSX would refuse. */
export function iframe({ attributes, heightAt }: Measured): string {
  const source = escapeHtml(address(attributes, true));
  const height = Math.max(430, heightAt(700));
  return `<iframe src="${source}" title="Z descent" width="100%" height="${height}" frameBorder="0" loading="lazy"></iframe>`;
}

export function scriptAndTag(figure: Measured): string {
  return `${block(figure)}<script src="${escapeHtml(new URL("z-descent.js", location.href).href)}" async></script>`;
}

export function selfContained(figure: Measured): string {
  return `${block(figure)}<script>${embedScript.trim()}</script>`;
}

/** The same, filling its window. */
export function wholePage(figure: Measured): string {
  const scheme = figure.attributes.theme === "dark" ? "dark" : "light dark";
  return `<style>html{color-scheme:${scheme};--z-height:100vh}body{margin:0}</style>\n${selfContained(figure)}`;
}

export function htmlFile(figure: Measured): string {
  return `<!doctype html>
<html lang="${escapeHtml(figure.attributes.lang ?? "en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Z descent</title>
<link rel="icon" href="data:,">
${wholePage(figure)}
</html>
`;
}

/** MDX reads the text between tags as Markdown and trims its lines, so here text is a string. */
export function jsx(figure: Figure): string {
  return tag(figure, (text) => `{${JSON.stringify(text)}}`);
}

/**
 * In Markdown a `div` can follow a line of text, and a custom tag can't. The blank line ends it, so that the
 * script is a block of its own, which ends with its last line.
 */
function block(figure: Measured): string {
  // HTML drops a line end that directly follows `<pre>`.
  const write = (text: string): string => escapeHtml(text.replace(/^\n/, "\n\n"));
  return `<div>\n${tag(figure, write, placeholder(figure))}\n</div>\n\n`;
}

function tag({ attributes, sentences, code }: Figure, write: (text: string) => string, ...rest: string[]): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`,
  );
  return [
    `<z-descent${pairs.join("")}>`,
    ...Object.entries(sentences).map(([step, text]) => `<p slot="step-${step}" hidden>${write(text)}</p>`),
    ...(code ? [`<pre slot="code" data-marks="${code.marks}" hidden>${write(code.text)}</pre>`] : []),
    ...rest,
    "</z-descent>",
  ].join("\n");
}

/**
 * The still picture, in a box exactly as tall as the element will be, so that the post doesn't
 * jump. Padding percentages refer to the width, and a steep slope makes a step at each breakpoint.
 */
function placeholder({ still, heightAt }: Measured): string {
  const below = (width: number): string => `(${width - 0.01}px - 100%)*99999`;
  const above = (width: number): string => `(100% - ${width - 0.01}px)*99999`;
  const heights = [
    `min(100% + ${heightAt(320) - 320}px,${heightAt(600)}px,${below(640)})`,
    `min(${heightAt(700)}px,${above(640)},${below(960)})`,
    `min(${heightAt(1000)}px,${above(960)})`,
  ];
  const picture = still
    .replace(/[{}]/g, reference)
    .replace("<svg", '<svg style="position:absolute;top:0;left:0;max-width:100%;max-height:100%"');
  return `<div style="position:relative;padding-top:max(${heights})">${picture}</div>`;
}
