import { stockSkills, type SetupData } from "../data/setup";
import { formerNames, hasSkillList, worldSetup, type FateActor, type StoredAspect } from "../documents/actor";
import { checkAllWritten, updateInBatches, writeEach } from "../documents/each-actor";
import { everyActor, packItems } from "../documents/lookup";
import { withProgress } from "../foundry/progress";
import { checkSaved, notify, type Done } from "../foundry/refusal";
import { keptSetting, saveSetting } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { EDITIONS, type Edition, type Setup } from "../rules/fate/editions";
import {
  aspectSteps,
  isAmong,
  movedRefresh,
  skillSteps,
  type AspectStep,
  type SkillName,
  type SkillStep,
} from "../rules/fate/setup";
import { LIMITS } from "../rules/limits";
import { heldSkills, writeSkills } from "./skills";

export interface ActorPlan {
  actor: FateActor;
  skills: SkillStep[];
  aspects: AspectStep[];
  /** Null if it stays as it is. */
  refresh: { from: number; to: number } | null;
}

type Unfinished = SetupData["_source"]["unfinished"];

const FINISHED: Unfinished = { user: "", skills: [], aspects: [], refreshes: [] };

interface Basis {
  from: Setup;
  to: Setup;
  stock: string[];
  stockDescriptions: string[];
  former: SkillName[];
  /** The changes of refresh that an earlier Apply may not have reached. */
  owed: Unfinished["refreshes"];
}

export interface SetupChange extends Basis {
  /** One for each actor that it touches. */
  plans: ActorPlan[];
}

/** Aspect slots and refresh are the characters' alone. */
function planFor(actor: FateActor, { from, to, stock, stockDescriptions, former, owed }: Basis): ActorPlan {
  const steps = skillSteps(heldSkills(actor, stockDescriptions), { from: from.skills, to: to.skills, stock, former });
  const skills = steps.filter(({ kind }) => kind !== "add" || hasSkillList(actor));
  if (!actor.is("character")) return { actor, skills, aspects: [], refresh: null };
  const now = actor.system._source.fatePoints.refresh;
  const due = owed.find((entry) => entry.actor === actor.uuid && entry.from === now)?.to ?? now;
  const moved = Math.min(LIMITS.modifier, movedRefresh(due, from.refresh, to.refresh));
  const aspects = aspectSteps(actor.system._source.aspects, from.aspects, to.aspects);
  return { actor, skills, aspects, refresh: moved === now ? null : { from: now, to: moved } };
}

/** It includes whatever an earlier Apply left undone. */
export async function planSetup(to: Setup): Promise<SetupChange> {
  const stockDescriptions = (await packItems("skills")).flatMap((item) =>
    item.is("skill") ? item.system.description : [],
  );
  const { user, refreshes: owed, ...lists } = keptSetting("setup").toObject().unfinished;
  const from = { ...worldSetup(), ...(user && lists) };
  const basis = {
    from,
    to,
    stock: stockSkills().map(({ key }) => key),
    stockDescriptions,
    former: formerNames(),
    owed,
  };
  const plans = everyActor().map((actor) => planFor(actor, basis));
  return {
    ...basis,
    plans: plans.filter(({ skills, aspects, refresh }) => refresh ?? skills.length + aspects.length > 0),
  };
}

function aspectsAfter(actor: FateActor, steps: readonly AspectStep[]): Partial<StoredAspect>[] {
  const held = actor.system._source.aspects.flatMap((aspect) => {
    const step = steps.find((other) => other.kind !== "add" && other.held.id === aspect.id);
    if (step?.kind === "remove") return [];
    return step?.kind === "relabel" ? { ...aspect, label: step.slot.label } : aspect;
  });
  return [
    ...held,
    ...steps.flatMap((step) => (step.kind === "add" ? { ...step.slot, id: foundry.utils.randomID() } : [])),
  ];
}

/** Aspects are planned afresh, and refresh is set to what was shown, so doing it twice changes nothing. */
function updateFor(actor: FateActor, change: SetupChange, refresh: number | undefined): Actor.UpdateData | null {
  if (!actor.is("character")) return null;
  const { aspects, fatePoints } = actor.system._source;
  const steps = aspectSteps(aspects, change.from.aspects, change.to.aspects);
  const system = {
    ...(steps.some(({ kind }) => kind !== "keep") && { aspects: aspectsAfter(actor, steps) }),
    ...(refresh !== undefined && refresh !== fatePoints.refresh && { fatePoints: { refresh } }),
  };
  return Object.keys(system).length > 0 ? { system } : null;
}

/** Stores the set-up, and remembers the names that it replaces. */
export function saveSetup(setup: Setup, unfinished?: Unfinished): Promise<Done> {
  const stored = keptSetting("setup").toObject();
  const replaced = stored.skills
    .filter((skill) => !isAmong(skill, [...setup.skills, ...formerNames()]))
    .map(({ key, name }) => ({ key, name }));
  return saveSetting("setup", {
    ...setup,
    formerNames: [...stored.formerNames, ...replaced],
    unfinished: unfinished ?? stored.unfinished,
  });
}

/** An edition brings its turn order, which is a setting of its own. */
export function newTurnOrder(from: Setup, to: Setup): Edition["turnOrder"] | null {
  const { turnOrder } = EDITIONS[to.edition];
  return from.edition !== to.edition && turnOrder !== game.settings.get(SYSTEM_ID, "turnOrder") ? turnOrder : null;
}

/** What is to be done is stored with the set-up, so that an Apply which is cut short can be finished. */
export async function applySetup(change: SetupChange): Promise<Done> {
  const order = newTurnOrder(change.from, change.to);
  const unsaved = order && (await saveSetting("turnOrder", order));
  if (unsaved) return unsaved;
  if (change.plans.length === 0) return saveSetup(change.to, FINISHED);
  const { skills, aspects } = change.from;
  const refreshes = change.plans.flatMap(({ actor, refresh }) => (refresh ? { actor: actor.uuid, ...refresh } : []));
  return (
    (await saveSetup(change.to, { user: game.user.id, skills, aspects, refreshes })) ??
    checkAllWritten(await writeActors(change)) ??
    saveSetup(worldSetup(), FINISHED)
  );
}

export async function finishSetup(): Promise<Done> {
  return (await applySetup(await planSetup(worldSetup()))) ?? void notify("info", "Setup.finished");
}

/** Gives back those that failed. */
function writeActors(change: SetupChange): Promise<FateActor[]> {
  const plans = new Map(change.plans.map((plan) => [plan.actor.uuid, plan]));
  // A token that needed nothing may have been handed a second copy of a skill by its base actor.
  const actors = everyActor().filter((actor) => plans.has(actor.uuid) || plans.has(actor.token?.baseActor?.uuid ?? ""));
  const skills = (actor: FateActor): Promise<Done> => writeSkills(actor, planFor(actor, change).skills);
  const update = (actor: FateActor): Actor.UpdateData | null =>
    updateFor(actor, change, plans.get(actor.uuid)?.refresh?.to);
  const writeToken = async (actor: FateActor): Promise<Done> => {
    const unsaved = await skills(actor);
    const changes = !unsaved && update(actor);
    return changes ? checkSaved(await actor.update(changes)) : unsaved;
  };

  // Foundry can batch the sidebar's actors, but writes items and tokens' actors one parent at a time.
  return withProgress("Setup.applying", actors.length, async (advance) => {
    const inSidebar = actors.filter(({ isToken }) => !isToken);
    const unskilled = new Set(await writeEach(inSidebar, skills, advance));
    const unsaved = await updateInBatches(
      inSidebar.filter((actor) => !unskilled.has(actor)),
      update,
    );
    return [
      ...unskilled,
      ...unsaved,
      ...(await writeEach(
        actors.filter(({ isToken }) => isToken),
        writeToken,
        advance,
      )),
    ];
  });
}
