// A server that renders pages may import the modules: they touch no DOM until they are used.
import { solve } from "z-descent";
import "z-descent/element";
import "z-descent/export";

console.log(`<z-descent n="3" r="5" c="6">The answer is ${solve(3, 5, 6)}.</z-descent>`);
