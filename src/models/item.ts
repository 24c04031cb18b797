import type { Change } from "../rules/ledger";
import type { Data } from "../platform/system";
import { refuse } from "../platform/text";
import { LedgeredModel } from "./ledgered";

export interface UseOptions {
  /** Opens the options dialog first. */
  configure?: boolean;
  /** Stands in for the user's targets. */
  targets?: (Actor | TokenDocument)[];
  /** Overrides what the scene knows. The keys are those of the game's options dialog. */
  situation?: Data;
}

export abstract class ItemModel extends LedgeredModel {
  declare readonly parent: Item;

  /** Whether its effects apply. */
  get isActive(): boolean {
    return !("equipped" in this) || !!this.equipped;
  }

  get isWeapon(): boolean {
    return false;
  }

  /** Attacks with it, rolls it or casts it. Only an item that has this can go on the hotbar. */
  use?(options?: UseOptions): Promise<ChatMessage | null>;
}

/** Whether a weapon can fire. One whose ammunition is blank does not count it. */
export function isLoaded(weapon: ItemModel & { ammo: number | null }): boolean {
  if (weapon.ammo === 0) refuse("Notice.noAmmo", { name: weapon.parent.name });
  return weapon.ammo !== 0;
}

export const ammoSpent = (item: string): Change => ({ item, path: "ammo", delta: -1 });
