import { make } from "../shared/dom.js";

const KEYWORD =
  /^(and|bool(ean)?|const|def|elif|else|[Ff]alse|fu?n|for|function|global|if|in|int|let|long|mut|not|or|return|static|[Tt]rue|va[lr]|void|when|while)$/;

/** Colours a line of code, or a piece of one. `comment` is what begins a comment in its language. */
export function highlight(code: string, comment: "#" | "//"): (Node | string)[] {
  return code.split(new RegExp(`(${comment}.*|\\w+)`)).map((token) => {
    const className = token.startsWith(comment)
      ? "comment"
      : /^\d/.test(token)
        ? "literal"
        : KEYWORD.test(token) && "keyword";
    return className ? make("span", { className, textContent: token }) : token;
  });
}
