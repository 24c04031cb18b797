// The games' terms explain themselves when pointed at.
import { ATTRIBUTES } from "../rules/iconoclast";
import { t } from "../platform/text";

const KEYS = ["av", "dv1", "dv2", "prime", "actual", "ar", "ap", "sr", "trauma", "vitality", "meta", "ip"];

interface Glossary {
  meanings: Map<string, string>;
  /** Captures a term that stands as a whole word. */
  pattern: RegExp;
}

let glossary: Glossary | undefined;

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function readGlossary(): Glossary {
  const entries: [term: string, meaning: string][] = [
    ...KEYS.map((key): [string, string] => [t(`Glossary.${key}.term`), t(`Glossary.${key}.meaning`)]),
    ...ATTRIBUTES.map((key): [string, string] => [t(`Icon.Term.${key}`), t(`Icon.Attribute.${key}`)]),
  ];
  const meanings = new Map(entries);
  for (const [term, meaning] of entries) meanings.set(capitalized(term), meaning);
  const terms = [...meanings.keys()].map((term) => term.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return { meanings, pattern: new RegExp(`(?<![\\p{L}\\d])(${terms.join("|")})(?![\\p{L}\\d])`, "u") };
}

/** Plain text as HTML, in which each term has its meaning as a tooltip. */
function explainText(text: string): string {
  const { meanings, pattern } = (glossary ??= readGlossary());
  const { escapeHTML } = foundry.utils;
  const parts = text.split(pattern).map((part) => {
    const meaning = meanings.get(part);
    const html = escapeHTML(part);
    return meaning
      ? `<span class="frg-term" data-tooltip-text="${escapeHTML(meaning)}">${html}</span>`
      : html;
  });
  return parts.join("");
}

/** The same for a description's paragraphs. Links keep their own tooltips. */
function explainHtml(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const block of body.querySelectorAll("p, li")) {
    for (const node of [...block.childNodes].filter((one) => one.nodeType === one.TEXT_NODE)) {
      const holder = body.ownerDocument.createElement("div");
      holder.innerHTML = explainText(node.textContent ?? "");
      node.replaceWith(...holder.childNodes);
    }
  }
  return body.innerHTML;
}

/**
 * `{{{frgTerms text}}}` escapes its text, and `{{{frgTermsLine text}}}` also begins it with a capital.
 * `{{{frgTermsIn html}}}` is for HTML that is safe already.
 */
export function registerGlossary(): void {
  Handlebars.registerHelper("frgTerms", (text?: string | number | null) => explainText(String(text ?? "")));
  Handlebars.registerHelper("frgTermsLine", (text: string) => explainText(capitalized(text)));
  Handlebars.registerHelper("frgTermsIn", explainHtml);
}
