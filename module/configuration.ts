import type { CharacterData } from "./data/actor/character";
import type { MobData } from "./data/actor/mob";
import type { NpcData } from "./data/actor/npc";
import type { ArmourData } from "./data/item/armour";
import type { ExtraData } from "./data/item/extra";
import type { ShieldData } from "./data/item/shield";
import type { SkillData } from "./data/item/skill";
import type { StuntData } from "./data/item/stunt";
import type { WeaponData } from "./data/item/weapon";
import type { AttackData } from "./data/message/attack";
import type { CheckData } from "./data/message/check";
import type { CompelData } from "./data/message/compel";
import type { ConcessionData } from "./data/message/concession";
import type { DecisionData } from "./data/message/decision";
import type { HandoverData } from "./data/message/handover";
import type { InvokeData } from "./data/message/invoke";
import type { OutcomeData } from "./data/message/outcome";
import type { ReplyData } from "./data/message/reply";
import type { SetupData } from "./data/setup";
import type { TableData } from "./data/table";
import type { FateActor, SunderActor } from "./documents/actor";
import type { Protective, SunderItem } from "./documents/item";
import type { HitReport } from "./flows/exchange/apply";
import type { MoveFlags } from "./flows/gear/move";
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
    ChatMessage: {
      attack: typeof AttackData;
      check: typeof CheckData;
      compel: typeof CompelData;
      concession: typeof ConcessionData;
      decision: typeof DecisionData;
      handover: typeof HandoverData;
      invoke: typeof InvokeData;
      outcome: typeof OutcomeData;
      reply: typeof ReplyData;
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
    Item: { "fate-sunder": MoveFlags };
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
    "fate-sunder.formatVersion": number;
    "fate-sunder.table": typeof TableData;
    "fate-sunder.setup": typeof SetupData;
  }
}
