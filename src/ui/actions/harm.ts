// Harm or heal: a number or dice, on one actor or many, with a save, armor and a condition if wanted.
import { SUCCESSES, TIME_UNITS, type Action, type TimeUnit } from "../../rules/action";
import { readDice } from "../../rules/dice";
import { actionLinkText, hazardLinkText } from "../../rules/link-text";
import { WIDEST_RADIUS } from "../../rules/links";
import { clamp } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import { targetOf, type Target } from "../../platform/scene";
import { refuse, t } from "../../platform/text";
import { targetsWithin } from "../../cards/action/area";
import { performAs } from "../../cards/action/perform";
import { hasEffect } from "../../cards/action/prepare";
import type { KnownTest } from "../../cards/action/rules";
import { allTests } from "../../cards/action/tests";
import { testOptions } from "../../cards/action/text";
import { actionText } from "../../cards/action/describe";
import { harmByHand } from "../../cards/harm";
import { ActorModel } from "../../models/actor";
import { conditionOptions } from "../../models/condition-text";
import { currentGame, gameOf, type Game, type Posted } from "../../models/games";
import { formulaProblem } from "../../models/item-action";
import { kindOptions } from "../../models/kinds";
import { isDead } from "../../models/standing";
import { ask, type Preview } from "../dialog";
import { optionsOf, type FieldGroup, type FieldView } from "../field";
import { copyButton } from "./copy-link";
import type { Hazard, HazardValues } from "./hazards";
import { chancesText } from "./request";
import { targetsOrParty, whoFields } from "./who";

interface Values {
  /** "harm", "heal", or the id of a hazard. */
  kind: string;
  title: string;
  amount: string;
  /** The kind of damage. Blank for none. */
  damageKind: string;
  radius: number | null;
  pool: string;
  armor: boolean;
  revive: boolean;
  key: string;
  modifier: number;
  onSuccess: (typeof SUCCESSES)[number];
  condition: string;
  lasts: string;
  unit: TimeUnit;
}

const kindsOf = ({ damageKind }: Values): string[] => (damageKind ? [damageKind] : []);

function actionOf({ bars: [life] }: Game, values: Values): Action {
  const { kind, amount, pool, armor, key, modifier, onSuccess, condition, lasts, unit } = values;
  const isLife = pool === life;
  return {
    ...(amount.trim() && (kind === "heal" ? { heal: amount } : { damage: amount, armor: armor && isLife })),
    kinds: kind === "harm" && amount.trim() && values.damageKind ? kindsOf(values) : undefined,
    radius: values.radius ?? undefined,
    pool: isLife ? undefined : pool,
    test: key ? { key, modifier, onSuccess } : undefined,
    conditions: condition ? [condition] : undefined,
    duration: condition && lasts.trim() ? { amount: lasts, unit } : undefined,
  };
}

/** A plain number on one actor of the user's own, which needs no dice and is nobody else's business. */
function byHand(
  { damage, heal, armor, kinds, test, conditions, radius }: Action,
  targets: Target[],
  title: string,
): { model: ActorModel; amount: number } | null {
  const reading = readDice(damage ?? heal ?? "");
  const model = targets.length === 1 && modelOf(targets[0]?.actor, ActorModel);
  if (!model || !model.parent.isOwner || !reading.ok || reading.value.groups.length) return null;
  return armor || kinds || test || conditions || radius || title.trim()
    ? null
    : { model, amount: heal ? -reading.value.bonus : reading.value.bonus };
}

const field = (name: keyof Values, more: Partial<FieldView> = {}): FieldView => ({
  name,
  label: t(`Harm.${name}`),
  ...more,
});

const damageKindField = ({ id }: Game): FieldView =>
  field("damageKind", { options: { "": t("Harm.noDamageKind"), ...kindOptions(id) } });

const radiusField = (): FieldView =>
  field("radius", { hint: t("Harm.radiusHint"), number: { min: 1, max: WIDEST_RADIUS, nullable: true } });

function groupsOf(playing: Game, tests: KnownTest[], values: Values, targets: Target[]): FieldGroup[] {
  const { kind, key, condition, pool } = values;
  const isOneDead = targets.length === 1 && isDead(targets[0]?.actor);
  return [
    {
      fields: [
        field("amount", { hint: t("Harm.amountHint") }),
        field("pool", { options: optionsOf(playing.bars, "Pool") }),
        ...(kind === "harm" ? [damageKindField(playing)] : []),
        ...(game.user.isGM ? [radiusField()] : []),
        ...(kind === "harm" && pool === playing.bars[0] ? [field("armor", { wide: true })] : []),
        ...(game.user.isGM && isOneDead ? [field("revive", { wide: true })] : []),
      ],
    },
    {
      legend: t("Harm.more"),
      fields: [
        field("key", {
          options: [{ value: "", label: t("Harm.noTest") }, ...testOptions(tests)],
          wide: true,
        }),
        ...(key
          ? [
              { name: "modifier", label: t("Request.modifier"), number: { min: -999, max: 999 } },
              field("onSuccess", { options: optionsOf(SUCCESSES, "Action.Success") }),
            ]
          : []),
        field("condition", {
          options: { "": t("Harm.noCondition"), ...conditionOptions(playing) },
          wide: true,
        }),
        ...(condition
          ? [
              field("lasts", { hint: t("Harm.lastsHint") }),
              field("unit", { options: optionsOf(TIME_UNITS, "Time.Unit") }),
            ]
          : []),
      ],
    },
  ];
}

function previewOf(playing: Game, tests: KnownTest[], values: Values, targets: Target[]): Preview {
  const action = actionOf(playing, values);
  const [amount, time] = [action.damage ?? action.heal, action.duration?.amount];
  const problem =
    (amount && formulaProblem(amount)) ||
    (time && formulaProblem(time, true)) ||
    (!hasEffect(action) && t("Dice.blank"));
  if (problem) return { figures: [], problem };
  const plain = byHand(action, targets, values.title);
  if (plain) return byHandPreview(plain.model.latest, plain.amount, values);
  if (values.revive) return { figures: [], problem: t("Harm.revivePlain") };
  const test = tests.find(({ key }) => key === values.key);
  const reach = targets.length > 1 ? "several" : "one";
  const text = actionText({ ...playing, action, test, reach });
  return { figures: [], lines: [text, ...(test ? [chancesText({ ...test, ...action.test }, targets)] : [])] };
}

const poolOf = (model: ActorModel, name: string): string | undefined =>
  model.pools.find((one) => one === name);

function byHandPreview(model: ActorModel, amount: number, { kind, pool: name, revive }: Values): Preview {
  const { dying, parent, pools } = model;
  const pool = poolOf(model, name);
  if (!pool)
    return { figures: [], problem: t("Harm.noPool", { name: parent.name, pool: t(`Pool.${name}`) }) };
  if ((kind === "heal" ? -amount : amount) < 1) return { figures: [], problem: t("Harm.tooLittle") };
  if (dying.dead && amount < 0 && pool === pools[0] && !revive)
    return { figures: [], problem: t("Harm.dead", { name: parent.name }) };
  const { value, max } = model.poolOf(pool);
  const left = clamp(value - amount, model.numberAt(`${pool}.value`)?.min ?? 0, max);
  return { figures: [{ label: t(`Pool.${pool}`), value: `${value} → ${left}` }] };
}

/** A hazard's own numbers, out of all of the dialog's. */
const numbersOf = ({ values: starting }: Hazard, values: object): HazardValues =>
  Object.fromEntries(Object.keys(starting).map((name) => [name, Reflect.get(values, name)]));

function linkOf(playing: Game, tests: KnownTest[], values: Values, hazard?: Hazard): string {
  const title = values.title.trim();
  const isSave = tests.find(({ key }) => key === values.key)?.isSave;
  if (!hazard) return actionLinkText(actionOf(playing, values), { isSave, title });
  const reach = { kinds: kindsOf(values), radius: values.radius ?? undefined };
  return hazardLinkText(hazard.id, Object.values(numbersOf(hazard, values)), reach, title);
}

/** Opens the dialog for a sheet's actor or, without one, for the GM's targets or the party. */
export async function askForHarm(model?: ActorModel): Posted {
  const playing = model ? gameOf(model) : currentGame();
  if (!playing) return refuse("Content.noGame");
  const who = whoFields(playing, model ? [targetOf(model.parent) ?? []].flat() : targetsOrParty());
  const tests = await allTests(playing.id, model ? [model] : []);
  const hazards = game.user.isGM
    ? await Promise.all(Object.values(playing.hazards).map((load) => load()))
    : [];
  const hazardOf = ({ kind }: Values): Hazard | undefined => hazards.find(({ id }) => id === kind);
  const kinds = {
    ...optionsOf(["harm", "heal"], "Harm"),
    ...Object.fromEntries(hazards.map(({ id, name }) => [id, t(name)])),
  };
  const starting: Values = {
    kind: "harm",
    title: "",
    amount: "1",
    damageKind: "",
    radius: null,
    pool: playing.bars[0] ?? "",
    armor: false,
    revive: false,
    key: "",
    modifier: 0,
    onSuccess: "negates",
    condition: "",
    lasts: "",
    unit: "rounds",
  };
  const chosen = await ask<Values>({
    title: model ? t("Card.summary", { name: model.parent.name, title: t("Harm.button") }) : t("Harm.button"),
    confirm: t("Card.apply"),
    aside: game.user.isGM
      ? copyButton((values: Values) => linkOf(playing, tests, values, hazardOf(values)))
      : undefined,
    values: Object.assign(starting, who.values, ...hazards.map(({ values }) => values)),
    groups(values) {
      const hazard = hazardOf(values);
      const [first = { fields: [] }, ...rest] = hazard
        ? [{ fields: [...hazard.fields(), damageKindField(playing), radiusField()] }]
        : groupsOf(playing, tests, values, who.chosen(values));
      return [
        { fields: [field("kind", { options: kinds }), field("title"), ...first.fields] },
        ...rest,
        ...who.groups,
      ];
    },
    preview(values) {
      const [hazard, targets] = [hazardOf(values), who.chosen(values)];
      if (!targets.length) return { figures: [], problem: t("Who.nobody") };
      return hazard ? hazard.preview(numbersOf(hazard, values)) : previewOf(playing, tests, values, targets);
    },
  });
  if (!chosen) return null;

  const [hazard, targets, action, title] = [
    hazardOf(chosen),
    who.chosen(chosen),
    actionOf(playing, chosen),
    chosen.title.trim(),
  ];
  if (hazard)
    return hazard.post(
      numbersOf(hazard, chosen),
      targetsWithin(action.radius, targets),
      title || hazard.title(numbersOf(hazard, chosen)),
      kindsOf(chosen),
    );
  const plain = byHand(action, targets, title);
  if (plain) return harmByHand(plain.model, plain.amount, poolOf(plain.model, chosen.pool), chosen.revive);
  // A player's card needs one of their actors behind it, and so does one in the other game.
  const needsUser = !game.user.isGM || playing !== currentGame();
  return performAs(needsUser ? model : undefined, { action, targets, title });
}
