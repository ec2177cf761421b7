import type { Client, Table } from "../support/headless.ts";
import { GMS } from "./cast.ts";
import type { Click } from "./clicks.ts";

/** Who is at the table, and a count of what they have been through. */
export class Party {
  seated: Client[] = [];
  readonly departed: Client[] = [];
  readonly events: string[] = [];
  /** What was typed and said to be done. */
  readonly accepted: string[] = [];
  /** The clicks of those still seated that have had no answer. */
  readonly waiting = new Set<{ client: Client; name: string }>();
  /** How many of the coming writes the server is to turn down. */
  rejections = 0;
  /** How many times each of the coming packets is passed on. */
  copies: number[] = [];
  /** Whether users come, go and reload. */
  isRestless = true;
  /** What befalls the writer as it next writes an actor, which is in the midst of a command. */
  midway: ((writer: Client) => void) | undefined;

  constructor(readonly table: Table) {
    table.world.rejectNext(Infinity, () => this.rejections > 0 && this.rejections-- > 0);
  }

  get hasGM(): boolean {
    return this.tabsOf(...GMS).length > 0;
  }

  async seat(user: string): Promise<Client> {
    const client = await this.table.join(user);
    client.global.Hooks.on("preUpdateActor", (_actor, _changes, options) => {
      const { midway } = this;
      if (!midway || !options["fate-sunder"]) return;
      this.midway = undefined;
      midway(client);
    });
    this.seated.push(client);
    return client;
  }

  async reload(client: Client): Promise<void> {
    this.unseat(client);
    await this.seat(client.user);
    this.events.push("reload");
  }

  unseat(client: Client): void {
    client.close();
    this.seated = this.seated.filter((other) => other !== client);
    this.departed.push(client);
    for (const click of this.waiting) if (click.client === client) this.waiting.delete(click);
  }

  tabsOf(...users: string[]): Client[] {
    return this.seated.filter(({ user }) => users.includes(user));
  }

  /** Nobody waits for a click to finish. One that throws shows its error, as on a card. */
  press(client: Client, { name, press, typed }: Omit<Click, "weight" | "actor">): void {
    const click = { client, name };
    const fail = (text: string) => client.notices.push({ level: "error", text: `${name}: ${text}` });
    const answered = (result: any) => {
      const refused = "refused" in Object(result) && result.refused;
      if (["failed", "badCommand"].includes(refused)) fail(JSON.stringify(result));
      if (typed && !refused) this.accepted.push(typed);
    };
    this.waiting.add(click);
    press(client.exports, client)
      .then(answered, (error) => fail(error.stack))
      .finally(() => this.waiting.delete(click));
  }
}
