import type { Method } from "../api.js";

export interface RenderOptions {
  n: number;
  r: number;
  c: number;
  method?: Method;
  /** The step that a PNG or SVG shows. */
  step?: number;
  /** The steps that a GIF or contact sheet covers. By default, all. */
  from?: number;
  to?: number;
  /** By default, "png". */
  format?: "png" | "svg" | "gif";
  /** Makes a PNG or SVG a contact sheet. */
  sheet?: boolean;
  /** In pixels: 240 to 3,200, or to 1,280 for a GIF. By default 640, or more for a contact sheet. */
  width?: number;
  lang?: "en" | "ko";
  theme?: "auto" | "light" | "dark";
  /** As the element's attribute. */
  hide?: string | string[];
  /** As the element's attribute. */
  view?: string;
  /** Your own sentences, by step, of up to 500 characters each. */
  sentences?: Record<number, string>;
  /** Called with the share of a GIF that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}
