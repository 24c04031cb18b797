// A storm's fighters can take any number of hits, so what an exchange costs follows from its dice alone. It is
// worked out here from the stored messages, with none of the system's code.

const PLENTY = 500_000;
const pool = { value: PLENTY, max: 2 * PLENTY };

export interface Storm {
  actor: object;
  /** The numbers to follow, each as the name of an item (blank for the actor) and a path. */
  numbers: Record<string, [string, string]>;
  situation: object;
  /** What an exchange takes from the defender's numbers, given the answer that stands, if any. */
  cost(attack: any, answer: any, attempt: number): Record<string, number>;
}

export const totals = (message) => (message?.rolls ?? []).map((roll) => JSON.parse(roll).total);

const iconoclast: Storm = {
  actor: {
    type: "icon",
    system: { attributes: { pa: 80 }, trauma: { value: PLENTY } },
    effects: [{ name: "Plenty", changes: [{ key: "system.trauma.max", mode: 2, value: String(pool.max) }] }],
    items: [
      { type: "weapon", name: "Weapon", system: { multiplier: 7, deflectable: false, ammo: PLENTY } },
      { type: "armor", name: "Armor", system: { durability: 9, capacity: pool } },
    ],
  },
  numbers: {
    life: ["", "system.trauma.value"],
    armor: ["Armor", "system.capacity.value"],
    ammo: ["Weapon", "system.ammo"],
  },
  situation: {},
  cost(attack, answer) {
    const [[roll], [dodge = 0]] = [totals(attack), totals(answer)];
    const damage = Math.floor(roll / 10) * 7 || 4;
    if (!answer || (dodge > damage && dodge <= 80)) return {};
    return { life: Math.max(0, damage - 9), armor: Math.min(damage, 9) };
  },
};

const chaos: Storm = {
  actor: {
    type: "monster",
    system: { hp: pool },
    items: [
      { type: "chaosWeapon", name: "Weapon", system: { damage: "3d6+2", natural: true, ammo: PLENTY } },
      { type: "chaosWeapon", name: "Quill", system: { damage: "3d6+2", natural: true, missile: true } },
      { type: "chaosArmor", name: "Armor", system: { points: pool } },
      { type: "shield", name: "Shield", system: { points: pool } },
    ],
  },
  numbers: {
    life: ["", "system.hp.value"],
    armor: ["Armor", "system.points.value"],
    shield: ["Shield", "system.points.value"],
    ammo: ["Weapon", "system.ammo"],
  },
  situation: { av: PLENTY },
  cost(attack, answer, attempt) {
    const [d20, total] = totals(attack);
    // A missile meets DV2, where there is no shield to choose, so it applies itself until it is undone.
    const appliesItself = attack.system.title === "Quill" && !attempt;
    if (d20 === 1 || !(answer || appliesItself)) return {};
    const piece = answer?.system.choice === "shield" ? "shield" : "armor";
    return d20 === 20 ? { life: total, [piece]: total } : { life: 3, [piece]: total - 3 };
  },
};

export const STORMS = { iconoclast, chaos };
