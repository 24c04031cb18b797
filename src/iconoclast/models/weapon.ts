import { ATTRIBUTES, COMBAT, multiplierWith, type Attribute } from "../../rules/iconoclast";
import { kindKeys } from "../../rules/defenses";
import { choice, count, boolean, group, keyed, list, optionalInteger, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import { icon } from "../../platform/system";
import { joined, t } from "../../platform/text";
import { actionField } from "../../models/item-action";
import type { TrackedIn } from "../../models/tracked";
import { CarriedModel } from "./item";

/** What an attack needs to know of a weapon, or of bare hands. */
export interface WeaponProfile {
  item: Item | null;
  name: string;
  img: string;
  skill: string[];
  /** Used when the wielder has no tier at all. */
  attribute: Attribute;
  multipliers: { name: string; value: number }[];
  maxDamage: number | null;
  kinds: string[];
  ranged: boolean;
  longGun: boolean;
  deflectable: boolean;
}

export const unarmed = (): WeaponProfile => ({
  item: null,
  name: t("Icon.Unarmed.name"),
  img: icon("punch"),
  skill: [COMBAT, "Unarmed"],
  attribute: "pa",
  multipliers: [
    { name: t("Icon.Unarmed.bare"), value: 1 },
    { name: t("Icon.Unarmed.gloved"), value: 2 },
  ],
  maxDamage: null,
  kinds: ["blunt"],
  ranged: false,
  longGun: false,
  deflectable: true,
});

/** Such as "×1 bare, ×2 glove or boot". */
export const multipliersText = ({ multipliers }: WeaponProfile, bonus = 0): string =>
  multipliers.map(({ name, value }) => `×${multiplierWith(value, bonus)} ${name}`.trim()).join(", ");

export class WeaponModel extends withFields(CarriedModel, () => ({
  skill: group({ broad: text(), narrowed: text(), specific: text() }),
  attribute: choice(ATTRIBUTES, "Icon.Term", "pa"),
  multiplier: count(1),
  multiplierName: text(),
  otherMultipliers: keyed(group({ name: text(), value: count(1) })),
  maxDamage: optionalInteger(),
  /** The kinds of its damage, such as "sharp" or "fire". */
  kinds: list(text()),
  ranged: boolean(),
  /** It can take several targets with one roll. */
  automatic: boolean(),
  /** It cannot be brought to bear on a foe within striking distance. */
  longGun: boolean(),
  deflectable: boolean(true),
  /** It is part of its bearer, as jaws are. */
  natural: boolean(),
  /** The damage that it can deflect before it breaks. Blank for no limit. */
  capacity: group({ value: optionalInteger(), max: optionalInteger() }),
  ammo: optionalInteger(),
  /** What a reload fills `ammo` to. */
  magazine: optionalInteger(),
  /** It is fed by the gear that has the same kind. */
  ammoKind: text(),
  ...actionField(),
})) {
  protected override get ownSummary(): string {
    // Beside a name, a bare "×10" reads as a quantity.
    const multipliers = multipliersText(this.profile);
    return joined(
      multipliers && t("Icon.Sheet.damage", { multipliers }),
      this.actionNote,
      this.skillPath.join(" › "),
    );
  }

  override get isWeapon(): boolean {
    return true;
  }

  override get isPartOfBody(): boolean {
    return this.natural;
  }

  override get tracked(): TrackedIn<WeaponModel>[] {
    return ["quantity", "capacity.value", "ammo"];
  }

  override get factors(): string[] {
    return ["multiplier", ...Object.keys(this.otherMultipliers).map((id) => `otherMultipliers.${id}.value`)];
  }

  get isBroken(): boolean {
    return this.capacity.value === 0;
  }

  /** Empty for a weapon that names no skill. */
  get skillPath(): string[] {
    return [this.skill.broad, this.skill.narrowed, this.skill.specific].filter(Boolean);
  }

  get profile(): WeaponProfile {
    const { parent: item, attribute, maxDamage, ranged, longGun, deflectable } = this;
    return {
      item,
      name: item.name,
      img: item.img ?? "",
      attribute,
      maxDamage,
      kinds: kindKeys(this.kinds),
      ranged,
      longGun,
      deflectable,
      skill: this.skillPath.length ? this.skillPath : [COMBAT],
      multipliers: [
        { name: this.multiplierName, value: this.multiplier },
        ...Object.values(this.otherMultipliers),
      ],
    };
  }
}
