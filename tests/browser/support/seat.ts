import type { Locator, Page, Request } from "@playwright/test";
import type { Table } from "./table.ts";

type Theme = "light" | "dark";

/** One user's tab, and what that user does there. */
export class Seat {
  readonly #loading = new Set<Request>();

  constructor(
    readonly table: Table,
    readonly page: Page,
    readonly user: string,
  ) {
    // Playwright starts to catch file choosers some time after the first listener comes, which a key press can outrun.
    page.on("filechooser", () => {});
    page.on("request", (request) => this.#loading.add(request));
    page.on("requestfinished", (request) => this.#loading.delete(request));
    page.on("requestfailed", (request) => this.#loading.delete(request));
  }

  async join() {
    this.#loading.clear();
    await this.page.goto(`${this.table.url}?${new URLSearchParams({ seat: this.user })}`);
    const body = this.page.locator("body[data-state]");
    await body.waitFor({ state: "attached", timeout: 60_000 });
    if ((await body.getAttribute("data-state")) !== "ready") throw new Error(await body.innerText());
  }

  async reload() {
    await this.join();
    await this.table.settled();
  }

  async leave() {
    await this.page.context().close();
    await this.table.settled();
  }

  /**
   * Waits until this page has finished what it is drawing, and loading: a click may first fetch the code that it runs.
   * Gives its socket's counts from before and after, which spares the table two more trips to the page.
   */
  async drawn() {
    const counts = [];
    let wasLoading = true;
    while (wasLoading && !this.page.isClosed()) {
      wasLoading = this.#loading.size > 0;
      counts.push(...(await this.#painted()));
      wasLoading ||= this.#loading.size > 0;
    }
    return counts;
  }

  #painted() {
    return this.page.evaluate(async () => {
      const before = structuredClone(globalThis.traffic);
      do {
        await Promise.allSettled([...(globalThis.practice?.drawing ?? [])]);
        await new Promise((resolve) => setTimeout(resolve, 25));
      } while (globalThis.practice?.drawing.size);
      return [before, globalThis.traffic];
    });
  }

  evaluate: Page["evaluate"] = (script, argument) => this.page.evaluate(script, argument);

  token(name: string, nth = 0) {
    return this.page.locator("#board").getByRole("button", { name, exact: true }).nth(nth);
  }

  /** By keyboard, like `target`, `openSheet` and `openHud`, so that a window over the token is no obstacle. */
  async select(name: string, nth = 0, { add = false } = {}) {
    await this.token(name, nth).press(add ? "Shift+Space" : "Space");
    await this.token(name, nth).and(this.page.locator("[aria-pressed=true]")).waitFor();
  }

  async target(name: string, nth = 0, { add = false } = {}) {
    const token = this.token(name, nth);
    await this.page.mouse.move(0, 0);
    const press = () => token.press(add ? "Shift+T" : "t");
    await this.drawn();
    if (await token.evaluate((element) => element.classList.contains("targeted"))) await press();
    await press();
    await token.and(this.page.locator(".targeted")).waitFor();
  }

  /** The window with this text in its title. */
  window(title: string | RegExp) {
    return this.page.locator(".application").filter({ has: this.page.locator(".window-title", { hasText: title }) });
  }

  /** Opens the sheet of a token's actor, or of a world actor that has no token here. */
  async openSheet(name: string, nth = 0) {
    const onBoard = (await this.token(name, nth).count()) > 0;
    if (onBoard) await this.token(name, nth).press("Enter");
    else await (await this.sidebar("Actors")).getByRole("button", { name, exact: true }).nth(nth).press("Enter");
    const id = await this.page.evaluate(
      ([name, nth, onBoard]) => {
        const named = (each) => each.name === name && each.visible;
        return (onBoard ? canvas.tokens.placeables.filter(named)[nth].actor : game.actors.filter(named)[nth]).sheet.id;
      },
      [name, nth, onBoard],
    );
    const sheet = this.page.locator(`[id="${id}"]`);
    await sheet.waitFor();
    await this.drawn();
    return sheet;
  }

  async openHud(name: string, nth = 0) {
    await this.token(name, nth).press("ContextMenu");
    return this.page.getByRole("form", { name: "Token HUD" });
  }

  async closeWindows() {
    await this.page.evaluate(() =>
      Promise.all([...foundry.applications.instances.values()].map((app) => app.hasFrame && app.close())).then(
        () => {},
      ),
    );
  }

  async sidebar(name: "Chat" | "Combat" | "Actors" | "Items" | "Compendiums" | "Settings") {
    await this.page.locator("[role=tablist][aria-label=Sidebar]").getByRole("tab", { name }).press("Enter");
    return this.page.locator("#sidebar").getByRole("tabpanel", { name });
  }

  /** Opens a pack by its name in the manifest, such as "shields", and goes back to the chat. */
  async openCompendium(name: string) {
    const { id } = this.table.world.system.manifest;
    await (await this.sidebar("Compendiums")).locator(`[data-pack="${id}.${name}"]`).getByRole("button").press("Enter");
    const pack = this.page.locator(`#compendium-${id}_${name}`);
    await pack.waitFor();
    await this.sidebar("Chat");
    return pack;
  }

  async openSettings() {
    await (await this.sidebar("Settings")).getByRole("button", { name: "Configure Settings" }).click();
    return this.window("Game Settings");
  }

  /** Drags with the mouse, to the middle of `to` or to the nearest part of it that no window covers. */
  async drag(from: Locator, to: Locator) {
    await from.hover();
    await to.scrollIntoViewIfNeeded();
    const point = await to.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const shares = [0.5, 0.25, 0.75, 0.08, 0.92];
      const points = shares.flatMap((down) => shares.map((across) => [left + width * across, top + height * down]));
      return points.find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    });
    if (!point) throw new Error(`Nothing can be dropped on ${to}: it is covered.`);
    await this.page.mouse.down();
    await this.page.mouse.move(point[0] + 2, point[1], { steps: 4 });
    await this.page.mouse.move(point[0], point[1]);
    await this.page.mouse.up();
    await this.table.settled();
  }

  /** Drags an entry of a pack onto something, and closes the pack. */
  async dragFromCompendium(packName: string, name: string, to: Locator) {
    const pack = await this.openCompendium(packName);
    await this.drag(pack.getByRole("button", { name, exact: true }), to);
    await pack.getByRole("button", { name: "Close Window" }).press("Enter");
  }

  get bar() {
    return this.page.locator("#ui-top").getByRole("region", { name: "Fight bar" });
  }

  /** The messages on show in the chat log. */
  get cards() {
    return this.page.locator("#chat .chat-log > .message").filter({ visible: true });
  }

  get lastCard() {
    return this.cards.last();
  }

  /** The text of every notification since the page loaded. Use with `expect.poll`. */
  notifications(level?: "info" | "warn" | "error"): Promise<string[]> {
    return this.page.evaluate(
      (level) => practice.notices.filter((notice) => !level || notice.level === level).map(({ text }) => text),
      level,
    );
  }

  /** Fixes the next Fate dice that this seat rolls, after any fixed before. */
  async dice(faces: (-1 | 0 | 1)[]) {
    await this.page.evaluate((faces) => {
      const [die] = new Roll("1dF").dice;
      if (!("fixedDice" in practice)) {
        const chance = CONFIG.Dice.randomUniform;
        practice.fixedDice = [];
        CONFIG.Dice.randomUniform = () => practice.fixedDice.shift() ?? chance();
      }
      for (const face of faces) {
        const uniform = [1 / 6, 3 / 6, 5 / 6].find((each) => die.mapRandomFace(each) === face);
        if (!uniform) throw new Error(`A Fate die has no face ${face}.`);
        practice.fixedDice.push(uniform);
      }
    }, faces);
  }

  async rollMode(name: "Public Roll" | "Private GM Roll" | "Blind GM Roll" | "Self Roll") {
    await (await this.sidebar("Chat")).getByRole("combobox", { name: "Roll mode" }).selectOption({ label: name });
  }

  /** Sets one of the system's settings, by its bare key. */
  async setting(key: string, value: unknown) {
    await this.page.evaluate(
      async ([key, value]) => void (await game.settings.set(game.system.id, key, value)),
      [key, value],
    );
    await this.table.settled();
  }

  async theme(page: Theme, chat: Theme = page) {
    await this.sidebar("Chat");
    for (const [name, theme] of Object.entries({ "Dark page": page, "Dark chat log": chat })) {
      const control = this.page.locator(`button[aria-label="${name}"]`);
      if ((await control.getAttribute("aria-pressed")) !== String(theme === "dark")) await control.press("Enter");
    }
    await this.page.evaluate(() => document.activeElement.blur());
  }
}
