/** A press that travels less than this, in CSS pixels, is a tap. */
const TAP_SLOP = 6;

export type Point = [x: number, y: number];

export interface GestureListener {
  /** CSS pixels for each unit that the listener works in. */
  unit(): number;
  tap(at: Point): void;
  hover(at?: Point): void;
  steer(shift: Point, magnify: number, pivot?: Point): void;
}

/** A mouse drags and two fingers pinch. One finger and a plain wheel are left to scroll the page. */
export function listenToGestures(canvas: HTMLCanvasElement, listener: GestureListener): void {
  const locate = ({ clientX, clientY }: MouseEvent | Touch): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [(clientX - left) / listener.unit(), (clientY - top) / listener.unit()];
  };
  const between = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];

  let grip: Point | undefined;
  let hasDragged = false;
  canvas.onpointerdown = (event) => {
    hasDragged = false;
    if (event.pointerType === "touch" || event.button !== 0) return;
    grip = locate(event);
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (event.pointerType === "touch") return;
    const at = locate(event);
    listener.hover(at);
    if (!grip) return;
    hasDragged ||= Math.hypot(...between(grip, at)) > TAP_SLOP;
    if (!hasDragged) return;
    listener.steer(between(grip, at), 1);
    grip = at;
  };
  canvas.onlostpointercapture = () => {
    grip = undefined;
  };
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
    if (!first || !second) return;
    if (event.cancelable) event.preventDefault();
    const [across, down] = between(first, second);
    pinch = { middle: [first[0] + across / 2, first[1] + down / 2], spread: Math.hypot(across, down) || 1 };
    if (before && event.type === "touchmove") {
      listener.steer(between(before.middle, pinch.middle), pinch.spread / before.spread, before.middle);
    }
  };
  canvas.addEventListener("touchstart", followFingers, { passive: false });
  canvas.addEventListener("touchmove", followFingers, { passive: false });
}
