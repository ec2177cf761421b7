import { SYSTEM_ID } from "./system";

const loaded = new Map<string, Promise<unknown>>();

/** Loads `styles/lazy/NAME.scss` for a window that is itself loaded on demand, into the layer of the system's styles. */
export async function loadStyles(name: string): Promise<void> {
  const load = (): Promise<unknown> =>
    new Promise((resolve) => {
      const style = document.createElement("style");
      style.textContent = `@import "systems/${SYSTEM_ID}/styles/${name}.css" layer(system);`;
      style.onload = style.onerror = resolve;
      document.head.append(style);
    });
  if (!loaded.has(name)) loaded.set(name, load());
  await loaded.get(name);
}
