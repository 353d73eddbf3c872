// The page's language, and its messages. The server compiles them from its Fluent catalogues.

import { keep, recall } from "./preferences.js";

const RETRY_MS = 2000;

/** Each language's own name, by its tag. The default is first. */
export const languages = await fetchData("messages.json");

export const language = firstKnown([chosenLanguage() ?? [], navigator.languages].flat());

const messages = await fetchData(`messages/${language}.json`);
const plurals = new Intl.PluralRules(language);

/** The language that was set, or null to follow the browser. */
export function chosenLanguage() {
  return new URLSearchParams(location.search).get("language") ?? recall("language");
}

export function chooseLanguage(tag) {
  keep("language", tag || null);
  // The address carries it where storage is blocked.
  const search = tag && recall("language") !== tag ? `?language=${tag}` : "";
  location.replace(location.pathname + search);
}

/** A whole message of the page. */
export const say = (id, values = {}) => format(`page-${id}`, values);

/** A term that the page shares with the coach: `word("marker", "swap")`. */
export const word = (kind, value) => format(`word-${kind}`, { [kind]: value });

export const listed = (items) => new Intl.ListFormat(language).format(items.map(String));
export const capital = (text) => text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
export const percent = (share = 0) => share.toLocaleString(language, { style: "percent" });

function format(id, values) {
  if (!messages[id]) throw new Error(`${language} has no message ${id}`);
  const valueOf = (name) => {
    const value = values[name];
    if (value === undefined) throw new Error(`${id} needs $${name}`);
    return typeof value === "boolean" ? (value ? "yes" : "no") : value;
  };
  const fillIn = (part) => {
    if (typeof part === "string") return part;
    if (part.variable) return valueOf(part.variable);
    const value = valueOf(part.on);
    const keys = [String(value), typeof value === "number" && plurals.select(value), part.default];
    return part.variants[keys.find((key) => Object.hasOwn(part.variants, key))]
      .map(fillIn)
      .join("");
  };
  return messages[id].map(fillIn).join("");
}

/** `de-AT` is served by `de`, and `zh-TW` by `zh-Hant`. */
function firstKnown(wanted) {
  const tags = Object.keys(languages);
  const written = (tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return null;
    }
  };
  const served = (tag) => tags.find((known) => written(known) === written(tag));
  return wanted.map(served).find(Boolean) ?? tags[0];
}

async function fetchData(path) {
  for (;;) {
    try {
      const response = await fetch(path);
      if (response.ok) return await response.json();
    } catch {
      // Until there are words to say more, index.html says that the page is connecting.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
