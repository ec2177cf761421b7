import { INVOKE_BONUS } from "./cards/roll";
import type { Chance } from "./chance";
import { afterHit, type Consequence, type DamageState, type Wear } from "./damage-state";
import { remarked, rising } from "./fate/boxes";
import { absorbedBy } from "./fate/consequences";
import { opposedTotals } from "./fate/odds";
import type { HarmKind } from "./fate/tracks";
import { fastestFirst, speedOf } from "./fate/turn-order";
import { withMarks, type Fighter, type Harm, type Protection, type Result, type Strike } from "./hit";
import type { Options } from "./options";
import { total } from "./reason";
import type { Ruleset } from "./ruleset";

/** After this many exchanges a fight is called undecided. */
export const MOST_EXCHANGES = 30;

export const SIDES = [0, 1] as const;

export interface Attack {
  strike: Strike;
  bonus: number;
  /** How often it can be made before what it spends runs out. */
  uses: number;
  /** How often it can be made before an exchange goes on reloading. */
  shots?: number;
  /** The free invokes that its weapon gives, which go on its first attacks. */
  freeInvokes?: number;
}

/** What someone rolls. It changes only when gear breaks or a mob thins. */
export interface Moves {
  /** One that can run out keeps its place in the list, whatever else changes. */
  attacks: Attack[];
  defence(strike: Strike): number;
}

/** A character as it stands before the fight. Several can take part as copies of one. */
export interface Contestant {
  side: (typeof SIDES)[number];
  copies: number;
  fighter: Fighter;
  state: DamageState;
  /** With the fallen: 1, or any number in a mob. */
  size: number;
  /** A group of mooks shares one track, and falls all at once. */
  isOneBody: boolean;
  movesIn(state: DamageState): Moves;
}

export interface Rehearsed {
  ruleset: Ruleset;
  options: Options;
  conflict: HarmKind;
}

/** The same character once its damage state is this one. */
export function fighterIn({ fighter, size, isOneBody }: Contestant, state: DamageState): Fighter {
  const wearOn = (layer: Wear["layer"]): Wear | undefined =>
    state.gear.find((piece) => piece.equipped && piece.layer === layer);
  const worn = <Gear extends Protection>(gear: Gear, wear: Wear | undefined): Gear => {
    if (!wear || gear.state === "destroyed") return gear;
    const boxes = remarked(gear.boxes, wear.marks.stress);
    const isFull = wear.layer === "armour" && boxes.every((box) => box.marked);
    return { ...gear, boxes, state: (wear.sundered || isFull) && !gear.unbreakable ? "sundered" : "usable" };
  };
  const { shield, armour } = fighter;
  const standing = Math.max(0, size - state.fallen);
  return {
    ...withMarks(fighter, state.marks),
    shield: shield && worn(shield, wearOn("shield")),
    armour: armour && {
      ...worn(armour, wearOn("armour")),
      wounds: { ...armour.wounds, boxes: remarked(armour.wounds.boxes, wearOn("armour")?.marks.wounds) },
    },
    freeSlots: fighter.freeSlots.filter(({ id }) => state.consequences.every(({ slot }) => slot !== id)),
    members: isOneBody ? Math.min(1, standing) : standing,
  };
}

/** What one attack came to. */
export interface Blow {
  attacker: Contestant;
  defender: Contestant;
  strike: Strike;
  totals: { attack: number; defence: number };
  /** Null if it did no harm. */
  result: Result | null;
  /** The defender's, afterwards. */
  state: DamageState;
}

/** One of the states that a contestant passes through. The same ones recur, so what a hit does to each is kept. */
interface Standing {
  state: DamageState;
  fighter: Fighter;
  moves: Moves;
  /** By how a strike lands, and then by its harm. */
  hits: Map<string, Map<string, Taken>>;
}

interface Taken {
  result: Result;
  next: Standing;
}

/** One attack against one defender. */
interface RatedAttack {
  /** In the attacker's list of attacks. */
  place: number;
  attack: Attack;
  defence: number;
  /** What it does to that defender, over all the throws of the dice. */
  worth: number;
  landing: string;
}

/** Alike for strikes that differ only in whether they hit and how hard. The same harm from either is taken alike. */
function landingOf(strike: Strike): string {
  const { range, defendedBy, extraStress, gauntlets, forces, rating, piercing, weapon, ...rest } = strike;
  return JSON.stringify(rest);
}

/** Past this many for one contestant, states are worked out afresh, so that memory stays bounded. */
const MOST_KEPT = 2000;

/** One copy of a contestant, within one fight. */
interface Combatant {
  contestant: Contestant;
  now: Standing;
  foe: Combatant | undefined;
  /** By the place of each attack in its list. */
  used: number[];
  fired: number[];
  broken: Set<Wear["layer"]>;
}

/** How many of a contestant's copies, over all the fights, came to each end. */
export type Fates = Record<"consequence" | "takenOut" | Wear["layer"], number>;

export interface Tally {
  fights: number;
  /** Of each side. The rest were undecided. */
  wins: [number, number];
  /** How many of the decided fights lasted each number of exchanges. */
  lengths: Record<number, number>;
  /** In the order of the contestants. */
  fates: Fates[];
}

/** One number for what a hit did: a box of the body counts its value, and a box of gear a quarter of that. */
function hurtOf({ rows, consequences, fallen }: Result): number {
  const boxes = rows.map(({ layer, boxes, crossed }) => {
    const value = total(boxes.filter(({ index }) => crossed.includes(index)));
    return { value: layer === "body" ? value : value / 4 };
  });
  return total(boxes) + 2 * absorbedBy(consequences) + FALL * fallen;
}

/** More than any boxes and consequences that one hit usually costs. */
const FALL = 30;

function isUp({ now }: Combatant): boolean {
  return now.fighter.members > 0;
}

/** Plays one fight after another through a ruleset, with simple tactics and no fate points, and counts how they end. */
export class Rehearsal {
  readonly tally: Tally;
  readonly #standings = new Map<Contestant, Map<string, Standing>>();
  readonly #moves = new Map<string, Moves>();
  readonly #defences = new Map<Moves, Map<string, number>>();
  readonly #preferences = new Map<Moves, Map<Moves, RatedAttack[]>>();

  constructor(
    readonly contestants: readonly Contestant[],
    readonly rules: Rehearsed,
    readonly chance: Chance,
  ) {
    const fates = contestants.map(() => ({ consequence: 0, takenOut: 0, shield: 0, armour: 0 }));
    this.tally = { fights: 0, wins: [0, 0], lengths: {}, fates };
  }

  #standing(contestant: Contestant, state: DamageState): Standing {
    const known = remembered(this.#standings, contestant, () => new Map<string, Standing>());
    const key = JSON.stringify(state);
    const found = known.get(key);
    if (found) return found;
    const fighter = fighterIn(contestant, state);
    const shape = [this.contestants.indexOf(contestant), fighter.shield?.state, fighter.armour?.state, fighter.members];
    const moves = remembered(this.#moves, shape.join(), () => contestant.movesIn(state));
    const standing = { state, fighter, moves, hits: new Map() };
    if (known.size < MOST_KEPT) known.set(key, standing);
    return standing;
  }

  /** By what gets past the gear, since the hardest blow may be the one that the armour stops. */
  #worthOf(defender: Combatant, rated: Omit<RatedAttack, "worth">): number {
    const { ruleset, options } = this.rules;
    const { strike, bonus, shots = Infinity } = rated.attack;
    const worth = opposedTotals(bonus, rated.defence).reduce((sum, { ways, ...totals }) => {
      const harm = ruleset.harm(strike, { traded: false, softened: 0, ...totals }, options);
      return harm.amount > 0 ? sum + ways * hurtOf(this.#take(defender, rated, harm).result) : sum;
    }, 0);
    return worth / (1 + 1 / shots);
  }

  /** The attacks of this conflict against the best usual defence, those that do the most on average first. */
  #attacksOn(own: Moves, defender: Combatant): RatedAttack[] {
    const foe = defender.now.moves;
    const rated = (attack: Attack, place: number): RatedAttack => {
      const defences = remembered(this.#defences, foe, () => new Map<string, number>());
      const defence = remembered(defences, JSON.stringify(attack.strike), () => foe.defence(attack.strike));
      const met = { place, attack, defence, landing: landingOf(attack.strike) };
      return { ...met, worth: this.#worthOf(defender, met) };
    };
    const against = remembered(this.#preferences, own, () => new Map<Moves, RatedAttack[]>());
    return remembered(against, foe, () =>
      own.attacks
        .flatMap((attack, place) => (attack.strike.harm === this.rules.conflict ? rated(attack, place) : []))
        .sort((a, b) => b.worth - a.worth),
    );
  }

  /** The defender takes the plan that the card would suggest. */
  #take(
    { contestant, now }: Combatant,
    { attack: { strike }, landing }: Omit<RatedAttack, "worth">,
    { reasons, ...harm }: Harm,
  ): Taken {
    const { ruleset, options } = this.rules;
    const known = remembered(now.hits, landing, () => new Map<string, Taken>());
    const key = `${harm.amount} ${harm.piercing} ${harm.style}`;
    const found = known.get(key);
    if (found) return found;

    const hit = { strike, options, harm, fighter: now.fighter };
    const result = ruleset.resolve(hit, ruleset.plans(hit).suggested.choice);
    const members = contestant.size - now.state.fallen;
    const taken = result.consequences.map(({ id }): Consequence => {
      return { id, slot: id, text: "", fresh: true, recovering: false, wait: 0 };
    });
    const fallen = result.fallen * (contestant.isOneBody ? members : 1);
    const outcome = {
      result,
      next: this.#standing(contestant, afterHit(now.state, { ...result, fallen }, members, taken)),
    };
    if ((this.#standings.get(contestant)?.size ?? 0) < MOST_KEPT) known.set(key, outcome);
    return outcome;
  }

  #attack(attacker: Combatant, defender: Combatant): Blow | null {
    const { ruleset, options } = this.rules;
    const chosen = this.#attacksOn(attacker.now.moves, defender).find(
      ({ attack, place }) => (attacker.used[place] ?? 0) < attack.uses,
    );
    if (!chosen) return null;
    const { strike, bonus, shots = Infinity, freeInvokes = 0 } = chosen.attack;
    const [used = 0, fired = 0] = [attacker.used[chosen.place], attacker.fired[chosen.place]];
    attacker.fired[chosen.place] = fired < shots ? fired + 1 : 0;
    if (fired >= shots) return null;
    attacker.used[chosen.place] = used + 1;
    const totals = {
      attack: bonus + (used < freeInvokes ? INVOKE_BONUS : 0) + this.chance.dice(),
      defence: chosen.defence + this.chance.dice(),
    };
    const harm = ruleset.harm(strike, { traded: false, softened: 0, ...totals }, options);
    const taken = harm.amount > 0 ? this.#take(defender, chosen, harm) : null;
    if (taken) {
      defender.now = taken.next;
      for (const row of taken.result.rows) {
        if (row.sunders && row.layer !== "body") defender.broken.add(row.layer);
      }
    }
    const [result, { state }] = [taken?.result ?? null, defender.now];
    return { attacker: attacker.contestant, defender: defender.contestant, strike, totals, result, state };
  }

  /** In the order of their skills. Chance breaks what ties are left, anew for each fight. */
  #lineUp(): Combatant[] {
    const all = this.contestants.flatMap((contestant) => {
      const now = this.#standing(contestant, contestant.state);
      const speed = speedOf(now.fighter.ranks, this.rules.conflict);
      return rising(contestant.copies).map(() => {
        const combatant: Combatant = { contestant, now, foe: undefined, used: [], fired: [], broken: new Set() };
        return { combatant, speed: [...speed, this.chance.random()] };
      });
    });
    return all.sort((a, b) => fastestFirst(a.speed, b.speed)).map(({ combatant }) => combatant);
  }

  /** Plays one fight, pausing after each attack, and adds it to the tally once it is over. */
  *fight(): Generator<Blow, void> {
    const order = this.#lineUp();
    const standingOn = (side: number): Combatant[] =>
      order.filter((each) => each.contestant.side === side && isUp(each));
    const isOver = (): boolean => SIDES.some((side) => standingOn(side).length === 0);
    let exchanges = 0;
    while (!isOver() && exchanges < MOST_EXCHANGES) {
      exchanges++;
      for (const attacker of order) {
        if (!isUp(attacker)) continue;
        if (!attacker.foe || !isUp(attacker.foe)) {
          const foes = standingOn(1 - attacker.contestant.side);
          attacker.foe = foes[Math.floor(this.chance.random() * foes.length)];
        }
        const blow = attacker.foe && this.#attack(attacker, attacker.foe);
        if (blow) yield blow;
      }
    }

    const { tally } = this;
    const winner = SIDES.find((side) => isOver() && standingOn(side).length > 0);
    tally.fights++;
    if (winner !== undefined) {
      tally.wins[winner]++;
      tally.lengths[exchanges] = (tally.lengths[exchanges] ?? 0) + 1;
    }
    for (const combatant of order) this.#count(combatant);
  }

  #count(combatant: Combatant): void {
    const { contestant, now, broken } = combatant;
    const fates = this.tally.fates[this.contestants.indexOf(contestant)];
    if (!fates) return;
    fates.consequence += Number(now.state.consequences.length > contestant.state.consequences.length);
    fates.takenOut += Number(!isUp(combatant));
    for (const layer of broken) fates[layer]++;
  }
}

function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, work: () => Value): Value {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const value = work();
  memory.set(key, value);
  return value;
}
