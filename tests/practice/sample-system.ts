/** A tiny system that runs inside a headless client. */
const { ArrayField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

export const trace = [];
export const migrated = [];

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["HERO"];

  static defineSchema() {
    const count = (initial) =>
      new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial });
    return {
      health: new SchemaField({ value: count(5), max: count(5) }),
      mood: new StringField({ required: true, choices: ["calm", "angry"], initial: "calm" }),
      scars: new ArrayField(new SchemaField({ name: new StringField({ required: true }), depth: count(1) })),
      aspects: new TypedObjectField(new SchemaField({ name: new StringField({ required: true }), invokes: count(0) })),
    };
  }

  static migrateData(source) {
    migrated.push(Object.keys(source));
    if ("temper" in source) source.mood = source.temper;
    return super.migrateData(source);
  }

  prepareBaseData() {
    trace.push("system base");
  }

  prepareDerivedData() {
    trace.push("system derived");
    for (const item of this.parent.items) this.health.max += item.system.bonus;
  }
}

class Charm extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { bonus: new NumberField({ initial: 1 }), wear: new NumberField({ initial: 0 }) };
  }

  prepareDerivedData() {
    trace.push("item");
  }
}

class SampleActor extends Actor {
  prepareBaseData() {
    trace.push("document base");
  }

  prepareDerivedData() {
    trace.push("document derived");
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = SampleActor;
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.charm = Charm;
  CONFIG.statusEffects.push({ id: "tired", _id: "tired00000000000", name: "Tired", img: "tired.svg" });
  game.settings.register("sample", "pool", { scope: "world", type: new NumberField({ min: 0, initial: 3 }) });
});
