import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { refuse, t } from "../../platform/text";
import { type CardRow, postCard, storedRow } from "../../ui/content/card";
import { askParty } from "../../ui/content/party";
import { IconModel } from "../models/icon";

function give(actor: Actor, amount: number): Promise<CardRow> {
  const from = modelOf(actor, IconModel)?.ip ?? 0;
  return storedRow(
    { label: actor.name, value: `${from} → ${from + amount}` },
    update(actor, { "system.ip": from + amount }),
  );
}

export async function awardIp(): Promise<unknown> {
  const members = game.actors.contents
    .flatMap((actor) => modelOf(actor, IconModel) ?? [])
    .filter(({ isPlayerCharacter }) => isPlayerCharacter);
  if (!members.length) return refuse("Content.iconoclast.noIcons");
  const answer = await askParty({
    title: t("Content.iconoclast.award"),
    confirm: t("Content.iconoclast.awardButton"),
    members,
    label: ({ parent, ip }) => t("Content.iconoclast.hasIp", { name: parent.name, ip }),
    fields: [{ name: "amount", label: t("Content.iconoclast.amount"), number: { min: 1, max: 9999 } }],
    values: { amount: 10 },
  });
  if (!answer) return null;
  const { amount } = answer.values;
  const rows = await Promise.all(answer.members.map(({ parent }) => give(parent, amount)));
  return postCard({
    game: "iconoclast",
    title: t("Content.iconoclast.awarded", { amount }),
    groups: [{ rows }],
  });
}
