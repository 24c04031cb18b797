import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

/** Imports point one way, so each layer names the layers that it may not reach. */
const layer = (folder, forbidden) => ({
  files: [`src/${folder}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...forbidden, "main", "test"].join("|")})(/|$)`,
            message: "See the layers in docs/architecture.md.",
          },
        ],
      },
    ],
  },
});

const games = ["iconoclast", "chaos"];

export default ts.config(
  { ignores: ["dist", "release", ".cache", "lib"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", varsIgnorePattern: "^_$", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["{src,scripts,packs}/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "max-lines": ["error", 320],
    },
  },
  layer("iconoclast", ["chaos"]),
  layer("chaos", ["iconoclast"]),
  layer("exchange", games),
  layer("ui", games),
  layer("models", [...games, "exchange", "ui"]),
  layer("platform", [...games, "exchange", "ui", "models"]),
  layer("rules", ["exchange", "ui", "models", "platform"]),
  {
    files: ["src/rules/**"],
    rules: {
      // With no globals declared, this keeps Foundry and the DOM out of the rules.
      "no-undef": "error",
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["test/**"],
    rules: {
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-non-null-assertion": "off",
      "@typescript-eslint/no-dynamic-delete": "off",
      "@typescript-eslint/no-extraneous-class": "off",
    },
  },
);
