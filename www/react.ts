// `import type {} from "z-descent/react"` gives the tag its type in React's JSX.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Attributes, ZDescent } from "./element.js";

export type ZDescentProps = DetailedHTMLProps<HTMLAttributes<ZDescent>, ZDescent> & Attributes;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "z-descent": import("./react.js").ZDescentProps;
    }
  }
}
