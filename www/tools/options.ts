import { DRAWN, type Values } from "../generated/attributes.js";

/** The attributes that bear on a still or a GIF. */
export const PICTURED = [...DRAWN, "speed"] as const;

/** Each attribute that bears on a picture, and these. */
export interface RenderOptions extends Partial<Omit<Pick<Values, (typeof PICTURED)[number]>, "hide">> {
  n: number;
  r: number;
  c: number;
  /** By default, "png". */
  format?: "png" | "svg" | "gif";
  /** Makes a PNG or SVG a contact sheet. */
  sheet?: boolean;
  /** For slides: 16:9, with the sentence beside the picture, or a wider contact sheet. */
  landscape?: boolean;
  /** In pixels: 240 to 3,200, or to 1,280 for a GIF. By default 640, or more in landscape and for a contact sheet. */
  width?: number;
  /** As the element's attribute. */
  hide?: string | string[];
  /** Your own sentences, by step, of up to 500 characters each. */
  sentences?: Record<number, string>;
  /** Called with the share of a GIF that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}
