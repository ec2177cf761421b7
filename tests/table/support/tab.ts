import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { Script } from "node:vm";
import { Window } from "happy-dom";
import { Client, seededRandom } from "../../support/headless.ts";
import { built } from "./built.ts";
import { fillGaps } from "./dom-gaps.ts";

const page = new Script(built.page, { filename: "practice/ui/main.ts (bundled)" });
const system = new Script(built.script, { filename: "module/main.ts (bundled)" });

const templates = new Map<string, Script>();

/** Compiling is a tenth of a test's time, so each template is compiled once for all tabs. */
function shareTemplates(window) {
  const { Handlebars } = window;
  Handlebars.compile = (source: string, options) => {
    if (!templates.has(source)) templates.set(source, new Script(`(${Handlebars.precompile(source, options)})`));
    return Handlebars.template(templates.get(source).runInContext(window));
  };
}

/** A client that runs the practice table's whole page in a light DOM: no layout, no styles and no network. */
export class Tab extends Client {
  window: Window;
  readonly #stored = new Map<string, string>();

  /** Whether it is drawing, or has put something off until the next turn. */
  get isBusy(): boolean {
    return this.global.practice?.drawing.size > 0 || this.timers.some(({ delay }) => delay === 0);
  }

  override async boot(): Promise<void> {
    const window = new Window({
      url: `http://localhost/practice/?${new URLSearchParams({ seat: this.user })}`,
      settings: {
        disableCSSFileLoading: true,
        navigation: { disableMainFrameNavigation: true, disableChildPageNavigation: true },
      },
      width: 1366,
      height: 768,
      console: { ...console, error: (...parts) => this.errors.push(format(...parts)) },
    });
    fillGaps(window);
    for (const [key, value] of this.#stored) window.localStorage.setItem(key, value);
    const { send, listen } = this.transport();
    Object.assign(window, {
      structuredClone,
      queueMicrotask,
      ...this.clock(),
      importScript: async () => {
        shareTemplates(window);
        system.runInContext(window);
        this.prepare?.(this);
      },
      fetch: async (path: string) => {
        const text = readFileSync(join(built.dist, path.replace(`systems/${built.system.manifest.id}/`, "")), "utf8");
        return { ok: true, text: async () => text };
      },
      WebSocket: class {
        send = send;
        addEventListener(type: string, listener) {
          if (type === "message") listen((data) => listener({ data }));
        }
      },
    });
    this.window = window;
    this.global = this.run("globalThis");
    this.run("Math").random = seededRandom(this.table.random() * 2 ** 32);
    this.run("Date").now = () => this.table.now();
    page.runInContext(window);
    const { body } = window.document;
    while (!body.dataset.state) await this.table.settle();
    if (body.dataset.state !== "ready") throw new Error(body.textContent);
  }

  run(code: string) {
    return new Script(code).runInContext(this.window);
  }

  /** As in a browser, the script sees the page's globals and a copy of its argument, and nothing of the test. */
  async evaluate(script, argument?, ...elements: Element[]) {
    return structuredClone(
      await this.run(`(...elements) => (${script})(...elements, ${JSON.stringify(argument)})`)(...elements),
    );
  }

  override close(): void {
    super.close();

    this.global.practice?.drawing.clear();
    for (const [key, value] of Object.entries(this.window.localStorage)) this.#stored.set(key, value);
    void this.window.happyDOM.close();
  }
}
