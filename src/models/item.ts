import type { Change } from "../rules/ledger";
import { refuse } from "../platform/text";
import { gameOf, type Posted, type UseOptions } from "./games";
import { LedgeredModel } from "./ledgered";

export abstract class ItemModel extends LedgeredModel {
  declare readonly parent: Item;

  /** Whether its effects apply. */
  get isActive(): boolean {
    return !("equipped" in this) || !!this.equipped;
  }

  get isWeapon(): boolean {
    return false;
  }

  get isUsable(): boolean {
    return !!gameOf(this)?.items[this.parent.type]?.use;
  }

  /** Attacks with the item, rolls it or casts it, in the way that its game has registered for its subtype. */
  async use(options?: UseOptions): Posted {
    const used = gameOf(this)?.items[this.parent.type]?.use?.(this, options);
    return used ?? refuse("Notice.notUsable", { name: this.parent.name });
  }
}

/** Whether a weapon can fire, with a notice if not. One whose ammunition is blank does not count it. */
export function isLoaded(weapon: ItemModel & { ammo: number | null }): boolean {
  if (weapon.ammo === 0) refuse("Notice.noAmmo", { name: weapon.parent.name });
  return weapon.ammo !== 0;
}

export const ammoSpent = (item: string): Change => ({ item, path: "ammo", delta: -1 });
