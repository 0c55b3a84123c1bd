import type { Player } from "../generated/element.js";
import type { View } from "../generated/types.js";
import type { Point } from "./gestures.js";
import type { Shadow } from "./shadow.js";
import { scaleOf } from "./surroundings.js";

export interface StageListener {
  /** Playback has moved on, or the host page's colours have changed. */
  onChange(): void;
  /** Any key pressed in the window, before the host page gets it. */
  onKey(event: KeyboardEvent): void;
  onCrash(error: unknown): void;
}

/** Past this, a sharper bitmap isn't worth its memory. */
const MOST_SCALE = 4;

/** The canvas and its frame loop. It draws only when something has changed and can be seen. */
export class Stage {
  /** CSS pixels for each unit of the picture, which grows with the text. */
  unit = 1;
  readonly #shadow: Shadow;
  readonly #player: Player;
  readonly #listener: StageListener;
  readonly #listening = new AbortController();
  readonly #resizes = new ResizeObserver(([entry]) => this.#measure(entry));
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#isVisible = entries.some((entry, i) => i === entries.length - 1 && entry.isIntersecting);
    // A focused button or slider would take Space and End from the page, though out of sight.
    if (!this.#isVisible) (this.#shadow.root.activeElement as HTMLElement | null)?.blur();
    this.#followScale();
    this.#invalidate();
  });
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #isVisible = false;
  #keepsTime = false;
  #isStale = true;
  #ratio = 1;
  #scale = 1;
  #size: [width: number, height: number] = [0, 0];
  #frame = 0;
  #timer = 0;

  constructor(shadow: Shadow, player: Player, listener: StageListener) {
    this.#shadow = shadow;
    this.#player = player;
    this.#listener = listener;
    const { signal } = this.#listening;
    shadow.probe.addEventListener("transitionend", () => listener.onChange(), { signal });
    shadow.canvas.addEventListener("contextrestored", () => this.#invalidate(), { signal });
    // A figure that was never scrolled to has not been painted yet.
    addEventListener("beforeprint", () => this.#guard(() => this.#paint()), { signal });
    addEventListener("keydown", listener.onKey, { signal, capture: true });
    // Nothing reports a change of transform. A deck makes one when the window is resized or a slide comes in.
    for (const type of ["resize", "transitionend"]) {
      addEventListener(type, () => requestAnimationFrame(() => this.#followScale()), { signal });
    }
    const allowMotion = (): void => player.allowMotion(!this.#stillness.matches);
    this.#stillness.addEventListener("change", allowMotion, { signal });
    allowMotion();
    this.#watchPixelRatio();
    this.#resizes.observe(shadow.canvas);
    this.#sightings.observe(shadow.box);
  }

  /** Takes note that the player has changed. */
  follow({ keepsTime }: View): void {
    this.#keepsTime = keepsTime;
    this.#invalidate();
  }

  hover(at?: Point): void {
    this.#guard(() => this.#player.hover(at?.[0], at?.[1]) && this.#invalidate());
  }

  isOnRing(at: Point): boolean {
    return this.#player.isOnRing(...at);
  }

  dispose(): void {
    this.#listening.abort();
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#isVisible = this.#keepsTime = false;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.#shadow.canvas.width = this.#shadow.canvas.height = 0;
  }

  #invalidate(): void {
    this.#isStale = true;
    this.#wake();
  }

  #wake(): void {
    if (!this.#isVisible && !this.#keepsTime) return;
    this.#frame ||= requestAnimationFrame((now) => {
      this.#frame = 0;
      this.#guard(() => this.#tick(now));
    });
  }

  #tick(now: number): void {
    if (this.#player.tick(now)) this.#listener.onChange();
    if (this.#isVisible) this.#paint(this.#isStale);
    this.#isStale = !this.#isVisible;
    const wait = this.#player.wait();
    if (wait === undefined) return;
    if (wait > 20) this.#sleep(wait);
    else this.#wake();
  }

  #sleep(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#wake(), milliseconds);
  }

  #paint(isStale = true): void {
    const { canvas } = this.#shadow;
    const [width, height] = this.#size;
    // The bitmap is made at the first painting, so figures that are never reached cost no memory.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (context) this.#player.paint(context, this.#ratio, this.#shadow.isDark, isStale);
  }

  #followScale(): void {
    if (this.#isVisible && scaleOf(this.#shadow.canvas) !== this.#scale) this.#measure();
  }

  /** CSS sizes the canvas and only its bitmap follows, so there is no loop between the two. */
  #measure(entry?: ResizeObserverEntry): void {
    const { canvas } = this.#shadow;
    const { width, height } = entry?.contentRect ?? { width: canvas.clientWidth, height: canvas.clientHeight };
    this.#scale = scaleOf(canvas);
    const density = devicePixelRatio * Math.min(this.#scale || 1, MOST_SCALE);
    const pixels = (length: number, exact = 0): number =>
      Math.abs(exact - length * density) <= 1 ? exact : Math.round(length * density);
    const exact = entry?.devicePixelContentBoxSize?.[0];
    this.#size = [pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize)];
    this.unit = Number.parseFloat(getComputedStyle(canvas).fontSize) / 16 || 1;
    this.#ratio = density * this.unit;
    this.#guard(() => {
      const [across, down] = this.#size;
      this.#player.fit(across / this.#ratio, down / this.#ratio, this.#ratio);
      // Painting now, rather than next frame, brings the first picture sooner and keeps a resize from lagging.
      const { top, bottom } = canvas.getBoundingClientRect();
      this.#isStale = !(width > 0 && bottom > 0 && top < innerHeight);
      if (!this.#isStale) this.#paint();
    });
  }

  #watchPixelRatio(): void {
    const changed = (): void => {
      this.#watchPixelRatio();
      this.#measure();
    };
    const { signal } = this.#listening;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { signal, once: true });
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#listener.onCrash(error);
    }
  }
}
