/** A clean `N r c`, as the tools give it, by the names of the attributes and the page's parameters. */
export function attributesOf(problem: string): Record<"n" | "r" | "c", string> {
  const [n = "", r = "", c = ""] = problem.split(" ");
  return { n, r, c };
}
