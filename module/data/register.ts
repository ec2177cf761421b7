import { CharacterData } from "./actor/character";
import { MobData } from "./actor/mob";
import { NpcData } from "./actor/npc";
import { ArmourData } from "./item/armour";
import { ExtraData } from "./item/extra";
import { ShieldData } from "./item/shield";
import { SkillData } from "./item/skill";
import { StuntData } from "./item/stunt";
import { WeaponData } from "./item/weapon";
import { AttackData } from "./message/attack";
import { CheckData } from "./message/check";
import { CompelData } from "./message/compel";
import { ConcessionData } from "./message/concession";
import { DecisionData } from "./message/decision";
import { HandoverData } from "./message/handover";
import { InvokeData } from "./message/invoke";
import { OutcomeData } from "./message/outcome";
import { ReplyData } from "./message/reply";

const ACTOR_MODELS = { character: CharacterData, npc: NpcData, mob: MobData };

const ITEM_MODELS = {
  weapon: WeaponData,
  shield: ShieldData,
  armour: ArmourData,
  skill: SkillData,
  stunt: StuntData,
  extra: ExtraData,
};

const MESSAGE_MODELS = {
  attack: AttackData,
  check: CheckData,
  compel: CompelData,
  concession: ConcessionData,
  decision: DecisionData,
  handover: HandoverData,
  invoke: InvokeData,
  outcome: OutcomeData,
  reply: ReplyData,
};

export type MessageModels = typeof MESSAGE_MODELS;

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);

  const bar = ["bars.body", "bars.mental", "bars.armour", "bars.shield"];
  CONFIG.Actor.trackableAttributes = {
    character: { bar: [...bar, "bars.fatePoints"], value: [] },
    npc: { bar, value: [] },
    mob: { bar, value: [] },
  };
}
