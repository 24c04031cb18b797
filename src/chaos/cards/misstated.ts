// A player's card brings the defender's numbers with it. This checks them against the real defender.
import { isHit, resolveAttack, NOBODY, type Defender } from "../../rules/chaos";
import { isSameData } from "../../rules/same";
import { onHook } from "../../platform/hooks";
import { addressOf, entriesAt, isByOwner, type RowState } from "../../exchange";
import { FighterModel } from "../models/fighter";
import { attackOn, rowsAgainst, type AttackRow, type RolledBlow, type RowContext } from "../play/rows";

interface Attack {
  rows: AttackRow[];
  context: RowContext;
  blowOf(row: AttackRow): RolledBlow;
}

interface Verdict {
  /** What the row claimed. If an edit changes that, it is judged again. */
  claim: AttackRow;
  real: Defender | null;
}

/** By row id. A row is judged once, so that what the defender does after the roll never makes an honest card false. */
const verdicts = new WeakMap<ChatMessage, Map<string, Verdict>>();

/** The messages that were written while this client was connected. */
const witnessed = new WeakSet<ChatMessage>();

export function witnessCards(): void {
  onHook(["createChatMessage", "updateChatMessage"], (message: ChatMessage) => witnessed.add(message));
}

const claimsTheSame = (a: AttackRow, b: AttackRow): boolean =>
  a.uuid === b.uuid && a.blow === b.blow && isSameData(a.guard, b.guard);

/** The defender as this blow should find them, after the card's earlier blows that are yet to apply. */
function expectedGuard(card: Attack, state: RowState<AttackRow>, defender: FighterModel): Defender | null {
  const { exchange, row } = state;
  const earlier = card.rows.filter(
    (one) =>
      one.uuid === row.uuid &&
      one.blow < row.blow &&
      !one.withdrawn &&
      !entriesAt(exchange.key, "row", one.id).length,
  );
  const blows = [...earlier, row].map((one): [number, RolledBlow] => [one.blow, card.blowOf(one)]);
  const target = { actor: defender.parent, token: null, name: row.name };
  return rowsAgainst(target, blows, card.context).at(-1)?.guard ?? null;
}

/** Whether the real defender would escape the hit, could use a shield, or would be spared a backstab. */
function faresBetter(card: Attack, row: AttackRow, real: Defender): boolean {
  const { rules } = card.context;
  const blow = card.blowOf(row);
  const against = (guard: Defender) =>
    resolveAttack(attackOn(blow, row.terms, guard, rules), blow.rolls, guard, { shield: false }, rules);
  const [claimed, actual] = [against(row.guard ?? NOBODY), against(real)];
  return (
    isHit(claimed) &&
    (!isHit(actual) ||
      (actual.mayShield && !claimed.mayShield) ||
      (claimed.techniqueCredit && !actual.techniqueCredit))
  );
}

/** The defender's real numbers, if the row makes them out to be weaker in a way that changes its result. */
export function realGuard(card: Attack, state: RowState<AttackRow>): Defender | null {
  const { row, defender, entry, exchange } = state;
  if (!(defender instanceof FighterModel) || isByOwner(state)) return null;
  const message = exchange.parent;
  const known = verdicts.get(message) ?? new Map<string, Verdict>();
  const verdict = known.get(row.id);
  if (verdict && claimsTheSame(verdict.claim, row)) return verdict.real;

  // A card from before this client connected can be checked only if nothing has happened to the defender since.
  const canTell = !!verdict || (!entry && (witnessed.has(message) || addressOf(defender) === row.address));
  const expected = canTell ? expectedGuard(card, state, defender) : null;
  const real = expected && faresBetter(card, row, expected) ? expected : null;
  // Foundry may draw a new card before it calls the hook.
  if (canTell || entry) verdicts.set(message, known.set(row.id, { claim: row, real }));
  return real;
}
