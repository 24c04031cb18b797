import { game, onlyOptions, violation } from "../state.js";

let registrations = [];

/** The host's own sheets, by kind of document. As in Foundry, actors and items have none. */
export const coreSheets = {};

export class DocumentSheetConfig {
  static registerSheet({ documentName }, scope, Sheet, options = {}) {
    onlyOptions("registerSheet", options, [
      "types",
      "makeDefault",
      "label",
      "canBeDefault",
      "canConfigure",
      "themes",
    ]);
    const unknown = options.types?.find((type) => !game.documentTypes[documentName].includes(type));
    if (unknown)
      throw violation(`a sheet is registered for "${unknown}", which system.json does not declare`);
    DocumentSheetConfig.unregisterSheet({ documentName }, scope, Sheet);
    registrations.push({ documentName, id: `${scope}.${Sheet.name}`, Sheet, ...options });
  }

  static unregisterSheet({ documentName }, scope, Sheet) {
    registrations = registrations.filter(
      (entry) => entry.documentName !== documentName || entry.id !== `${scope}.${Sheet.name}`,
    );
  }
}

export function sheetClassOf({ documentName, type }) {
  const fitting = registrations.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (
    (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.Sheet ?? coreSheets[documentName]
  );
}
