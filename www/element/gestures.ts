/** A press that travels less than this, in CSS pixels, is a tap. */
export const TAP_SLOP = 6;

export type Point = [x: number, y: number];

export interface GestureListener {
  /** CSS pixels for each unit that the listener works in. */
  unit(): number;
  tap(at: Point): void;
  hover(at?: Point): void;
  isOnRing(at: Point): boolean;
  drag(to: Point): void;
  release(): void;
  steer(shift: Point, magnify: number, pivot?: Point): void;
}

/** Anything drags the ring, a mouse pans and two fingers pinch. Otherwise a finger or a wheel scrolls the page. */
export function listenToGestures(canvas: HTMLCanvasElement, listener: GestureListener): void {
  const locate = ({ clientX, clientY }: MouseEvent | Touch): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [(clientX - left) / listener.unit(), (clientY - top) / listener.unit()];
  };
  const between = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];

  let grip: Point | undefined;
  let holdsRing = false;
  let hasDragged = false;
  const letGo = (): void => {
    if (holdsRing && hasDragged) listener.release();
    holdsRing = false;
    grip = undefined;
  };
  canvas.onpointerdown = (event) => {
    letGo();
    // A press that closed the menu is no tap.
    hasDragged = event.defaultPrevented;
    if (hasDragged || event.button !== 0 || !event.isPrimary) return;
    holdsRing = listener.isOnRing(locate(event));
    if (event.pointerType === "touch" && !holdsRing) return;
    grip = locate(event);
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const at = locate(event);
    if (event.pointerType !== "touch") listener.hover(holdsRing ? undefined : at);
    canvas.style.cursor = holdsRing ? "grabbing" : listener.isOnRing(at) ? "grab" : "";
    if (!grip) return;
    hasDragged ||= Math.hypot(...between(grip, at)) > TAP_SLOP;
    if (!hasDragged) return;
    if (holdsRing) listener.drag(at);
    else listener.steer(between(grip, at), 1);
    grip = at;
  };
  canvas.onlostpointercapture = letGo;
  canvas.onpointerleave = () => listener.hover();
  canvas.onclick = (event) => hasDragged || listener.tap(locate(event));

  const zoomByWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, event.deltaY / 60));
    listener.steer([0, 0], 2 ** -notches, locate(event));
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });

  let pinch: { middle: Point; spread: number } | undefined;
  const followFingers = (event: TouchEvent): void => {
    const [first, second] = Array.from(event.targetTouches, locate);
    const before = pinch;
    pinch = undefined;
    if ((holdsRing || second) && event.cancelable) event.preventDefault();
    if (!first || !second) return;
    const [across, down] = between(first, second);
    pinch = { middle: [first[0] + across / 2, first[1] + down / 2], spread: Math.hypot(across, down) || 1 };
    if (before && event.type === "touchmove") {
      listener.steer(between(before.middle, pinch.middle), pinch.spread / before.spread, before.middle);
    }
  };
  canvas.addEventListener("touchstart", followFingers, { passive: false });
  canvas.addEventListener("touchmove", followFingers, { passive: false });
}
