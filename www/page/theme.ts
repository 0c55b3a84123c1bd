/** Whether the page is dark just now, by the reader's choice or else the system's. */
export const isDark = (): boolean => document.documentElement.classList.contains("dark");

export const darkSystem = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");

export function applyTheme(chosen: string | null): void {
  document.documentElement.classList.toggle("dark", chosen === "dark" || (chosen !== "light" && darkSystem().matches));
}
