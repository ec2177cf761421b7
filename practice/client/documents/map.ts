import { CONST } from "../config.ts";
import { ArrayField, BooleanField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { release } from "../release.ts";
import { strict } from "../strict.ts";
import { Document } from "./document.ts";
import { IdField, identityFields, nameField, number, text } from "./schema.ts";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

const colour = (initial: string): StringField =>
  new StringField({ required: true, initial, validate: (value) => /^#[\da-f]{6}$/i.test(String(value)) });

const floors = (): Schema => (release.generation === 14 ? { levels: new ArrayField(new IdField()) } : {});

/** Of Foundry's shapes it offers only upright rectangles. */
export class RegionDocument extends Document {
  static override documentName = "Region";
  declare readonly color: string;
  declare readonly shapes: Rectangle[];
  declare readonly visibility: number;

  static override defineSchema(): Schema {
    const type = new StringField({ required: true, choices: ["rectangle"] });
    const shape = new SchemaField({ type, x: number(0), y: number(0), width: number(0), height: number(0) });
    return {
      ...identityFields(),
      name: nameField(),
      color: colour("#808080"),
      shapes: new ArrayField(shape),
      ...floors(),
      visibility: number(CONST.REGION_VISIBILITY.LAYER),
    };
  }

  get bounds(): Rectangle {
    const span = (start: "x" | "y", size: "width" | "height"): [number, number] => {
      if (this.shapes.length === 0) return [0, 0];
      const least = Math.min(...this.shapes.map((shape) => shape[start]));
      return [least, Math.max(...this.shapes.map((shape) => shape[start] + shape[size])) - least];
    };
    const [[x, width], [y, height]] = [span("x", "width"), span("y", "height")];
    return strict("RegionDocument#bounds", { x, y, width, height });
  }
}

/** A rectangle with text. */
export class DrawingDocument extends Document {
  static override documentName = "Drawing";
  declare readonly x: number;
  declare readonly y: number;
  declare readonly shape: Pick<Rectangle, "width" | "height">;
  declare readonly text: string;
  declare readonly fontSize: number;
  declare readonly textColor: string;
  declare readonly fillColor: string;
  declare readonly strokeColor: string;
  declare readonly hidden: boolean;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      author: new IdField(),
      x: number(0),
      y: number(0),
      shape: new SchemaField({ width: number(0), height: number(0) }),
      fillType: number(CONST.DRAWING_FILL_TYPES.NONE),
      fillColor: colour("#ffffff"),
      fillAlpha: number(0.5),
      strokeWidth: number(8),
      strokeColor: colour("#ffffff"),
      locked: new BooleanField(),
      ...floors(),
      text: text(),
      fontSize: new NumberField({ required: true, nullable: false, integer: true, min: 8, max: 256, initial: 48 }),
      textColor: colour("#ffffff"),
      hidden: new BooleanField(),
      interface: new BooleanField(),
    };
  }
}
