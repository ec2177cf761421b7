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

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, npc: NpcData, mob: MobData });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: WeaponData,
    shield: ShieldData,
    armour: ArmourData,
    skill: SkillData,
    stunt: StuntData,
    extra: ExtraData,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, {
    attack: AttackData,
    check: CheckData,
    compel: CompelData,
    concession: ConcessionData,
    decision: DecisionData,
    handover: HandoverData,
    invoke: InvokeData,
    outcome: OutcomeData,
    reply: ReplyData,
  });

  const bar = ["bars.body", "bars.mental", "bars.armour", "bars.shield"];
  CONFIG.Actor.trackableAttributes = {
    character: { bar: [...bar, "bars.fatePoints"], value: [] },
    npc: { bar, value: [] },
    mob: { bar, value: [] },
  };
}
