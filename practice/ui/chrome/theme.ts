import { iconButton } from "../dom.ts";

type Theme = "light" | "dark";

const LABELS = { page: "Dark page", chat: "Dark chat log" };

function chosen(area: keyof typeof LABELS): Theme {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return (localStorage.getItem(`practice.theme.${area}`) ?? preferred) === "dark" ? "dark" : "light";
}

/** Themes an element as last chosen, and returns the switch for it. */
export function themeSwitch(area: keyof typeof LABELS, element: HTMLElement): HTMLElement {
  const apply = (theme: Theme): void => {
    element.classList.toggle("theme-dark", theme === "dark");
    element.classList.toggle("theme-light", theme === "light");
    control.ariaPressed = String(theme === "dark");
  };
  const control = iconButton(
    LABELS[area],
    area === "page" ? "fa-solid fa-circle-half-stroke" : "fa-solid fa-comment",
    () => {
      const theme = control.ariaPressed === "true" ? "light" : "dark";
      localStorage.setItem(`practice.theme.${area}`, theme);
      apply(theme);
    },
  );
  apply(chosen(area));
  return control;
}
