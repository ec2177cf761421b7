import * as v from "valibot";
import { table } from "../play/holders";
import { difference, type Transfer } from "../rules/cards/transfers";
import { setFreeInvokes, SPECIAL_INVOCATIONS, withUses, type Holdings, type Uses } from "../rules/fate/economy";
import { storedAt, type Stored } from "../rules/stored";

/** Formats 1 and 2 kept every change to a count as an entry, keyed by the step that caused it. */
const Ledger = v.object({
  entries: v.optional(
    v.record(
      v.string(),
      v.object({
        account: v.string(),
        change: v.number(),
        at: v.nullish(v.number()),
        thread: v.optional(v.string(), ""),
        refused: v.optional(v.boolean()),
      }),
    ),
    {},
  ),
  /** Entries up to this time had been summed up. */
  foldedThrough: v.optional(v.number(), 0),
});

export function ledgerIn(data: unknown): v.InferOutput<typeof Ledger> {
  return v.parse(Ledger, storedAt(data, "ledger"));
}

/** An entry as today's transfer. Uses counted down, and a stunt's uses in one scene had an account of their own. */
export function transferFor(holder: string, account: string, change: number): Transfer[] {
  const [kind, of = "", rest = ""] = account.split(":");
  if (kind === "free") return [{ kind: "invokes", holder, of, side: rest === "gm" ? "gm" : "players", change }];
  if (kind === "specialInvocations") return [{ kind: "uses", holder, of: SPECIAL_INVOCATIONS, change: -change }];
  if (kind !== "uses") return [{ kind: kind === "owed" ? "owed" : "points", holder, change }];
  return rest === "" || Number(rest) === table().scene ? [{ kind, holder, of, change: -change }] : [];
}

function listOf(stored: unknown): Stored[] {
  return Array.isArray(stored) ? stored.map((each) => storedAt(each)) : [];
}

type Counts = Pick<Holdings, "freeInvokes" | "owed"> & { points: number; uses: Uses };

/** A consequence's first free invoke was in no ledger: `inflictedBy` stood for it. */
function summed(old: Stored): Counts {
  const { entries, foldedThrough } = ledgerIn(old);
  const consequences = listOf(old.consequences);
  const transfers = [
    ...Object.values(entries).flatMap(({ account, change, at }) =>
      (at ?? Infinity) > foldedThrough ? transferFor("", account, change) : [],
    ),
    ...consequences.flatMap(({ id, inflictedBy }) =>
      inflictedBy ? transferFor("", ["free", id, inflictedBy].join(":"), 1) : [],
    ),
  ];
  const counts: Counts & Holdings = {
    points: Number(old.points ?? 0),
    owed: 0,
    uses: [],
    freeInvokes: [],
    passingAspects: {},
  };
  for (const net of difference([], transfers)) {
    if (net.kind === "invokes") setFreeInvokes(counts, net.of, { [net.side]: Math.max(0, net.change) });
    else if (net.kind === "uses") counts.uses = withUses(counts.uses, net.of, net.change);
    else counts[net.kind] += net.change;
  }
  return { ...counts, owed: Math.max(0, counts.owed) };
}

export function loadTable(source: Stored): Stored {
  if (!("ledger" in source)) return source;
  const { points: pool, owed, freeInvokes } = summed({ ledger: source.ledger, points: source.pool });
  delete source.ledger;
  return Object.assign(source, { pool, owed, freeInvokes });
}

/** Format 1 knew the aspect that an extreme consequence had replaced only by its words. */
function linkExtreme({ aspects, consequences }: Stored): void {
  const extreme = listOf(consequences).find(({ slot }) => slot === "extreme");
  const replaced = listOf(aspects).find(
    ({ replacedBy, former, text }) => !replacedBy && former && text === extreme?.text,
  );
  if (extreme && replaced) replaced.replacedBy = extreme.id;
}

/**
 * Sums an actor's ledger up. An unlinked token's data lies over that of its base actor, which has been loaded already,
 * so the base's old values are taken from `former`.
 */
export function loadActor(source: Stored): Stored {
  linkExtreme(source);
  const { ledger, consequences, fatePoints } = source;
  const isInflicted = listOf(consequences).some((each) => "inflictedBy" in each);
  if (!ledger && !isInflicted) return source;
  const base = storedAt(source, "former");
  const held = storedAt(fatePoints).base;
  const points = "points" in base && held === summed(base).points ? base.points : held;
  const entries = { ...ledgerIn(base).entries, ...ledgerIn(source).entries };
  const old = {
    points,
    ledger: { ...storedAt(base, "ledger"), ...storedAt(ledger), entries },
    consequences: isInflicted ? consequences : base.consequences,
  };
  const { owed, uses, freeInvokes, points: sum } = summed(old);
  source.former = structuredClone({ ...base, ...old });
  for (const each of listOf(consequences)) delete each.inflictedBy;
  if (held !== undefined) Object.assign(storedAt(fatePoints), { base: sum });
  delete source.ledger;
  return Object.assign(source, { owed, uses, freeInvokes });
}
