const CLASSIC = /^\/((?:team\/)?[\w-]+)\/(?:pen|full|details|debug|embed)(?:\/preview)?\/([a-z\d]+)(\/[a-z\d]+)?\/?$/i;
const EDITOR = /^\/(editor\/[\w-]+)\/(?:pen|full|details|embed)(?:\/preview)?\/([a-z\d-]+)(\/[a-z\d]+)?\/?$/i;

/** The line that velog or dev.to wants for a saved pen, or why there is none. */
export function penLine(platform: string, address: string): { line: string } | { fault: "notPen" | "privatePen" } {
  const path = address.trim().match(/^(?:https?:\/\/)?(?:www\.)?codepen\.io(\/[^?#]*)/i)?.[1] ?? "";
  const [, owner, id, token = ""] = path.match(EDITOR) ?? path.match(CLASSIC) ?? [];
  if (!owner) return { fault: "notPen" };
  if (platform === "velog") return { line: `!codepen[${owner}/embed/${id}${token}?default-tab=result]` };
  // dev.to takes a private pen's token only in an address of the editor.
  if (token && !EDITOR.test(path)) return { fault: "privatePen" };
  return { line: `{% codepen https://codepen.io/${owner}/pen/${id}${token} default-tab=result %}` };
}
