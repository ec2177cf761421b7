/** The one place that knows v13 from v14. The types are those of v13, so v14's additions are looked up by name. */
function isV14(): boolean {
  return game.release.generation >= 14;
}

function callable(owner: unknown, path: string): CallableFunction {
  const found: unknown = path.split(".").reduce((at: unknown, key): unknown => Reflect.get(Object(at), key), owner);
  if (typeof found !== "function") throw new Error(`Foundry has no ${path}`);
  return found;
}

/** The part of an update that deletes these keys from a keyed field. */
export function removal(keys: readonly string[]): object {
  const deletion = (): unknown => Reflect.construct(callable(foundry.data, "operators.ForcedDeletion"), []);
  return Object.fromEntries(keys.map((key) => (isV14() ? [key, deletion()] : [`-=${key}`, null])));
}

/** Foundry's own comparison, for whether something must be drawn again. v14 has renamed it. */
export function isEqual(a: unknown, b: unknown): boolean {
  const equals = callable(foundry.utils, isV14() ? "equals" : "objectsEqual");
  return Reflect.apply(equals, undefined, [{ value: a }, { value: b }]) === true;
}

export interface Updatable {
  update(changes: object, options?: object): Promise<unknown>;
}

/** Foundry changes a document's type only together with its whole `system`. */
export function changeType(
  document: Updatable,
  type: unknown,
  system: unknown,
  options: object = {},
): Promise<unknown> {
  if (!isV14()) return document.update({ type, system }, { ...options, recursive: false, diff: false });
  const replacement: unknown = Reflect.construct(callable(foundry.data, "operators.ForcedReplacement"), [system]);
  return document.update({ type, system: replacement }, { ...options, diff: false });
}

function applyV14Mode(data: ChatMessage.CreateData, mode: unknown): void {
  Reflect.apply(callable(ChatMessage, "applyMode"), ChatMessage, [data, mode]);
}

/** Whispers or blinds a new message as this user's chat box is set to. */
export function applyChosenRollMode(data: ChatMessage.CreateData): void {
  if (!isV14()) return void ChatMessage.applyRollMode(data, game.settings.get("core", "rollMode"));
  const mode: unknown = Reflect.apply(callable(game.settings, "get"), game.settings, ["core", "messageMode"]);
  // In character, a roll would be spoken as an empty speech bubble.
  applyV14Mode(data, mode === "ic" ? "public" : mode);
}

/** Whispers a new message to the GMs, whatever this user's chat box is set to. */
export function applyGMRollMode(data: ChatMessage.CreateData): void {
  if (isV14()) applyV14Mode(data, "gm");
  else ChatMessage.applyRollMode(data, "gmroll");
}

const SHOW_ICON_ALWAYS = 2;

/** v14 draws an effect that has no duration on its token only when told to. */
export function alwaysShown(): object {
  return isV14() ? { showIcon: SHOW_ICON_ALWAYS } : {};
}

const MODE_ADD = 2;

/** The part of an active effect that adds to a number. */
export function effectAdding(key: string, value: number): object {
  if (isV14()) return { system: { changes: [{ key, type: "add", value }] } };
  return { changes: [{ key, mode: MODE_ADD, value: String(value) }] };
}

/** On v14 a region or a drawing that names no floor is on them all. */
export function onViewedFloor(): object {
  const id: unknown = isV14() && Reflect.get(Object(Reflect.get(canvas, "level")), "id");
  return id ? { levels: [id] } : {};
}

export function onFloorsOf({ _source }: { _source: object }): object {
  return "levels" in _source ? { levels: _source.levels } : {};
}
