/** The Fluent messages, worded as `core/words.py` words them. */

import { FluentBundle, type FluentFunction, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import sources from "found/messages";
import { type ComponentChildren, isValidElement } from "preact";
import { markTags, slotMark, toElements, withoutMarks } from "./markup";
import { remembered } from "./storage";

export type Language = "en" | "fr";

/** A message's variables. An event or any other object of the view will do. */
export type Facts = object;

export interface Words {
  /** The message `key`, or one of its attributes as `key.attribute`, as plain text. */
  t(key: string, facts?: Facts): string;
  /** The same with its `<b>`, `<i>`, `<gain>` and `<loss>`; a variable may be an element. */
  rich(key: string, facts?: Facts): ComponentChildren;
  has(key: string): boolean;
}

const APP = "app";
const chosen = remembered<Language | null>("language", null);
const bundles = new Map<string, FluentBundle>();
const topics = new Set([APP]);

/** Whatever reads a message while it renders follows this. */
export const language = signal<Language>(chosen.value ?? browserLanguage());

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|fr)\b/i.test(tag));
  return known?.toLowerCase().startsWith("fr") ? "fr" : "en";
}

export async function setLanguage(next: Language): Promise<void> {
  await Promise.all([...topics].map((topic) => loadWords(topic, next)));
  chosen.value = next;
  language.value = next;
}

/** Fetches a game's messages, or the application's own. */
export async function loadWords(topic = APP, tongue = language.peek()): Promise<void> {
  topics.add(topic);
  const name = `${tongue}/${topic}`;
  const source = sources[name];
  if (!source || bundles.has(name)) return;
  const WORD: FluentFunction = ([kind, id], { form }) => {
    const key = `${kind?.valueOf()}-${id?.valueOf()}`;
    return format(topic, form ? `${key}.${form.valueOf()}` : key, {});
  };
  const bundle = new FluentBundle(tongue, { useIsolating: false, functions: { WORD } });
  bundle.addResource(new FluentResource(markTags((await source()).default)), {
    allowOverrides: true,
  });
  bundles.set(name, bundle);
}

function find(topic: string, key: string) {
  const [name = "", attribute] = key.split(".");
  for (const source of [topic, APP]) {
    const bundle = bundles.get(`${language.value}/${source}`);
    const message = bundle?.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (bundle && pattern) return { bundle, pattern };
  }
  return null;
}

function format(topic: string, key: string, facts: Facts, slots: ComponentChildren[] = []): string {
  const found = find(topic, key);
  if (!found) {
    console.error(`Missing message: ${key}`);
    return key;
  }
  const variables = Object.entries(facts).map(([name, fact]) => [
    name,
    isValidElement(fact) ? slotMark(slots.push(fact) - 1) : variable(fact),
  ]);
  const errors: Error[] = [];
  const text = found.bundle.formatPattern(found.pattern, Object.fromEntries(variables), errors);
  if (errors.length > 0) console.error(`The message ${key} cannot be worded: ${errors[0]}`);
  return text;
}

/** Fluent knows only text and numbers. */
function variable(fact: unknown): string | number {
  if (typeof fact === "number") return fact;
  if (typeof fact === "boolean") return fact ? "yes" : "no";
  if (fact === null || fact === undefined) return "none";
  return withoutMarks(Array.isArray(fact) ? fact.join(", ") : String(fact));
}

/** A game's messages over the application's. Each game calls this once, in its `words.ts`. */
export function wordsFor(topic: string): Words {
  return {
    t: (key, facts = {}) => withoutMarks(format(topic, key, facts)),
    rich(key, facts = {}) {
      const slots: ComponentChildren[] = [];
      return toElements(format(topic, key, facts, slots), slots);
    },
    has: (key) => find(topic, key) !== null,
  };
}

/** The application's own messages, which know no game's. */
export const { t, rich, has } = wordsFor(APP);

/** "Ada, Bo and Cy". */
export function listOf(
  items: string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat(language.value, { type }).format(items);
}

/** A number with a true minus sign. */
export function figure(value: number): string {
  return value.toLocaleString(language.value).replace("-", "−");
}

/** "+3", "−1" or "0". */
export function signed(value: number): string {
  return value > 0 ? `+${figure(value)}` : figure(value || 0);
}
