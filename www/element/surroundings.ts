// What the host page does to the figure.

/** How much a CSS transform enlarges `element`, as it does in a slide. */
export function scaleOf(element: Element): number {
  const [{ width }, { clientWidth }] = [element.getBoundingClientRect(), element];
  return Math.abs(width - clientWidth) > 1 ? width / clientWidth : 1;
}

/** Not scrolled away, on another slide or behind a dialog: a click on what the window has of it would land. */
export function isOnShow(element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const middle = (from: number, to: number, limit: number): number => (Math.max(from, 0) + Math.min(to, limit)) / 2;
  const root = element.getRootNode() as Document;
  return element.contains(root.elementFromPoint(middle(left, right, innerWidth), middle(top, bottom, innerHeight)));
}

/** Whether the reader can scroll `element` or anything around it. */
export function canScroll(element: Element | null): boolean {
  if (!element) return false;
  const parent = element.parentElement;
  const mayScroll = (parent ? /auto|scroll/ : /auto|scroll|visible/).test(getComputedStyle(element).overflowY);
  return (mayScroll && element.scrollHeight > element.clientHeight + 1) || canScroll(parent);
}
