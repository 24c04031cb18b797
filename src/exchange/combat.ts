import { flagOf, flagPath, update } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { icon } from "../platform/system";
import { t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { currentGame, type TrackerMove } from "../models/games";
import { postChanges } from "./change-card";

/** Foundry's Combat, with its order and its steps handed to the world's game. */
export class ForgeCombat extends Combat {
  /** Foundry passes this to `sort` unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return currentGame()?.tracker.compare(a, b) || String(a.id).localeCompare(String(b.id));
  }

  async #step(step: TrackerMove, core: () => Promise<unknown>): Promise<this> {
    await (currentGame()?.tracker.step(this, step, core) ?? core());
    return this;
  }

  override startCombat(): Promise<this> {
    return this.#step("startCombat", () => super.startCombat());
  }

  override nextTurn(): Promise<this> {
    return this.#step("nextTurn", () => super.nextTurn());
  }

  override previousTurn(): Promise<this> {
    return this.#step("previousTurn", () => super.previousTurn());
  }

  override nextRound(): Promise<this> {
    return this.#step("nextRound", () => super.nextRound());
  }

  override previousRound(): Promise<this> {
    return this.#step("previousRound", () => super.previousRound());
  }
}

const charging = new Set<Combat>();

/** Posts what each ended round costs. The combat remembers the last one charged, so going back charges none twice. */
async function chargeRounds(combat: Combat): Promise<void> {
  const playing = currentGame();
  if (!playing || !game.user.isActiveGM || charging.has(combat)) return;
  charging.add(combat);
  try {
    for (let round = Number(flagOf(combat, "charged") ?? 0) + 1; round < combat.round; round++) {
      const models = new Set(combat.turns.flatMap(({ actor }) => modelOf(actor, ActorModel) ?? []));
      const rows = [...models]
        .filter((model) => model.game === playing.id)
        .map((model) => ({ model, changes: playing.tracker.upkeep(model).filter(({ delta }) => delta) }))
        .filter(({ changes }) => changes.length);
      const title = t("Combat.upkeep", { round });
      if (
        rows.length &&
        !(await postChanges({ title, img: icon("sands-of-time"), rows, once: `${combat.id}-${round}` }))
      )
        return;
      await update(combat, { [flagPath("charged")]: round });
    }
  } finally {
    charging.delete(combat);
  }
}

/** Rounds that players ended while no GM was here are charged when one arrives. */
export function startUpkeep(): void {
  onHook("updateCombat", chargeRounds);
  for (const combat of game.combats) void chargeRounds(combat);
}
