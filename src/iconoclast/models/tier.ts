import { ATTRIBUTES, MAX_TIER_LEVEL, pathKey, type Tier } from "../../rules/iconoclast";
import { updateIn } from "../../platform/documents";
import { choice, boolean, integer, text } from "../../platform/fields";
import { modelOf, withFields } from "../../platform/model";
import type { Data } from "../../platform/system";
import { refuse } from "../../platform/text";
import { ActorModel } from "../../models/actor";
import type { UseOptions } from "../../models/games";
import { IconItemModel } from "./item";

/** Carries a tier's path from before an update to after it. */
const FORMER_PATH = "forgeFormerPath";

/** A tier names the tiers above it, so it finds its place on whichever sheet it is dropped. */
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
  get path(): string[] {
    return [this.broad, this.narrowed, this.parent.name].filter(Boolean);
  }

  override async use(options?: UseOptions): Promise<ChatMessage | null> {
    const owner = modelOf(this.parent.parent, ActorModel);
    return owner ? owner.check(this.parent.id ?? "", options) : refuse("Notice.notAtTable");
  }

  protected override async _preUpdate(
    changes: Data,
    options: Data,
    user: User,
  ): Promise<boolean | undefined> {
    if ("name" in changes) options[FORMER_PATH] = this.path;
    return super._preUpdate(changes, options, user);
  }

  /** A renamed tier keeps the tiers under it. */
  protected override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const former = options[FORMER_PATH];
    const owner = modelOf(this.parent.parent, ActorModel);
    if (!owner || userId !== game.user.id || !Array.isArray(former)) return;
    const children = owner
      .itemsOf(TierModel)
      .filter(
        ({ path }) =>
          path.length > former.length && pathKey(path.slice(0, former.length)) === pathKey(former),
      );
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
