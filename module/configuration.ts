import type { HitReport } from "./cards/attack/apply";
import type { AttackData } from "./cards/attack/model";
import type { CheckData } from "./cards/check/model";
import type { CompelData } from "./cards/compel/model";
import type { ConcessionData } from "./cards/concession/model";
import type { ContestData } from "./cards/contest/model";
import type { HandoverData } from "./cards/handover/model";
import { RecapData } from "./cards/recap/model";
import type { RequestData } from "./cards/request/model";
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
import type { FateActor, SunderActor } from "./documents/actor";
import type { Protective, SunderItem } from "./documents/item";
import type { Settings } from "./foundry/settings";
import type { CharacterPart } from "./sheets/actor/recast";
import type { LabelFlag } from "./table/labels";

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
    ChatMessage: {
      attack: typeof AttackData;
      check: typeof CheckData;
      compel: typeof CompelData;
      concession: typeof ConcessionData;
      recap: typeof RecapData;
      contest: typeof ContestData;

      handover: typeof HandoverData;

      request: typeof RequestData;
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
  interface FlagConfig {
    Actor: { "fate-sunder": { character: CharacterPart } };
    Item: { "fate-sunder": { stock?: boolean } };
    Region: { "fate-sunder": { zone: boolean } };
    Drawing: { "fate-sunder": { label: LabelFlag; outline: string } };
    ActiveEffect: { core: { overlay: boolean } };
  }
  namespace Hooks {
    interface HookConfig {
      "fate-sunder.preHit": (defender: FateActor, hit: HitReport) => boolean | void;
      "fate-sunder.hit": (defender: FateActor, hit: HitReport) => void;
      "fate-sunder.sundered": (gear: Protective, hit: HitReport) => void;
    }
  }
  interface SettingConfig extends Settings {
    "fate-sunder.welcomed": boolean;
    "fate-sunder.sightOffered": boolean;
    "fate-sunder.armouryEra": string;
    "fate-sunder.armouryHidesNatural": boolean;
    "fate-sunder.cardsOpen": boolean;
    "fate-sunder.formatVersion": number;
    "fate-sunder.table": typeof TableData;
    "fate-sunder.setup": typeof SetupData;
  }
}
