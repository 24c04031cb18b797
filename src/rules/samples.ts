// How our samples are told from the published game's things, in a name or a description.

/** The packs once ended a sample's name with this. Worlds, and the links in their journals, still hold such names. */
const LABEL = /(?<=\S) ?\(sample\)$/i;

export const isLabeled = (name: string): boolean => LABEL.test(name);

export const unlabeled = (name: string): string => name.replace(LABEL, "");

export const PRICE_NOTE = "Its price is a sample.";

/** Finds the paragraphs that say just this, in small print or not. */
const paragraphs = (text: string): RegExp => new RegExp(`<p[^<>]*>(<small>)?${text}(</small>)?</p>`, "g");

/** A description for an item that has been given a real price. */
export const withoutPriceNote = (notes: string): string => notes.replace(paragraphs(PRICE_NOTE), "");

/** A sentence that earlier releases' copies lack. It holds its text twice, so that one that was edited can be told. */
export const packSentence = (text: string): string => `<p data-pack-text="${text}">${text}</p>`;

const PACK_SENTENCE = /<p data-pack-text="([^"]*)">\1<\/p>/g;

/** What a description says of the thing itself, which is the same in every release. */
export const withoutSampleNotes = (notes: string): string =>
  withoutPriceNote(notes).replace(PACK_SENTENCE, "").replace(paragraphs("A sample of our own\\.[^<]*"), "");
