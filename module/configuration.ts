import type { CharacterData } from "./data/actor/character";
import type { MobData } from "./data/actor/mob";
import type { NpcData } from "./data/actor/npc";
import type { ArmourData } from "./data/item/armour";
import type { ExtraData } from "./data/item/extra";
import type { ShieldData } from "./data/item/shield";
import type { SkillData } from "./data/item/skill";
import type { StuntData } from "./data/item/stunt";
import type { WeaponData } from "./data/item/weapon";
import type { SetupData } from "./data/setup";
import type { TableData } from "./data/table";
import type { SunderActor } from "./documents/actor";
import type { SunderItem } from "./documents/item";
import type { Settings } from "./foundry/settings";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData; mob: typeof MobData };
    Item: {
      weapon: typeof WeaponData;
      shield: typeof ShieldData;
      armour: typeof ArmourData;
      skill: typeof SkillData;
      stunt: typeof StuntData;
      extra: typeof ExtraData;
    };
  }
  interface DocumentClassConfig {
    Actor: typeof SunderActor;
    Item: typeof SunderItem;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: SunderActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: SunderItem<SubType>;
  }
  interface SettingConfig extends Settings {
    "fate-sunder.welcomed": boolean;
    "fate-sunder.formatVersion": number;
    "fate-sunder.table": typeof TableData;
    "fate-sunder.setup": typeof SetupData;
  }
}
