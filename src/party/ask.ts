import { actorAt } from "../platform/documents";
import { modelOf } from "../platform/model";
import { t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { ask, type Preview } from "../ui/dialog";
import type { FieldView } from "../ui/field";

interface PartyQuestion<V> {
  title: string;
  confirm: string;
  members: Actor[];
  label(member: Actor): string;
  /** Who starts checked. Without this, everyone does. */
  checked?: Actor[];
  /** Other things to ask, above the list. */
  fields?: FieldView[];
  values: V;
  /** What would come of it for those who are checked. */
  preview?(members: Actor[], values: V): Preview;
}

/** The present models of the actors that still exist, as any may have changed while a dialog was open. */
export const modelsOf = (actors: Actor[]): ActorModel[] =>
  actors.flatMap(({ uuid }) => modelOf(actorAt(uuid), ActorModel) ?? []);

/** Asks who takes part. Null when it is dismissed. */
export async function askParty<V extends object>(
  question: PartyQuestion<V>,
): Promise<{ members: Actor[]; values: V } | null> {
  const { members, fields = [] } = question;
  const nameOf = ({ id }: Actor) => `member-${id}`;
  const checked = (values: object) => members.filter((member) => Reflect.get(values, nameOf(member)));
  const boxes = members.map((member) => ({
    name: nameOf(member),
    label: question.label(member),
    wide: true,
  }));
  const starts = members.map((member) => [nameOf(member), question.checked?.includes(member) ?? true]);
  const values = await ask({
    ...question,
    values: { ...question.values, ...Object.fromEntries(starts) },
    groups: () =>
      [{ fields }, { legend: t("Content.who"), fields: boxes }].filter((group) => group.fields.length),
    preview: (values) =>
      checked(values).length
        ? (question.preview?.(checked(values), values) ?? { figures: [] })
        : { figures: [], problem: t("Content.nobody") },
  });
  return values && { members: checked(values), values };
}
