import { onHook } from "../platform/hooks";
import { icon } from "../platform/system";
import type { Game } from "../models/games";
import { ChaosAttackModel } from "./cards/attack";
import { ChaosCheckModel } from "./cards/check";
import { CONDITIONS } from "./conditions";
import { CharacterModel, NpcModel } from "./models/character";
import { GearModel } from "./models/item";
import { MonsterModel, onTokenCreated } from "./models/monster";
import { ArmorModel, ShieldModel } from "./models/protection";
import { RaceModel } from "./models/race";
import { SkillModel } from "./models/skill";
import { SpellModel } from "./models/spell";
import { WeaponModel } from "./models/weapon";
import { ChaosAttackRoll, ChaosCheckRoll, ChaosDamageRoll } from "./play/rolls";
import { SETTINGS } from "./settings";
import { ChaosItemSheet, CharacterSheet, MonsterSheet } from "./sheets";
import { followRounds, tracker } from "./tracker";

const use = (model: WeaponModel, options?: object) => model.use(options);

export const chaos: Game = {
  id: "chaos",
  actors: {
    adventurer: { model: CharacterModel, sheet: CharacterSheet, img: icon("swordman") },
    chaosNpc: { model: NpcModel, sheet: CharacterSheet, img: icon("visored-helm") },
    monster: { model: MonsterModel, sheet: MonsterSheet, img: icon("bestial-fangs") },
  },
  items: {
    chaosWeapon: { model: WeaponModel, sheet: ChaosItemSheet, img: icon("broadsword"), use },
    chaosArmor: { model: ArmorModel, sheet: ChaosItemSheet, img: icon("chain-mail") },
    shield: { model: ShieldModel, sheet: ChaosItemSheet, img: icon("round-shield") },
    skill: { model: SkillModel, sheet: ChaosItemSheet, img: icon("scroll-unfurled"), use },
    spell: { model: SpellModel, sheet: ChaosItemSheet, img: icon("magic-swirl"), use },
    race: { model: RaceModel, sheet: ChaosItemSheet, img: icon("person") },
    chaosGear: { model: GearModel, sheet: ChaosItemSheet, img: icon("knapsack") },
  },
  messages: { chaosAttack: ChaosAttackModel, chaosCheck: ChaosCheckModel },
  rolls: [ChaosAttackRoll, ChaosDamageRoll, ChaosCheckRoll],
  settings: SETTINGS,
  conditions: CONDITIONS,
  bars: ["hp", "spellPoints"],
  check: (model: CharacterModel, key, options) => model.check(key, options),
  tracker,
  init() {
    followRounds();
    onHook("createToken", onTokenCreated);
  },
};
