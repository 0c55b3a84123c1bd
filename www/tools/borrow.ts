import { load } from "../page/context.js";
import type { Tools } from "./main.js";

/** Set once `loadTools` has resolved. */
export let tools: Tools;

export async function loadTools(): Promise<void> {
  tools = await (await load("tools"))();
}
