import type { View } from "../generated/types.js";
import { find, make, update } from "../shared/dom.js";
import type { Controlled } from "./controls.js";
import { TAP_SLOP } from "./gestures.js";

/** A segment for each step, filled beat by beat. Keyboards and screen readers get an unseen slider. */
export function showTimeline(root: ShadowRoot, { timeline, position, lastPosition, shown, length }: View): void {
  const [track, slider] = [find(root, ".track"), find<HTMLInputElement>(root, "[name=scrubber]")];
  const shape = JSON.stringify(timeline);
  if (track.dataset.shape !== shape) {
    track.dataset.shape = shape;
    track.replaceChildren();
    for (const { beats, hue } of timeline) {
      const segment = track.appendChild(make("b", { className: hue }));
      segment.style.flex = `${beats}`;
      segment.append(...Array.from({ length: beats }, () => make("i")));
    }
  }
  for (const [i, beat] of track.querySelectorAll("i").entries()) beat.classList.toggle("done", i < position);
  // Only a track without segments uses it, and each segment would be restyled.
  if (timeline.length === 0) track.style.setProperty("--share", `${(100 * position) / lastPosition}%`);
  update(slider, "max", `${lastPosition}`);
  update(slider, "aria-valuetext", `${shown.step} / ${length - 1}`);
  slider.value = `${position}`;
}

/** A click goes to a step, and a drag runs the motion. */
export function listenToTimeline(timeline: HTMLElement, act: Controlled["act"]): void {
  let start: number | undefined;
  let isScrubbing = false;
  const scrub = (x: number): void => {
    const { left, width } = timeline.getBoundingClientRect();
    isScrubbing = true;
    act((player) => player.scrub(Math.max(0, Math.min(1, (x - left) / width))));
  };
  timeline.onpointerdown = (event) => {
    if (event.button !== 0) return;
    // Otherwise the press would take the focus away again.
    event.preventDefault();
    find(timeline, "input").focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    start = event.clientX;
    timeline.setPointerCapture(event.pointerId);
  };
  timeline.onpointermove = ({ clientX }) => {
    if (start !== undefined && (isScrubbing || Math.abs(clientX - start) > TAP_SLOP)) scrub(clientX);
  };
  timeline.onpointerup = ({ clientX }) => {
    if (start === undefined || isScrubbing) return;
    const segments = [...timeline.querySelectorAll("b")];
    const step = segments.filter((segment) => segment.getBoundingClientRect().left <= clientX).length;
    if (step) act((player) => player.goTo(step));
    else scrub(clientX);
  };
  timeline.onlostpointercapture = () => {
    if (isScrubbing) act((player) => player.release());
    start = undefined;
    isScrubbing = false;
  };
}
