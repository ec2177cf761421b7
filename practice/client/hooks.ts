import { strict, unsupported } from "./strict.ts";

type Handler = (...args: never[]) => unknown;

interface Listener {
  id: number;
  handler: Handler;
  once: boolean;
}

const DEPRECATED = ["renderChatMessage"];
const listeners = new Map<string, Listener[]>();
let lastId = 0;

/** Runs a system's callback as Foundry does: it is not awaited, and its failure is reported but stops nothing. */
export function reporting(where: string, callback: () => unknown): unknown {
  const report = (error: unknown): void => console.error(`Error in ${where}:`, error);
  try {
    const result = callback();
    if (result instanceof Promise) result.catch(report);
    return result;
  } catch (error) {
    return report(error);
  }
}

function on(hook: string, handler: Handler, { once = false } = {}): number {
  if (DEPRECATED.includes(hook)) throw unsupported(`The ${hook} hook`);
  listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, handler, once }]);
  return lastId;
}

function off(hook: string, which: number | Handler): void {
  listeners.set(hook, listeners.get(hook)?.filter(({ id, handler }) => id !== which && handler !== which) ?? []);
}

function run(hook: string, { id, handler, once }: Listener, args: unknown[]): unknown {
  if (once) off(hook, id);
  return reporting(`the ${hook} hook`, () => Reflect.apply(handler, undefined, args));
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (hook: string, handler: Handler): number => on(hook, handler, { once: true }),
  /** Stops at the first handler that returns `false`. A promise is not `false`. */
  call: (hook: string, ...args: unknown[]): boolean =>
    listeners.get(hook)?.every((listener) => run(hook, listener, args) !== false) ?? true,
  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listeners.get(hook) ?? []) run(hook, listener, args);
    return true;
  },
});
