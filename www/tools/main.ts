// The script that holds the tools' wasm. Compare, Check and Share all borrow this one copy.

import * as bindings from "../generated/tools.js";
import { provide } from "../page/context.js";
import { makePicture, makeStill } from "./pictures.js";
import { startWasm } from "./wasm.js";

const start = async () => ({ ...bindings, makePicture, makeStill, bytes: await startWasm() });

export type Tools = Awaited<ReturnType<typeof start>>;

provide("tools", start);
