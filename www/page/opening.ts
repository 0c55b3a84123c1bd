// Runs before anything is painted: sets the theme, and keeps the first picture only if it is the one asked for.

import { applyTheme, isDark } from "./theme.js";

/** The parameters that leave the picture as it is. */
const HARMLESS = /^(lang=.*|theme=.*|code=.*|mode=watch)$/;

const query = new URLSearchParams(location.search);
const opening = document.getElementById("opening") as HTMLElement;

applyTheme(query.get("theme"));
if ([...query].every((pair) => HARMLESS.test(pair.join("=")))) {
  opening.hidden = false;
  opening.classList.toggle("dark", isDark());
  opening.parentElement?.classList.add("watch");
} else opening.remove();
