import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { refuse, t } from "../../platform/text";
import { type ReportRow, postReport, rowAfterWrite } from "../../ui/report-card";
import { askParty } from "../../party/ask";
import { IconModel } from "../models/icon";

const ipOf = (actor: Actor): number => modelOf(actor, IconModel)?.ip ?? 0;

function give(actor: Actor, amount: number): Promise<ReportRow> {
  const from = ipOf(actor);
  return rowAfterWrite(
    { label: actor.name, value: `${from} → ${from + amount}` },
    update(actor, { "system.ip": from + amount }),
  );
}

export async function awardIp(): Promise<unknown> {
  const members = game.actors.filter((actor) => !!modelOf(actor, IconModel)?.isPlayerCharacter);
  if (!members.length) return refuse("Content.iconoclast.noIcons");
  const answer = await askParty({
    title: t("Content.iconoclast.award"),
    confirm: t("Content.iconoclast.awardButton"),
    members,
    label: (actor) => t("Content.iconoclast.hasIp", { name: actor.name, ip: ipOf(actor) }),
    fields: [{ name: "amount", label: t("Content.iconoclast.amount"), number: { min: 1, max: 9999 } }],
    values: { amount: 10 },
  });
  if (!answer) return null;
  const { amount } = answer.values;
  const rows = await Promise.all(answer.members.map((actor) => give(actor, amount)));
  return postReport({
    game: "iconoclast",
    title: t("Content.iconoclast.awarded", { amount }),
    groups: [{ rows }],
  });
}
