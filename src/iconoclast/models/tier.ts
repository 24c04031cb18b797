import { ATTRIBUTES, isWithin, MAX_TIER_LEVEL, type Tier } from "../../rules/iconoclast";
import type { Term } from "../../rules/numbers";
import { updateIn } from "../../platform/documents";
import { choice, boolean, integer, text } from "../../platform/fields";
import { modelOf, withFields } from "../../platform/model";
import type { Data } from "../../platform/system";
import { t } from "../../platform/text";
import { ActorModel } from "../../models/actor";
import { skillEffectTerms } from "../../models/skill-effects";
import type { TrackedIn } from "../../models/tracked";
import { IconItemModel } from "./item";

/** The update option that carries a tier's old path from `_preUpdate` to `_onUpdate`. */
const FORMER_PATH = "forgeFormerPath";

/** One skill tier. It stores its parents by name, not by id, so it fits any actor that it is dropped on. */
export class TierModel
  extends withFields(IconItemModel, () => ({
    level: integer(1, { min: 1, max: MAX_TIER_LEVEL }),
    attribute: choice(ATTRIBUTES, "Icon.Term", "pa"),
    broad: text(),
    narrowed: text(),
    dodging: boolean(),
  }))
  implements Tier
{
  protected override get ownSummary(): string {
    return t("Icon.Sheet.tier", { level: this.level, attribute: t(`Icon.Term.${this.attribute}`) });
  }

  override get tracked(): TrackedIn<TierModel>[] {
    return ["level"];
  }

  override get counts(): string[] {
    return [];
  }

  override get skillTarget(): string {
    return t("Effect.tier", { name: this.parent.name });
  }

  get effectTerms(): Term[] {
    return skillEffectTerms(this.parent.parent, [this.parent.name, ...this.formerNames], this.level);
  }

  get path(): string[] {
    return [this.broad, this.narrowed, this.parent.name].filter(Boolean);
  }

  protected override async _preUpdate(
    changes: Data,
    options: Data,
    user: User,
  ): Promise<boolean | undefined> {
    if ("name" in changes) options[FORMER_PATH] = this.path;
    return super._preUpdate(changes, options, user);
  }

  /** After a rename, writes the new name into the tiers under this one, so that they stay its children. */
  protected override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const former = options[FORMER_PATH];
    const owner = modelOf(this.parent.parent, ActorModel);
    if (!owner || userId !== game.user.id || !Array.isArray(former)) return;
    const children = owner
      .itemsOf(TierModel)
      .filter(({ path }) => path.length > former.length && isWithin(path, former));
    const changes = children.map(({ parent, path }) => ({
      _id: parent.id,
      system: placeOf([...this.path, ...path.slice(former.length)]),
    }));
    void updateIn(owner.parent, "Item", changes);
  }
}

/** The fields that put a tier at the end of this path. */
export function placeOf(path: readonly string[]): { broad: string; narrowed: string } {
  const [broad = "", narrowed = ""] = path.slice(0, -1);
  return { broad, narrowed };
}
