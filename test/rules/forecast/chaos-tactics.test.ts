import { describe, expect, test } from "vitest";
import type { Action } from "../../../src/rules/action";
import type { ChaosTactic, ChaosWeapon } from "../../../src/rules/chaos/forecast";
import { forecastAction } from "../../../src/rules/forecast/action";
import { worn } from "../chaos/fixtures";
import { battle, blade, chaos, expectShare, run, scripted, warrior } from "./fixtures";

const action = (source: Action) => forecastAction(source, { life: "hp", roundSeconds: 60 })!;
const plan = (rest: Partial<ChaosTactic>) => ({ tactics: [{ id: "plan", name: "Plan", ...rest }] });
const claw = (formula: string, rest = {}) => blade(formula, { held: false, notches: false, ...rest });

/** The share of fights that the first side wins in the first round. */
const atOnce = (setup: Parameters<typeof run>[1]) => run(chaos(), setup as never).lengths.first[0]! / 10_000;

describe("Assassination", () => {
  const skill = { technique: "assassination", techniqueLevel: 5, killChance: 10, av: -5 } as const;
  const dagger = blade("1d4", skill);
  const assassin = (insists: boolean) => warrior([blade("1d4")], {}, plan({ attacks: [dagger], insists }));
  const harmTo = (body: object) => chaos().odds(dagger, warrior([], body)).harm;

  test("its odds count the kill, except against those who cannot be killed", () => {
    // 15 to 19 deal 2.5 + 5 on average, and a 20 deals 5 + 5. One hit in ten takes all 40 HP instead.
    const wounds = (5 * 7.5 + 10) / 20;
    expect(harmTo({ hp: 40, maxHp: 40 })).toBeCloseTo(0.9 * wounds + 0.1 * 0.3 * 40, 12);
    for (const immune of [{ maxHp: 50 }, { undead: true }, { size: "larger" }])
      expect(harmTo({ hp: 40, maxHp: 40, ...immune })).toBeCloseTo(wounds, 12);
  });

  test("it ends 3 fights in 100 at once, with 6 faces to hit and 10% to kill", () => {
    expectShare(atOnce(battle([assassin(true)], [warrior([], { hp: 40, maxHp: 40 })])), 0.03);
  });

  test("the best attack leaves it out where the plain one does more, and Assassinate does not", () => {
    // 11 faces for 10 HP are worth more than 6 faces for 11.
    const weak = blade("10", { ...skill, techniqueLevel: 1, killChance: 2 });
    const foe = warrior([], { hp: 10, undead: true });
    const withPlan = (insists: boolean) =>
      battle([warrior([blade("10")], {}, plan({ attacks: [weak], insists }))], [foe]);
    expect(scripted(chaos(), withPlan(false), [6, 1, 10]).rounds).toBe(1);
    expect(scripted(chaos(), withPlan(true), [6, 1, 10, 50, 6, 1, 15, 50]).rounds).toBe(2);
  });
});

describe("Leadership and Tactics", () => {
  test("a leader's success is one more face of the d20 for an ally", () => {
    const leader = warrior([], {}, plan({ leadership: 40 }));
    expectShare(atOnce(battle([leader, warrior([claw("1")])], [warrior([], { hp: 1 })])), 0.55 + 0.4 * 0.05);
  });

  test("Leadership is rolled once, two leaders do not stack, and foes gain nothing", () => {
    const leader = warrior([claw("1")], { hp: 1 }, plan({ leadership: 40 }));
    const other = warrior([], {}, plan({ leadership: 40 }));
    const setup = battle([leader, other], [warrior([claw("1")], { hp: 1 })], "focus");
    // Both succeed. The leader's 8 misses, and so does the foe's 9. Then the leader's 9 hits.
    const fight = scripted(chaos(), setup, [6, 5, 4, 40, 40, 8, 9, 6, 5, 4, 9]);
    expect(fight).toMatchObject({ outcome: "first", rounds: 2 });
  });

  test("Tactics adds 1 and Awareness to DV2 for one round, and nothing to DV1", () => {
    const wary = warrior([], { hp: 1, awareness: 2 }, plan({ tactics: 30 }));
    const archer = battle([warrior([claw("1", { kind: "missile" })])], [wary]);
    expectShare(atOnce(archer), 0.7 * 0.55 + 0.3 * 0.4);
    expect(scripted(chaos(), archer, [6, 1, 30, 12, 6, 1, 31, 10]).rounds).toBe(2);
    expect(scripted(chaos(), battle([warrior([claw("1")])], [wary]), [6, 1, 30, 12]).rounds).toBe(1);
  });
});

describe("spells", () => {
  const burst = (damage: string, cost: number, rest = {}): ChaosWeapon =>
    blade(
      "1",
      {},
      {
        id: "burst",
        attacks: [],
        action: action({ damage, test: { key: "magic", onSuccess: "halves" } }),
        casting: { cost, chance: 100, risk: null, ...rest },
        targets: 3,
      },
    );
  const caster = (spellPoints: number, attacks: ChaosWeapon[], hp = 15) =>
    warrior([claw("1")], { hp }, { spellPoints, ...plan({ attacks, insists: true }) });
  const target = (hp: number) => warrior([], { hp }, { tests: { magic: { kind: "save", target: 16 } } });
  const pumped = burst("1d4+3", 12, { risk: { chance: 25, damage: 2 } });

  test("the odds count the chance of success, the save and a half rounded up", () => {
    // A quarter save, and take 1, 1, 2 or 2.
    const { harm } = chaos().odds(burst("1d4", 9, { chance: 70 }), target(15));
    expect(harm).toBeCloseTo(0.7 * (0.75 * 2.5 + 0.25 * 1.5), 12);
  });

  test("a caster pumps, then casts without, then takes up a weapon", () => {
    const dice = [
      [6, 1, 4, 25, 15],
      [6, 1, 3, 16],
      [6, 1, 10],
    ];
    const setup = battle([caster(21, [pumped, burst("1d4", 9)])], [target(7 + 2 + 1)]);
    expect(scripted(chaos(), setup, dice.flat())).toMatchObject({
      rounds: 3,
      bodies: [{ life: 13, spellPoints: 0 }, { life: 0 }],
    });
  });

  test("a burst catches three of four, and lands although its backfire drops the caster", () => {
    const setup = battle([caster(12, [pumped], 2)], [8, 9, 10, 11].map(target), "focus");
    const { outcome, bodies } = scripted(chaos(), setup, [6, 1, 1, 1, 1, 4, 1, 1, 20, 1]);
    expect([outcome, ...bodies.map(({ life }) => life)]).toEqual(["second", 0, 1, 5, 3, 11]);
  });
});

describe("healing", () => {
  const mend = {
    action: action({ heal: "1d6" }),
    cost: 6,
    chance: 100,
    risk: null,
    targets: 1,
    onlySelf: false,
  };
  const healer = warrior([], { hp: 20, maxHp: 20 }, { spellPoints: 6, ...plan({ remedies: [mend] }) });
  const against = (foe: ChaosWeapon) =>
    battle([warrior([claw("1")], { hp: 3, maxHp: 6 }), healer], [warrior([foe], { hp: 1 })], "focus");

  test("a fallen ally bleeds, and once healed has a turn only if their initiative is still to come", () => {
    // The ally misses, falls to -1, bleeds to -2, and is healed by 5.
    const felled = [6, 5, 4, 2, 10];
    const inTime = scripted(chaos(), against(claw("4")), [...felled, 5, 6, 4, 5, 10]);
    expect(inTime).toMatchObject({ rounds: 2, bodies: [{ life: 3, wasDown: true, down: false }, {}, {}] });
    const tooLate = scripted(chaos(), against(claw("4")), [...felled, 6, 5, 4, 5, 2, 6, 5, 4, 10]);
    expect(tooLate).toMatchObject({ outcome: "first", rounds: 3, bodies: [{ life: 3 }, {}, {}] });
  });

  test("an assassin's victim can be healed only by house rule 3", () => {
    const knife = claw("1", { technique: "assassination", techniqueLevel: 1, killChance: 2 });
    const struck = [4, 5, 6, 10, 2];
    const dropped = scripted(chaos("assassinationDrops"), against(knife), [...struck, 4, 10]);
    expect(dropped).toMatchObject({ outcome: "first", bodies: [{ life: 4 }, { spellPoints: 0 }, {}] });
    // By the book the healer keeps the points, and falls to the next blow.
    const killed = scripted(chaos(), against(knife), [...struck, 4, 5, 6, 10, 2]);
    expect(killed).toMatchObject({ outcome: "second", bodies: [{ life: 1 }, { spellPoints: 6 }, {}] });
  });
});

describe("riders", () => {
  const fang = (source: Action) => ({ ...claw("1"), riders: [{ action: action(source), blows: [0] }] });
  const tests = { poison: { kind: "save", target: 11 } } as const;

  test("a modifier makes the save harder, and armor takes all but a point a die", () => {
    const venom = fang({ test: { key: "poison", modifier: -2 }, damage: "2d4", armor: true });
    // 10 faces hit for 1 point of armor, and the 20 also for 1 HP. 12 of 20 saves fail, for 2 HP and 3 points of armor.
    const odds = chaos().odds(venom, warrior([], { armor: worn(10) }, { tests }));
    expect(odds.harm).toBeCloseTo(0.05 + 0.5 * 0.6 * 2, 12);
    expect(odds.wear).toBeCloseTo(0.5 + 0.5 * 0.6 * 3, 12);
  });

  test("paralysis of 2 rounds costs two turns and the shield, and ends as the third begins", () => {
    const duration = { amount: "2", unit: "rounds" } as const;
    const ghoul = warrior([fang({ test: { key: "poison" }, conditions: ["paralyzed"], duration })], {
      hp: 1,
    });
    const guard = warrior([claw("1")], { shield: worn(25) }, { tests, choice: { shield: false } });
    // A 13 hits DV1, a 10 hits DV2 and is saved against, and a 12 misses DV1.
    const dice = [6, 1, 13, 10, 6, 1, 10, 11, 6, 1, 12, 10];
    expect(scripted(chaos(), battle([ghoul], [guard]), dice)).toMatchObject({
      outcome: "second",
      rounds: 3,
      bodies: [{}, { life: 13 }],
    });
  });
});
