// What the lesson's figures and the replay both need around a picture that Rust draws.

import { find, type Phrase } from "../shared/dom.js";

export const stepWords = {
  back: ["Back", "이전"],
  next: ["Next", "다음"],
} satisfies Record<string, Phrase>;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Gives the function that starts the loop. It runs while `onFrame`, told the milliseconds passed, returns true. */
export function frameLoop(onFrame: (elapsed: number) => boolean): () => void {
  let isRunning = false;
  const request = (before?: number): void => {
    isRunning = true;
    requestAnimationFrame((now) => {
      isRunning = false;
      if (onFrame(now - (before ?? now))) request(now);
    });
  };
  return () => {
    if (!isRunning) request();
  };
}

/** Paints again when the canvas's size or the page's theme changes. Gives the function that stops it. */
export function keepPainted(canvas: HTMLCanvasElement, paint: () => void): () => void {
  const resizes = new ResizeObserver(paint);
  const themes = new MutationObserver(paint);
  resizes.observe(canvas);
  themes.observe(document.documentElement, { attributeFilter: ["class"] });
  return () => {
    resizes.disconnect();
    themes.disconnect();
  };
}

/** Gives the canvas a pixel for each of the screen's. There is no context while it is not laid out. */
export function sharpContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (width === 0) return null;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas.getContext("2d");
}

export function showPosition(root: HTMLElement, position: number, last: number): void {
  find(root, ".animated-buttons span").textContent = `${position + 1} / ${last + 1}`;
  find(root, "[name=back]").setAttribute("aria-disabled", `${position === 0}`);
  find(root, "[name=next]").setAttribute("aria-disabled", `${position === last}`);
}
