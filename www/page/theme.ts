/** Whether the page is dark just now, by the reader's choice or else the system's. */
export const isDark = (): boolean => document.documentElement.classList.contains("dark");
