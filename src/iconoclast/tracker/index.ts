import { beatOf, BEATS, isReaction, movementCost, roundOf, tickOf } from "../../rules/iconoclast";
import type { Change } from "../../rules/changes";
import { flagPath, update, updateSource } from "../../platform/documents";
import { onHook } from "../../platform/hooks";
import { modelOf } from "../../platform/model";
import { render } from "../../platform/templates";
import { t, tCount } from "../../platform/text";
import type { Tracker } from "../../models/games";
import type { Span } from "../../models/time";
import { ask } from "../../ui/dialog";
import { IconModel } from "../models/icon";
import { unarmed } from "../models/weapon";
import { tableField } from "../play/options";
import { tollOf } from "../play/downtime";
import { evasiveCost } from "../settings";
import { lightIn, movementOf } from "../play/situation";
import { lostTicksOf, currentTick, beatKind } from "../play/clock";
import { onTokenMove, yardsMoved } from "./movement";
import { compare, firstTurn, moveTracker, nextBeat, initiativeOf, refreshInitiative } from "./turns";

/** Movement costs Vitality each round, on top of what its time does. */
function upkeep(model: IconModel, round: Span): Change[] {
  const { isDown, parent: actor } = model;
  const vitality = isDown
    ? 0
    : Math.min(movementCost(movementOf(actor), evasiveCost.value), Math.max(0, model.vitality.value));
  return [{ path: "vitality.value", delta: -vitality }, ...tollOf(model, round)];
}

async function row(combatant: Combatant): Promise<string> {
  const model = modelOf(combatant.actor, IconModel);
  const combat = combatant.parent;
  if (!model || !combat) return "";
  const lost = lostTicksOf(model, combatant);
  const round = Math.max(1, combat.round);
  const now = combat.started && currentTick(combat);
  const beats = BEATS.map((beat) => {
    const tick = tickOf(round, beat);
    const kind = model.isDown ? "closed" : beatKind(model, beat);
    const cause = lost.get(tick);
    const state = cause ? t(`Icon.Beat.lost.${cause}`) : t(`Icon.Beat.${kind}`);
    return {
      beat,
      kind,
      lost: !!cause,
      now: tick === now,
      label: t("Icon.Beat.label", { beat, state }),
    };
  });
  const carried = [...lost.keys()].filter((tick) => roundOf(tick) > round).length;
  const moved =
    combat.started && combatant.isOwner && t("Icon.Tracker.yards", { yards: yardsMoved(combat, combatant) });
  return render("iconoclast/tracker-row", {
    beats,
    moved,
    carried: carried && tCount("Icon.Tracker.carried", carried),
  });
}

function beatLabel(combat: Combat): string {
  const beat = beatOf(currentTick(combat));
  return t("Icon.Beat.label", {
    beat,
    state: t(isReaction(beat) ? "Icon.Beat.reaction" : "Icon.Beat.action"),
  });
}

async function header(combat: Combat): Promise<string> {
  if (!combat.started) return "";
  return render("iconoclast/tracker-header", { label: beatLabel(combat), isGM: game.user.isGM });
}

async function askForLight(scene: Scene): Promise<void> {
  const light = await ask({
    title: t("Card.summary", { name: scene.name, title: t("Combat.light") }),
    confirm: t("Card.apply"),
    values: lightIn(scene),
    groups: () => [{ fields: [tableField("darkness"), tableField("glare")] }],
  });
  if (light)
    await update(scene, { [flagPath("darkness")]: light.darkness, [flagPath("glare")]: light.glare });
}

export const tracker: Tracker = {
  compare,
  firstTurn,
  beats: { count: BEATS.length, current: (combat) => beatOf(currentTick(combat)), label: beatLabel },
  rollByHand: refreshInitiative,
  actions: {
    nextBeat,
    yards: async (combat, combatant) => (await import("./yards-dialog")).askForYards(combat, combatant),
  },
  step: moveTracker,
  builtInAttack: (_model, weapons) => [{ key: "unarmed", name: weapons.length ? "" : unarmed().name }],
  upkeep,
  header,
  row,
  askForLight,
};

export function followTokens(): void {
  onHook("moveToken", onTokenMove);
  // There is no initiative roll, so a combatant never shows the die that asks for one.
  onHook("preCreateCombatant", (combatant: Combatant) => {
    if (modelOf(combatant.actor, IconModel)) updateSource(combatant, initiativeOf(combatant));
  });
}
