// The GM's Loot button, and a click on a piece of loot.
import { unlessRunning } from "../../platform/queue";
import { userTargets, viewedScene } from "../../platform/scene";
import { refuse, t } from "../../platform/text";
import { ownActor } from "../../cards/action/perform";
import { claim, hasLoot, postLoot, splitCoin } from "../../cards/trade/post";
import { COIN, leftIn } from "../../cards/trade/stash";
import type { ActorModel } from "../../models/actor";
import type { Posted } from "../../models/games";
import { livingParty, party, sharers } from "../../models/party";
import { playedModels } from "../../models/played";
import { SIDE, sideOf } from "../../models/sides";
import type { StashModel } from "../../models/stash";
import { ask } from "../dialog";
import { quantityField } from "./dialogs";

const modelsOf = (some: { actor: Actor | null }[]): ActorModel[] =>
  playedModels(some.map(({ actor }) => actor));

/** Posts what the fallen foes in the scene carry. If that is nothing, it is the GM's targets, who may have surrendered. */
async function loot(): Posted {
  const seen = viewedScene()?.tokens.filter((one) => !one.hidden && sideOf(one.actor, one) === SIDE.foes);
  const fallen = modelsOf(seen ?? []).filter(({ isDown }) => isDown);
  const targeted = userTargets().filter(({ actor, token }) => sideOf(actor, token) !== SIDE.party);
  const foes = fallen.some(hasLoot) ? fallen : [...fallen, ...modelsOf(targeted)];
  return foes.length ? postLoot(foes) : refuse("Trade.nobodyFell");
}

export const lootTheFallen = (): Promise<void> => unlessRunning("lootTheFallen", loot);

/** The members of the party that this user may trade for, and the one whom they play, if that is clear. */
export function ownMembers(): { mine: ActorModel[]; own?: ActorModel } {
  const mine = livingParty().filter(({ parent }) => parent.isOwner);
  return {
    mine,
    own: mine.length === 1 ? mine[0] : mine.find(({ parent }) => parent === ownActor()?.parent),
  };
}

export const refuseNobody = (): null => refuse(party().length ? "Trade.noCharacter" : "Party.empty");

/** Takes a piece for this user's character, or splits the coin among those who get a share. Shift asks who and how many. */
export async function claimPiece(stash: StashModel | null, piece: string, configure: boolean): Posted {
  const { mine, own } = ownMembers();
  const first = own ?? mine[0];
  const left = stash ? leftIn(stash, piece) : 0;
  if (!first) return refuseNobody();
  if (!stash || left <= 0) return refuse("Trade.tooLate");
  if (piece === COIN) return sharers().length ? splitCoin(stash, first, sharers()) : refuse("Party.noShares");
  if (own && !configure) return claim(stash, piece, own);
  const options = mine.map(({ parent }) => ({ value: parent.uuid, label: parent.name }));
  const chosen = await ask({
    title: t("Trade.claim"),
    confirm: t("Trade.claim"),
    values: { to: first.parent.uuid, quantity: left },
    groups: () => [
      {
        fields: [{ name: "to", label: t("Trade.for"), options }, ...(left > 1 ? [quantityField(left)] : [])],
      },
    ],
  });
  const model = mine.find(({ parent }) => parent.uuid === chosen?.to);
  return chosen && model ? claim(stash, piece, model, chosen.quantity) : null;
}
