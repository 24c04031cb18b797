import { deltaAt, type Change } from "../rules/changes";
import { toHundredths } from "../rules/numbers";
import { update, updateSource } from "../platform/documents";
import { boolean, decimal, text } from "../platform/fields";
import { withFields } from "../platform/model";
import { valueAt } from "../platform/schema";
import { icon, type Data, type GameId } from "../platform/system";
import { currentGame, defaultGame, GAMES } from "./games";
import { carried } from "./goods";
import { HolderModel } from "./holder";

/** How long a stash that is made for loot has to be filled. */
const FILLING_MS = 60_000;

export const STASH_ART = icon("chest");

/** Goods and coin that nobody carries. */
export class StashModel extends withFields(HolderModel, () => ({
  /** The world's game when it was made, unless it was given another. */
  gameId: text(),
  coin: decimal(0, { min: 0 }),
  /** Loot made it, so it goes once it is empty. */
  isLoot: boolean(),
  /** Its goods are bought and sold, not taken and put in. */
  isShop: boolean(),
  /** The percentage of an item's price that a shop pays for it. Half is a sample of ours. */
  pays: decimal(50, { min: 0 }),
})) {
  static override LOCALIZATION_PREFIXES = ["FRG.Shared", "FRG.Stash"];

  override get game(): GameId {
    return (GAMES.find(({ id }) => id === this.gameId) ?? currentGame() ?? defaultGame()).id;
  }

  override get pursePath(): string {
    return "coin";
  }

  override isSpentAfter(coming: Change[]): boolean {
    const age = game.time.serverTime - Number(valueAt(this.parent, "_stats.createdTime"));
    const hasBeenFilled = this.ownLastReceipt.serial > 0 || coming.length > 0 || age > FILLING_MS;
    const isGone = (item: Item): boolean =>
      Number(carried(item)?.quantity) + deltaAt(coming, "quantity", item.id ?? "") <= 0;
    return (
      this.isLoot &&
      hasBeenFilled &&
      coming.every(({ delta }) => delta <= 0) &&
      toHundredths(this.coin + deltaAt(coming, this.pursePath)) <= 0 &&
      this.parent.items.contents.every(isGone)
    );
  }

  /** Whether any player can look inside. */
  get isOpen(): boolean {
    return game.users.some((user) => !user.isGM && this.parent.testUserPermission(user, "OBSERVER"));
  }

  /** Gives it to every player, as only an owner can take from it, or takes it from them all. */
  setOpen(isOpen: boolean): Promise<boolean> {
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const named = Object.keys(this.parent.ownership).filter((id) => !game.users.get(id)?.isGM);
    const levels = ["default", ...named].map((id) => [`ownership.${id}`, isOpen ? OWNER : NONE]);
    return update(this.parent, Object.fromEntries(levels));
  }

  /** Links its tokens, as each unlinked one would hold a copy of the goods. */
  protected override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const token = {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
      bar1: { attribute: null },
    };
    const isGiven = valueAt(data, "prototypeToken.actorLink") !== undefined;
    updateSource(this.parent, { "system.gameId": this.game, ...(!isGiven && { prototypeToken: token }) });
    return undefined;
  }
}
