import type { RenderOptions } from "./tools/options.js";
import { makePicture } from "./tools/pictures.js";

export type { RenderOptions };

/** Draws a step, a contact sheet or an animation, from the same scenes as the element. Needs a browser. */
export async function render(options: RenderOptions): Promise<Blob> {
  return (await makePicture(options)).blob;
}
