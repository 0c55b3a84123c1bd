// The text that goes into other people's posts.

import embedScript from "../element.ts?text";
import type { Attributes } from "../shared/attributes.js";

export interface Figure {
  attributes: Attributes;
  /** The author's own, by step. */
  sentences: Record<number, string>;
  /** The first picture, as SVG. */
  still: string;
  /** The element's height at a width, in CSS pixels. */
  heightAt(width: number): number;
}

/** Braces too, which Jekyll, Hugo and MDX would read as their own syntax. */
const escapeHtml = (text: string): string => text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);

export function address(attributes: Attributes, alone: boolean): string {
  const query = new URLSearchParams(Object.entries(attributes));
  if (!alone && !query.has("panels")) query.set("panels", "");
  return `${location.origin}${location.pathname}?${alone ? "embed&" : ""}${query}`;
}

/** No `style` attribute, which JSX would refuse. */
export function iframe({ attributes, heightAt }: Figure): string {
  const source = escapeHtml(address(attributes, true));
  const height = Math.max(430, heightAt(700));
  return `<iframe src="${source}" title="Z descent" width="100%" height="${height}" frameBorder="0" loading="lazy"></iframe>`;
}

export function scriptAndTag(figure: Figure): string {
  return `${tag(figure)}\n<script src="${escapeHtml(new URL("z-descent.js", location.href).href)}" async></script>`;
}

export function selfContained(figure: Figure): string {
  return `${tag(figure)}\n<script>${embedScript.trim()}</script>`;
}

/** The same, filling its window. */
export function wholePage(figure: Figure): string {
  const scheme = figure.attributes.theme === "dark" ? "dark" : "light dark";
  return `<style>html{color-scheme:${scheme};--z-height:100vh}body{margin:0}</style>\n${selfContained(figure)}`;
}

export function htmlFile(figure: Figure): string {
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

/** What velog or dev.to wants, given the address of a saved pen. */
export function penLine(platform: string, penAddress: string): string {
  const [, user = "USER", id = "ID"] = penAddress.match(/codepen\.io\/([\w-]+)\/\w+\/(\w+)/) ?? [];
  return platform === "velog"
    ? `!codepen[${user}/embed/${id}?default-tab=result]`
    : `{% codepen https://codepen.io/${user}/pen/${id} default-tab=result %}`;
}

function tag(figure: Figure): string {
  const attributes = Object.entries(figure.attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`,
  );
  const sentences = Object.entries(figure.sentences).map(
    ([step, text]) => `<p slot="step-${step}" hidden>${escapeHtml(text)}</p>\n`,
  );
  return `<z-descent${attributes.join("")}>\n${sentences.join("")}${placeholder(figure)}\n</z-descent>`;
}

/**
 * The still picture, in a box exactly as tall as the element will be, so that the post doesn't
 * jump. Padding percentages refer to the width, and a steep slope makes a step at each breakpoint.
 */
function placeholder({ still, heightAt }: Figure): string {
  const below = (width: number): string => `(${width - 0.01}px - 100%)*99999`;
  const above = (width: number): string => `(100% - ${width - 0.01}px)*99999`;
  const heights = [
    `min(100% + ${heightAt(320) - 320}px,${heightAt(600)}px,${below(640)})`,
    `min(${heightAt(700)}px,${above(640)},${below(960)})`,
    `min(${heightAt(1000)}px,${above(960)})`,
  ];
  const picture = still.replace("<svg", '<svg style="position:absolute;top:0;left:0;max-width:100%;max-height:100%"');
  return `<div style="position:relative;padding-top:max(${heights})">${picture}</div>`;
}
