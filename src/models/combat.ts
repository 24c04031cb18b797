import { whileInPlay } from "../platform/documents";
import { callCombatHook } from "../platform/hooks";
import { clockIsSet } from "./clock";
import { currentGame, type TrackerMove } from "./games";
import { compareIds, turnState, type MoveOptions, type TurnState } from "./turns";

/** Foundry's Combat, with its order and its steps handed to the world's game. */
export class ForgeCombat extends Combat {
  /** Foundry passes this to `sort` unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return currentGame()?.tracker.compare(a, b) || compareIds(a, b);
  }

  /** The steps under way. A double click would take each twice. */
  readonly #steps = new Set<TrackerMove>();

  async #step(step: TrackerMove, core: () => Promise<unknown>): Promise<this> {
    if (this.#steps.has(step)) return this;
    this.#steps.add(step);
    try {
      await whileInPlay(this, () => currentGame()?.tracker.step(this, step, core) ?? core());
    } finally {
      this.#steps.delete(step);
    }
    await clockIsSet();
    return this;
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    // `moveCombat` adds to the options that the published types know.
    const { forgeLeft, direction } = args[1] as MoveOptions;
    if (forgeLeft) this.#fireTurnEvents(forgeLeft, direction === 1).catch(console.error);
  }

  /** As in Foundry, one GM ends and starts the turns, and not on a step back. */
  async #fireTurnEvents(left: TurnState, isForward: boolean): Promise<void> {
    const [reached, ending, starting] = [
      turnState(this),
      this.combatants.get(left.combatantId ?? ""),
      this.combatant,
    ];
    const context = ({ round, turn }: TurnState) => ({ round, turn: turn ?? 0, skipped: false });
    if (isForward && game.user.isActiveGM) {
      if (ending) await this._onEndTurn(ending, context(left));
      if (starting) await this._onStartTurn(starting, context(reached));
    }
    callCombatHook("combatTurnChange", this, left, reached);
  }

  override async rollInitiative(...[ids, options]: Parameters<Combat["rollInitiative"]>): Promise<this> {
    const combatants = this.combatants.filter(
      ({ id, isOwner }) => isOwner && [ids].flat().includes(id ?? ""),
    );
    await (currentGame()?.tracker.rollByHand?.(this, combatants) ?? super.rollInitiative(ids, options));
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
