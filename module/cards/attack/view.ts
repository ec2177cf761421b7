import { baseActorAt } from "../../documents/lookup";
import { icon } from "../../foundry/system";
import { localize, reworded } from "../../foundry/words";
import { seesRoll } from "../../play/cards";
import { isMine, isPlayedHere, isUnseen, nameOf, NOBODY } from "../../play/parties";
import { TABLE } from "../../rules/fate/economy";
import { isUnfolded } from "../drafts";
import { rollView, verdictLines, type RollView } from "../roll/view";
import { control, controlsFor, noteLines, noticeView, watching, type CardContext, type Line, type View } from "../view";
import { branchView, type BranchView } from "./branch-view";
import { bystanders } from "./guard";
import { checkInFight, exchangeRolls, seesClash, targetParty, type OpenExchange } from "./read";
import { isSettled, lands, type Branch } from "./state";
import { targetLine, type TargetLine } from "./target-line";
import { zoneNotes } from "./zones";

/** Whether a branch waits for a defence, an answer or Apply, as far as this user may know. */
function isWaiting(exchange: OpenExchange, branch: Branch): boolean {
  const { clash } = branch;
  const due = branch.open && (!clash || !seesClash(exchange, branch) || lands(clash));
  return due && !checkInFight(targetParty(exchange, branch.actor), branch);
}

/** The branches that one click on "Defend and apply for all" would take on. It rolls for no player who is there. */
export function outstandingHere(exchange: OpenExchange): Branch[] {
  return exchange.branches.filter(
    (branch) =>
      isPlayedHere(branch.actor) && isWaiting(exchange, branch) && (!branch.clash || branch.clash.harm.amount > 0),
  );
}

/** A zone with nobody in it must look to a player like one that holds only hidden tokens. */
function takesVolunteers({ attack, data }: OpenExchange): boolean {
  return attack.targets.length === 0 && (game.user.isGM || !data.zones.target);
}

function briefOf(shown: readonly { view: BranchView }[], roll: RollView | null): Line[] {
  const lines = shown.flatMap(
    ({ view: { name, applied, verdict } }) =>
      applied?.lines ?? verdictLines(verdict).map((line) => ({ ...line, text: `${name}: ${line.text}` })),
  );
  const bare = roll && "total" in roll ? [{ text: `${roll.total} ${roll.rung}`, alarming: false }] : [];
  if (shown.length <= 2) return lines.length > 0 ? lines : bare;
  const count = shown.filter(({ view }) => view.applied).length;
  return [{ text: localize("Card.appliedTo", { count, all: shown.length }), alarming: false }];
}

function tagsOf(exchange: OpenExchange): string[] {
  const { strike, special } = exchange.attack;
  const { left } = exchange.data;
  const tags = {
    ...strike,
    mental: strike.harm === "mental",
    declared: special === "declared",
    open: takesVolunteers(exchange),
  };
  const shown = ["mental", "atShield", "blast", "bypassShield", "bypassArmour", "declared", "open"] as const;
  return [
    ...shown.filter((tag) => tags[tag]).map((tag) => localize(`Attack.tag.${tag}`)),
    ...(left !== null && isMine(exchange.attack.actor) ? [localize("Attack.left", { count: left })] : []),
  ];
}

interface AttackContext extends CardContext {
  tags: string[];
  roll: RollView | null;
  branches: BranchView[];
  lines: TargetLine[];
}

export function attackView(exchange: OpenExchange): View {
  const { attack, data, roll, branches } = exchange;
  const seen = seesRoll(roll);
  if (!seen && attack.targets.length > 0 && ![attack.actor, ...attack.targets].some(isMine)) {
    return noticeView(localize("Roll.private"));
  }

  const parties = branches.map(({ actor }) => targetParty(exchange, actor));
  const open = !exchange.closed;
  const maySplit = attack.splits && branches.length > 1 && branches.every(({ clash }) => !clash) && seen;
  const [figures, rolls] = [bystanders(exchange), exchangeRolls(exchange)];
  const shown = branches
    .filter((_, index) => !isUnseen(parties[index] ?? NOBODY))
    .map((branch) => ({ branch, view: branchView(exchange, branch, figures, rolls) }));
  const waiting = shown.map(({ branch }) => branch).filter((branch) => isWaiting(exchange, branch));
  const own = shown.filter(({ branch }) => isMine(branch.actor));
  const outstanding = outstandingHere(exchange);
  const undefended = outstanding.filter(({ clash }) => !clash);
  const all = outstanding.length > 1 && control("defendAll", { primary: undefended.length > 1 });
  const context: AttackContext = {
    title: seen ? reworded(data.label, data.labelKey) : localize("Attack.title"),
    img: (seen && (data.img || baseActorAt(attack.actor)?.items.get(data.item)?.img)) || icon("sword-clash"),
    subtitle: attack.actor === TABLE ? localize("Deal.dealt") : localize("Attack.by", { name: nameOf(data.by) }),
    tags: tagsOf(exchange),
    notes: zoneNotes(data.by, data.targets, data.zones),
    roll:
      roll &&
      rollView(
        roll,
        rolls.find(({ id }) => id === roll.id),
      ),
    branches: shown.length > 1 ? [] : shown.map(({ view }) => view),
    lines:
      shown.length > 1
        ? shown.map((one) =>
            targetLine(exchange, one.branch, one.view, !game.user.isGM && own.length === 1 && own[0] === one),
          )
        : [],
    controls: controlsFor(
      { actor: "" },
      open && maySplit && isMine(attack.actor) && control("split"),
      all,
      ...(open && takesVolunteers(exchange)
        ? [control("defendSelected", { primary: branches.length === 0 }), control("defendAndApplySelected")]
        : []),
    ),
  };
  const watches = [...watching(!open || isSettled(exchange), data.by, ...parties), ...figures.map(({ uuid }) => uuid)];

  return {
    template: "attack",
    context,
    watches,
    waitsFor: waiting.map((branch) => (branch.clash && !seesClash(exchange, branch) ? TABLE : branch.actor)),
    brief: [...briefOf(shown, context.roll), ...(open ? [] : noteLines(shown.flatMap(({ view }) => view.notes ?? [])))],
    folded: (!open || (isSettled(exchange) && exchange.movedOn.length > 0)) && !isUnfolded(exchange.id),
    ...(all && all.primary && { next: [all] }),
  };
}
