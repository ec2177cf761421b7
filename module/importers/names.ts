import { entriesOf } from "../rules/entries";
import { ABSORBS, type Severity } from "../rules/fate/consequences";
import type { AspectSlot } from "../rules/fate/setup";
import type { PresetSkill } from "../rules/fate/skills";
import type { HarmKind } from "../rules/fate/tracks";
import { LIMITS } from "../rules/limits";
import type { Destination } from "./foreign";
import { folded } from "./loose";

// What other Fate tools and translations call things. The lists are model-written, around the names in those tools'
// presets. A name of several words is written as one.

/** Finds things by name, whatever its case, accents and spaces. The first entry with a name wins. */
function byName<Value>(entries: readonly (readonly [string, Value])[]): (name: string) => Value | undefined {
  const table = new Map(entries.map(([name, value]) => [folded(name), value] as const).reverse());
  table.delete("");
  return (name) => table.get(folded(name));
}

/** Like `byName`, for names that a world and its language give. A long text asks often, so the table is kept. */
export function byNameIn<Value>(
  entriesOf: (world: Destination) => (readonly [string, Value])[],
): (name: string, world: Destination) => Value | undefined {
  const tables = new WeakMap<Destination, (name: string) => Value | undefined>();
  return (name, world) => {
    const find = tables.get(world) ?? byName(entriesOf(world));
    tables.set(world, find);
    return find(name);
  };
}

/** Looks a name up in lists of names. */
export function vocabulary<Id extends string>(lists: Partial<Record<Id, string>>): (name: string) => Id | undefined {
  return byName(entriesOf(lists).flatMap(([id, names]) => names.split(/\s+/).map((name) => [name, id] as const)));
}

export const skillNamed = vocabulary<PresetSkill["key"]>({
  academics: `bildung akademiker conocimiento cacadémico conocimientoacadémico conhecimentoacadêmico estudos éducation
    erudición accademiche академика akademiskkunskap nauka akademik 学术 학문`,
  athletics: `acrobatics agility dodge athletik leichtathletik athlétisme atletismo atletica атлетика rörlighet sprawność
    çeviklik 运动 운동능력`,
  burglary: `larceny thievery diebeskunst diebeskünste einbrecher robar roubo cambriolage furtività воровство tjuveri
    kradzież hırsızlık 盗窃 도둑질`,
  contacts: "kontakte contactos contatos relations contatti контакты kontakter kontakty bağlantılar 人脉 인맥",
  crafts: `craft crafting craftsmanship engineering handwerk métiers bricolage artesanía máquinas ofícios aparellos
    artigianato ingegneria ремесло hantverk rzemiosło zanaat 工艺 기술`,
  deceive: "deceit deception täuschung engañar engano tromperie raggirare обман förleda oszustwo aldatmaca 欺诈 속임수",
  drive: "driving fahren conducir condução condución conduite guidare вождение köra prowadzenie sürücülük 驾驶 운전",
  empathy: "insight empathie empatia эмпатия empati 共情 눈치",
  fight: `fighting melee combat closecombat brawl brawling fists weapons kämpfen pelear pelexa lutar combattimento
    combattere драка slåss walka yakındövüş 战斗 접근전`,
  investigate: `investigation nachforschung investigar investigación enquête investigare расследование undersöka śledztwo
    gözlem 调查 수사`,
  lore: `scholarship knowledge wissen spezialwissen saber saberes conhecimentos coñecementos érudition folclore
    conoscenze знания lärdom wiedza wiedzatajemna ilim 秘艺 학식 신비학`,
  notice: `alertness perception awareness wahrnehmung observation percepción percepção percezione внимательность
    upptäcka spostrzegawczość farkındalık 洞察 주의력`,
  physique: "endurance strength stamina kraft físico vigor vigueur телосложение styrka budowa beden 体格 체력",
  provoke: `intimidate intimidation provozieren provocation provocar provocación provocare провокация provocera prowokacja
    kışkırtma 威胁 자극`,
  rapport: `charm persuade persuasion charisma sociabilité sociabilidade carisma comunicação influenzare взаимопонимание
    anknyta relacje muhabbet 交际 사교`,
  resources: "ressourcen ressources recursos risorse ресурсы resurser zasoby kaynaklar 资源 재력",
  ride: "riding",
  shoot: `shooting guns firearms archery ranged rangedcombat marksmanship schießen tir combatàdistance disparar tiro atirar
    sparare стрельба sikta strzelanie atıcılık 射击 사격`,
  smithing: "blacksmithing smith",
  stealth: `sneak heimlichkeit schleichen sigilo discrétion discreción furtividade discrezione скрытность lönndom
    ukrywanie gizlilik 潜行 은밀행동`,
  will: "willpower resolve discipline wille volonté voluntad vontade volontà воля viljestyrka wola irade 意志 의지력",
  armourTraining: "armortraining",
});

/** Each of the six approaches of Dresden Files Accelerated is read as the nearest of Fate Accelerated's. */
export const approachNamed = vocabulary<PresetSkill["key"]>({
  careful: `careful focus concentración sorgfältig fokus cauto enfoque soigneux coidadoso cuidadoso foco attento аккуратный försiktig
    uważna 谨慎 세심하게`,
  clever: `clever intellect scharfsinnig intellekt ingenioso intelecto astucieux enxeñoso esperto ingegnoso умный finurlig
    pomysłowa 机智 똑똑하게`,
  flashy: `flashy flair estilo tollkühn tollkühne gespür llamativo carácter flamboyant chamativo estiloso talento appariscente
    эффектный prålig widowiskowa 华丽 화려하게`,
  forceful: `forceful force forciert kraftvoll kraft vigoroso puissant enérxico poderoso forte força energico сильный kraftfull siłowa
    强劲 강하게`,
  quick: "quick haste flink eile rápido prisa rapide áxil ágil pressa проворный snabb szybka 迅捷 날쌔게",
  sneaky: `sneaky guile heimtückisch tückisch arglist furtivo astucia sournois sorrateiro malícia elusivo хитрый lömsk podstępna 狡诈
    은근하게`,
});

export const aspectKindNamed = vocabulary<AspectSlot["kind"]>({
  highConcept: `highconcept concept konzept concepto conceptoprincipal conceito conceitoprincipal concetto concettobase
    концепция övergripandekoncept koncepcjaogólna 核心概念 概念 정체성`,
  trouble: "trouble dilemma problème problem problema complicación dificuldade проблема bekymmer 困扰 고민",
  other: "aspect aspekt aspecto aspetto аспект",
});

export const harmWord = vocabulary<HarmKind>({
  physical: `physical health body physique körperlich körperliche körperlicher physikalischer físico física физический
    kroppslig fizyczna fiziksel 生理 신체적`,
  mental: `mental mind composure geistig geistige geistiger menatler mentaler mentale ментальный umysłowa zihinsel 精神
    정신적`,
});

const STRESS = new RegExp(
  "stress estresse estrés стресс påfrestning presja 压力 스트레스".split(" ").map(folded).join("|"),
);

export function namesStress(name: string): boolean {
  return STRESS.test(folded(name));
}

/** By its whole name, such as "Physical stress". A game with one track calls it just stress. */
export function harmNamed(name: string): HarmKind | "both" | undefined {
  const stem = name.replace(/\(.*/s, "");
  const rest = folded(stem)
    .replace(STRESS, "")
    .replace(/(tracks?|box(es)?)$/, "");
  return rest ? harmWord(rest) : namesStress(stem) ? "both" : undefined;
}

export const severityWord = vocabulary<Severity>({
  mild: "mild leicht leichte milde leve légère suave lieve лёгкое łagodna hafif 轻微 경미",
  moderate:
    "moderate mittel mittlere moderada modérée moderata moderato среднее måttlig umiarkowana ortalama 中度 심각",
  severe: "severe schwer schwere grave severa серьёзное allvarlig poważna ağır 严重 막대",
  extreme: "extreme extrem extrema estrema",
});

/** What the first of the name's words that a vocabulary has stands for. */
export function wordIn<Id>(name: string, lookUp: (word: string) => Id | undefined): Id | undefined {
  return name
    .slice(0, LIMITS.text)
    .split(/[^\p{L}\p{M}]+/u)
    .map(lookUp)
    .find(Boolean);
}

export function severityIn(name: string): Severity | undefined {
  return wordIn(name, severityWord);
}

/** What a consequence of this name absorbs, or 0. */
export function absorbsNamed(name: string): number {
  const severity = severityIn(name);
  return severity ? ABSORBS[severity] : 0;
}

/** The headings of a sheet or a stat block. */
export const headingNamed = vocabulary({
  aspects: "aspects aspekte aspectos aspetti aspekty aspekter аспекты",
  skills: `skills skill approaches fertigkeiten methoden habilidades estilos compétences approches perícias abordagens
    abilità approcci umiejętności postawy навыки подходы`,
  stunts: "stunts proezas prouesses façanhas talenti sztuczki трюки",
  extras: "extras extra powers",
  consequences: "consequences konsequenzen consecuencias consequências conseguenze konsekwencje последствия",
  conditions: "conditions",
});
