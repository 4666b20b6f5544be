import { iconButton } from "../foundry/dom.ts";

/** Follows the browser until the switch is used. */
export function applyTheme(): void {
  const isDark =
    (localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  document.body.classList.toggle("theme-dark", isDark);
  document.body.classList.toggle("theme-light", !isDark);
}

export function themeSwitch(): HTMLElement {
  return iconButton("circle-half-stroke", "Switch theme", () => {
    localStorage.setItem("theme", document.body.classList.contains("theme-dark") ? "light" : "dark");
    applyTheme();
  });
}
