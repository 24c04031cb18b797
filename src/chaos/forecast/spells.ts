// A caster's spells that damage or heal, as the forecast's plain data.
import { maxPumps, SCHOOLS } from "../../rules/chaos";
import type { Casting, ChaosWeapon } from "../../rules/chaos/forecast";
import { remedyOf, SEVERAL, strongestFirst, type Remedy } from "../../rules/forecast/action";
import { prepareBlow } from "../play/blow";
import { castingOf, pumpedAction } from "../play/pumps";
import type { FighterModel } from "../models/fighter";
import { SpellModel } from "../models/spell";
import { parryingPoints, playedAction } from "./weapons";

const takesOneRound = ({ school, level }: SpellModel): boolean =>
  !((SCHOOLS[school].minutesPerLevel ?? 0) * level);

const spellsOf = (model: FighterModel): SpellModel[] =>
  model.itemsOf(SpellModel).filter((spell) => spell.delivery !== "quills" && takesOneRound(spell));

/** A spell with this many pumps of damage. Null for one that deals none to a foe. */
function attackOf(model: FighterModel, spell: SpellModel, pumps: number): ChaosWeapon | null {
  const { cost, risk, gains } = castingOf(spell, { pumps });
  const action = playedAction(model, pumpedAction(spell, gains).action);
  const attack = prepareBlow(model, spell, { pumps, av: parryingPoints(model) })?.attack;
  const { reach } = spell.action;
  if (spell.attackKind ? !attack : !action?.damage || reach === "self") return null;
  return {
    id: spell.id,
    name: spell.parent.name,
    notchesLeft: Infinity,
    ammo: Infinity,
    ready: true,
    attacks: attack ? [attack] : [],
    rate: "normal",
    twoHanded: false,
    riders: attack && action ? [{ action, blows: [0] }] : undefined,
    action: !attack && action ? action : undefined,
    casting: { cost, risk, chance: attack ? 100 : spell.chance },
    targets: (attack ? spell.area : reach === "several") ? SEVERAL : undefined,
  };
}

/** Each damage spell, as a list of its castings with no pump, one pump and so on. */
export const damageSpellsOf = (model: FighterModel): ChaosWeapon[][] =>
  spellsOf(model)
    .map((spell) =>
      Array.from(
        { length: maxPumps(spell.spell) + 1 },
        (_, pumps) => attackOf(model, spell, pumps) ?? [],
      ).flat(),
    )
    .filter(({ length }) => length);

export function remediesOf(model: FighterModel): (Remedy & Casting)[] {
  const remedies = spellsOf(model).flatMap((spell) => {
    const action = !spell.attackKind && playedAction(model, spell.ownAction);
    const remedy = action && remedyOf(action, spell.cost, spell.action.reach);
    return remedy ? { ...remedy, chance: spell.chance, risk: null } : [];
  });
  return strongestFirst(remedies);
}
