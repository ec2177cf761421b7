import { Hooks } from "../../client/host.ts";
import { underWay } from "../applications/application.ts";

/** The hooks that tell of any change to these kinds of document. */
export function changesTo(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
}

/** Draws now, and again once after each burst of these hooks. Returns the way to ask for a drawing. */
export function redrawOn(hooks: string[], draw: () => void): () => Promise<void> {
  let pending: Promise<void> | undefined;
  function request(): Promise<void> {
    pending ??= track(
      new Promise((resolve) => setTimeout(resolve)).then(() => {
        pending = undefined;
        draw();
      }),
    );
    return pending;
  }
  for (const hook of hooks) Hooks.on(hook, () => void request());
  draw();
  return request;
}

export function track(drawing: Promise<void>): Promise<void> {
  underWay.add(drawing);
  return drawing.finally(() => underWay.delete(drawing));
}
