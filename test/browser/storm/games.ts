// A storm's fighters can take any number of hits, so what an exchange costs follows from its dice alone. It is
// worked out here from the stored messages, with none of the system's code.

export const PLENTY = 500_000;

/** What a standing exchange takes from the defender's life and armor. */
export type Cost = { life: number; wear: number };

const diceOf = ({ rolls = [] }) => rolls.map((roll) => JSON.parse(roll));

const iconoclast = {
  life: "system.trauma.value",
  wear: "system.capacity.value",
  actor: {
    type: "icon",
    system: { attributes: { pa: 80 }, trauma: { value: PLENTY } },
    effects: [
      { name: "Plenty", changes: [{ key: "system.trauma.max", mode: 2, value: String(2 * PLENTY) }] },
    ],
    items: [
      { type: "weapon", name: "Weapon", system: { multiplier: 7, deflectable: false, ammo: PLENTY } },
      {
        type: "armor",
        name: "Armor",
        system: { durability: 9, capacity: { value: PLENTY, max: 2 * PLENTY } },
      },
    ],
  },
  cost(attack, answer): Cost {
    const [{ total: roll }] = diceOf(attack);
    const damage = Math.floor(roll / 10) * 7 || 4;
    const dodge = diceOf(answer)[0]?.total ?? 0;
    const taken = dodge > damage && dodge <= 80 ? 0 : damage;
    return { life: Math.max(0, taken - 9), wear: Math.min(taken, 9) };
  },
};

export const STORMS = { iconoclast };
