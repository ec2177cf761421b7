import { Problems } from "../../browser/support/problems.ts";
import { Seat } from "../../browser/support/seat.ts";
import { Table as Network, type TableOptions } from "../../support/headless.ts";
import { StoredWorld } from "../../support/stored-world.ts";
import { Locator } from "./locator.ts";
import { Tab } from "./tab.ts";

/** The browser's seat, on a tab without a browser. `tab` has `game`, `pause`, `stall` and `resume`. */
class PagelessSeat extends Seat {
  constructor(
    table: Table,
    readonly tab: Tab,
  ) {
    const page = Object.assign(new Locator(tab, () => table.settled()), {
      evaluate: (script, argument) => tab.evaluate(script, argument),
      content: () => page.innerHTML(),
      keyboard: { press: (keys: string) => page.locator(":focus").press(keys) },
      on() {},
      mouse: { move() {} },
    });
    super(table, page, tab.user);
  }

  override join() {
    return this.tab.reload();
  }

  override async leave() {
    this.tab.close();
    await this.table.settled();
  }

  override drawn() {
    return this.table.settled();
  }

  override drag(from: Locator, to: Locator) {
    return from.dragTo(to);
  }
}

/** One test's world and its seats, all in this process. */
export class Table extends StoredWorld {
  readonly problems = new Problems();
  unfolded = false;
  readonly #network: Network;
  readonly #tabs: Tab[] = [];

  constructor(options: TableOptions) {
    const network = new Network(options);
    super(network.world);
    this.#network = network;
  }

  /** Seats "Gamemaster", "Second GM" or "Player 1" to "Player 4". The same user may be seated twice. */
  async seat(user: string) {
    const tab = new Tab(this.#network, user);
    this.#tabs.push(tab);
    await tab.boot();
    await this.settled();
    const seat = new PagelessSeat(this, tab);
    if (this.unfolded) await seat.setting("cardsOpen", true);
    return seat;
  }

  /** Lets errors that match pass, and fails the test if none comes. */
  expectError(pattern: RegExp) {
    this.problems.expect(pattern);
  }

  /** Waits until no write is on its way and every seat has drawn. Held writes and timers are not waited for. */
  async settled() {
    do await this.#network.settle();
    while (this.#tabs.some((tab) => tab.isBusy));
  }

  /** Lets time pass at once, for every seat. */
  pass(seconds: number) {
    return this.#network.pass(seconds * 1000, () => this.settled());
  }

  close() {
    for (const tab of this.#tabs) {
      for (const error of tab.errors) this.problems.note(tab.user, error);
      tab.close();
    }
  }
}
