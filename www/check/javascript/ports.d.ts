// These ports of Node's modules have no types but Node's, which would change every timer's type on the page.

declare module "assert";
declare module "events";
declare module "node-inspect-extracted";
declare module "path-browserify";
declare module "process/browser.js";
declare module "readable-stream";
declare module "string_decoder";
declare module "util";
