import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chaos, iconoclast } from "../../../src/rules";
import { parseTable as chaosTable } from "../../../src/rules/chaos/table";
import { parseTable as iconoclastTable } from "../../../src/rules/iconoclast/table";
import { accepted, fixture, refused } from "./support";

const RUNS = { seed: 1998, numRuns: 400 };
const MARKUP = ["<img src=x onerror=alert(1)>", "<b>Bold</b>", "{{evil}}", "=1+1"];
const PIECES = [
  ...["\n", "\r", "\t", " ", ",", ";", ":", "(", ")", "/", "+", "-", ">", '"', "\\_", "\\__", "d", "x", "%"],
  ...["0", "7", "1e999", "9".repeat(330), "__proto__", "constructor", "HP", "AV", "PA", "(PA):5", "Rifle"],
  ...MARKUP,
];

/** A good text with pieces spliced in and cut out, so that most cases get past the first check. */
const damaged = (files: string[]) =>
  fc
    .tuple(
      fc.constantFrom(...files.map(fixture)),
      fc.array(
        fc.tuple(
          fc.nat(),
          fc.nat(4),
          fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 3 })),
        ),
        { maxLength: 12 },
      ),
    )
    .map(([good, edits]) =>
      edits.reduce((text, [place, cut, piece]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + piece + text.slice(at + cut);
      }, good),
    );

const tables = (game: string) => ["weapons", "armor", "skills"].map((kind) => `${game}-${kind}.csv`);
const PARSERS: [string, (text: string) => any, string[], string][] = [
  [
    "Iconoclast stat blocks",
    iconoclast.parseStatBlock,
    ["iconoclast-flat.txt", "iconoclast-tree.txt"],
    "A: PA 1\n",
  ],
  [
    "Out of Chaos stat blocks",
    chaos.parseStatBlock,
    ["chaos-line.txt", "chaos-labeled.txt", "chaos-npc.txt"],
    "A: AV1\n",
  ],
  ["Iconoclast tables", iconoclastTable, tables("iconoclast"), "Name,Multiplier\nA,"],
  ["Out of Chaos tables", chaosTable, tables("chaos"), "Name,Damage\nA,"],
];

describe.each(PARSERS)("%s", (_, parse, files, start) => {
  it("gives a value of plain, finite data or a reason, whatever the text", () => {
    fc.assert(
      fc.property(
        fc.oneof({ weight: 5, arbitrary: damaged(files) }, fc.string({ unit: "binary" })),
        (text) => {
          const result = parse(text);
          if (result.ok) expect(JSON.parse(JSON.stringify(result))).toEqual(result);
          else expect(result.problems.length).toBeGreaterThan(0);
        },
      ),
      RUNS,
    );
  });

  // A pattern that backtracked over the whole text would need minutes for any of these.
  it.each([" ", "1", "(", '"a', "\\_", "a/", "1d6+", "\u0301\u0316"])(
    "gets through a flood of %j",
    (flood) => {
      const result = parse(`${start}${flood.repeat(200_000)}!`);
      expect(result.ok ? result.value : result.problems[0].key).toBeTruthy();
    },
  );

  it("refuses more than 1 MB, and names the limit", () => {
    for (const text of ["a".repeat(1_000_001), "é".repeat(500_001)]) {
      expect(refused(parse(text))).toEqual([{ key: "tooLarge", data: { limit: "1 MB" } }]);
    }
  });
});

describe.each([
  ["Iconoclast", iconoclast.parseStatBlock, "PA 10"],
  ["Out of Chaos", chaos.parseStatBlock, "AV 5"],
])("%s", (_, parse: (text: string) => any, field) => {
  it.each(MARKUP)("keeps %s as text", (markup) => {
    expect(accepted<any>(parse(`${markup}: ${field}\n${markup}`)).value).toMatchObject({
      name: markup,
      notes: [markup],
    });
  });

  it("drops no word that it does not understand", () => {
    const word = fc.stringMatching(/^zq[a-z]{3,8}$/);
    const gap = fc.constantFrom(" ", ", ", "; ", "\n", ": ", " (", ") ", " 7 ");
    fc.assert(
      fc.property(fc.array(fc.tuple(word, gap), { minLength: 1 }), (pairs) => {
        const { notes } = accepted<any>(parse(`Foe: ${field}\n${pairs.flat().join("")}`)).value;
        expect(notes.join(" ").match(/zq[a-z]+/g)).toEqual(pairs.map(([each]) => each));
      }),
      RUNS,
    );
  });
});
