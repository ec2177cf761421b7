import { FORMAT_VERSION, worldFormat } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { storedAt } from "../rules/stored";
import { append, claims, isWriter, onJournal, openNotes, THIS_TAB } from "./journal";
import { onPacket } from "./socket";
import { heardDirectWrite, heardLateWrite, isNoted } from "./writer";

/** How long the writer may be silent while there is work, before another GM's tab takes its place. */
const SILENCE_MS = 3000;

/** Who may write settings is up to the world's permissions. */
function mayWrite(): boolean {
  return game.ready && game.user.isGM && game.user.can("SETTINGS_MODIFY") && worldFormat() <= FORMAT_VERSION;
}

let silence: ReturnType<typeof setTimeout> | undefined;

/** Makes this tab the writer. */
export async function claim(): Promise<void> {
  if (mayWrite() && !isWriter()) await append({ kind: "claim", tab: THIS_TAB, user: game.user.id });
}

function expectWriter(): void {
  if (!mayWrite() || isWriter()) return;
  silence ??= setTimeout(() => {
    silence = undefined;
    void claim();
  }, SILENCE_MS);
}

let lastHeard = 0;

/** Whether the writer has shown within this time that it is at work. */
export function wasWriterHeard(withinMs: number): boolean {
  return game.time.serverTime - lastHeard < withinMs;
}

function heardWriter(): void {
  lastHeard = game.time.serverTime;
  clearTimeout(silence);
  silence = undefined;
  if (openNotes().length > 0) expectWriter();
}

function heardWrite(options: unknown): void {
  const { tab } = storedAt(options, SYSTEM_ID);
  if (tab === claims().at(-1)?.tab) heardWriter();
  else if (tab && isWriter()) heardLateWrite();
}

function claimIfVacant(): void {
  const writer = game.users.get(claims().at(-1)?.user ?? "");
  if (game.user.isActiveGM && !(writer?.active && writer.isGM)) void claim();
}

/**
 * The newest tab of the active GM is the writer. Foundry does not tell when one of a user's two tabs closes or stalls,
 * so every other GM's tab listens for the writer's answers, and takes over when they stop.
 */
export function registerStandby(): void {
  Hooks.once("ready", () => (game.user.isActiveGM ? void claim() : heardWriter()));
  for (const hook of ["userConnected", "updateUser"] as const) Hooks.on(hook, claimIfVacant);
  onJournal(heardWriter);
  onPacket((packet) => {
    if (packet.kind === "reply") heardWriter();
    else if (packet.kind === "request" && packet.to === (claims().at(-1)?.tab ?? "") && !isNoted(packet.id))
      expectWriter();
  });
  for (const hook of ["updateActor", "updateItem"] as const) {
    Hooks.on(hook, ({ uuid }: { uuid: string }, changes: object, options: unknown) => {
      if (isWriter() && !storedAt(options, SYSTEM_ID).tab) heardDirectWrite(uuid, changes);
    });
  }
  for (const name of ["Actor", "Item", "ChatMessage", "Token", "Combatant", "Scene", "Setting"] as const) {
    for (const action of ["create", "update", "delete"] as const) {
      // In each of these hooks the options come last but for the user's id.
      Hooks.on(`${action}${name}`, (...given: unknown[]) => heardWrite(given.at(-2)));
    }
  }
}
