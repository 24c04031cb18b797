import { t } from "../../platform/text";
import { carriedFor, drawsEachShot, hasMagazine, type Shooter } from "../../models/ammunition";
import { fieldOf, type FieldView } from "../field";

/** For `templates/parts/ammo.hbs`. */
interface AmmoControls {
  count: FieldView | false;
  /** What is left for a weapon that draws each shot. */
  carried: string | false;
  /** The tooltip of its Reload button. */
  reload: string | false;
}

/** `fields` is the prefix of the game's labels. */
export function ammoControls(weapon: Shooter, fields: string): AmmoControls {
  const carried = (): { count: number } => ({ count: carriedFor(weapon) });
  return {
    count: weapon.ammo !== null && fieldOf(weapon, fields, "ammo"),
    carried: drawsEachShot(weapon) && t("Ammo.carried", carried()),
    reload: hasMagazine(weapon) && (weapon.ammoKind ? t("Ammo.reloadHint", carried()) : t("Ammo.reload")),
  };
}
