import { CONFIG } from "./config.ts";
import { dataOf, getProperty, parseData, recordsOf, textOf, type Data } from "./data/plain.ts";
import { strict, unsupported } from "./strict.ts";

export class Die {
  results: { result: number; active: boolean }[] = [];

  constructor(
    readonly number: number,
    readonly faces: number,
  ) {}

  get total(): number {
    return this.results.reduce((sum, { result }) => sum + result, 0);
  }

  get values(): number[] {
    return this.results.map(({ result }) => result);
  }

  mapRandomFace(uniform: number): number {
    return Math.max(1, Math.ceil((1 - uniform) * this.faces));
  }
}

export class FateDie extends Die {
  /** The lowest third of chance is a minus, the middle a blank and the top a plus. */
  override mapRandomFace(uniform: number): number {
    return Math.max(1, Math.ceil(uniform * this.faces)) - 2;
  }
}

const TERM = String.raw`(?:(\d*)d(f|\d+)|(\d+(?:\.\d+)?))`;
const FORMULA = new RegExp(String.raw`^[-+\s]*${TERM}(?:\s*[-+][-+\s]*${TERM})*\s*$`, "i");
const SIGNED_TERM = new RegExp(String.raw`([-+\s]*)${TERM}`, "gi");

/** A sum of dice and numbers. */
export class Roll {
  readonly formula: string;
  readonly #terms: { sign: number; value: Die | number }[];
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    const filled = formula.replace(/@([\w.-]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0)));
    if (!FORMULA.test(filled)) throw unsupported(`The formula "${filled}"`);
    this.formula = filled.trim().replace(/d[fF]/g, "df");
    this.#terms = [...filled.matchAll(SIGNED_TERM)].map(([, signs = "", count, faces, constant]) => {
      const sign = signs.split("-").length % 2 ? 1 : -1;
      if (!faces) return { sign, value: Number(constant) };
      const number = Number(count || 1);
      return { sign, value: /f/i.test(faces) ? new FateDie(number, 3) : new Die(number, Number(faces)) };
    });
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static fromData(data: Data): Roll {
    const roll = new this(textOf(data.formula), {}, dataOf(data.options));
    const stored = recordsOf(data.terms);
    for (const [index, die] of roll.dice.entries()) {
      die.results = recordsOf(stored[index]?.results).map(({ result }) => ({ result: Number(result), active: true }));
    }
    roll._evaluated = data.evaluated === true;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(parseData(json));
  }

  get dice(): Die[] {
    return this.#terms.flatMap(({ value }) => (value instanceof Die ? [value] : []));
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.#terms.reduce((sum, { sign, value }) => sum + sign * (value instanceof Die ? value.total : value), 0);
  }

  async evaluate(_options: Data = {}): Promise<this> {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    await Promise.resolve();
    for (const die of this.dice) {
      const rollOne = (): number => die.mapRandomFace(CONFIG.Dice.randomUniform());
      die.results = Array.from({ length: die.number }, () => ({ result: rollOne(), active: true }));
    }
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { formula, options, total, _evaluated: evaluated } = this;
    const terms = this.dice.map((die) => ({ class: die.constructor.name, ...die }));
    return { class: this.constructor.name, options, formula, terms, total, evaluated };
  }
}

strict("Roll", Roll.prototype);
