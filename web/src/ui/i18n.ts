/** The Fluent messages, worded as `core/words.py` words them. */

import { FluentBundle, type FluentFunction, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { type ComponentChildren, isValidElement } from "preact";
import { markTags, slotMark, toElements, withoutMarks } from "./markup";
import { remembered } from "./storage";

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
const FALLBACK = "en";
const chosen = remembered<string | null>("language", null);
const bundles = new Map<string, FluentBundle>();
const topics = new Set([APP]);
const assumed = new Map<string, Facts>();

const files = Object.entries(
  import.meta.glob<string>("../../../src/tablee/locales/*/*.ftl", {
    query: "?raw",
    import: "default",
  }),
).map(([path, read]) => {
  const [, tongue = "", name = ""] = /locales\/([\w-]+)\/(\w+)/.exec(path) ?? [];
  return { tongue, topic: name === "core" || name === "server" ? APP : name, read };
});

/** One for each folder of messages. */
export const LANGUAGES = [...new Set(files.map(({ tongue }) => tongue))];

/** Whatever reads a message while it renders follows this. */
export const language = signal(
  [chosen.value, ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])].find(
    (wanted) => wanted && LANGUAGES.includes(wanted),
  ) ?? FALLBACK,
);

export async function setLanguage(next: string): Promise<void> {
  await Promise.all([...topics].map((topic) => loadWords(topic, next)));
  chosen.value = next;
  language.value = next;
}

/** Fetches a game's messages, or the application's own. */
export async function loadWords(topic = APP, tongue = language.peek()): Promise<void> {
  topics.add(topic);
  await Promise.all([...new Set([tongue, FALLBACK])].map((each) => loadBundle(topic, each)));
}

async function loadBundle(topic: string, tongue: string): Promise<void> {
  const name = `${tongue}/${topic}`;
  if (bundles.has(name)) return;
  const own = files.filter((file) => file.tongue === tongue && file.topic === topic);
  const texts = await Promise.all(own.map(({ read }) => read()));
  const WORD: FluentFunction = ([kind, id], { form }) => {
    const attribute = String(form?.valueOf() ?? "");
    const text = String(id?.valueOf())
      .split(", ")
      .map((each) => format(topic, `${kind?.valueOf()}-${each}.${attribute.toLowerCase()}`, {}))
      .join(", ");
    return /^[A-Z]/.test(attribute) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  };
  const bundle = new FluentBundle(tongue, { useIsolating: false, functions: { WORD } });
  bundle.addResource(new FluentResource(markTags(texts.join("\n"))));
  bundles.set(name, bundle);
}

function find(topic: string, key: string) {
  const [name = "", attribute] = key.split(".");
  const sources = [language.value, FALLBACK].flatMap((each) => [
    `${each}/${topic}`,
    `${each}/${APP}`,
  ]);
  for (const source of sources) {
    const bundle = bundles.get(source);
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
  const variables = Object.entries({ ...assumed.get(topic), ...facts }).map(([name, fact]) => [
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

/** Gives a game's messages the facts that events stored by an earlier release lack. */
export function assumeFacts(topic: string, facts: Facts): void {
  assumed.set(topic, facts);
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
