// What the oldest browsers in package.json lack, by MDN's data. It fills the gaps that the linters' plugins leave.

import { createRequire } from "node:module";
import browserslist from "browserslist";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { safari: "safari", ios_saf: "safari_ios", chrome: "chrome", firefox: "firefox" };
/** A linter knows no types, so only these objects' members are looked for by name alone. */
const PAGE_OBJECTS = ["Document", "Element", "HTMLElement", "HTMLFormElement", "SubmitEvent"];

const BROWSERS = browserslist().map((entry) => {
  const [name, version] = entry.split(" ");
  return { name: MDN_NAMES[name], version: parseFloat(version) };
});

function isTooNew(feature) {
  return BROWSERS.some(({ name, version }) => {
    const ways = [feature.__compat?.support[name] ?? []].flat().filter((way) => !way.flags);
    return !ways.some(({ version_added: since }) => since && parseFloat(since.replace("≤", "")) <= version);
  });
}

/** The names of a group's features that are too new. Those that only describe a behaviour have an underscore. */
function tooNewIn(group, pattern = /^[a-z][a-z-]*$/i) {
  return Object.keys(group).filter((name) => pattern.test(name) && isTooNew(group[name]));
}

/** As ESLint's `no-restricted-properties` takes them. */
export function scriptMembers() {
  // A dialog's other members, such as `close`, share their names with old ones.
  const onPageObjects = new Set(["showModal", ...PAGE_OBJECTS.flatMap((object) => tooNewIn(data.api[object]))]);
  const statics = Object.entries(data.api).flatMap(([object, members]) =>
    tooNewIn(members, /_static$/).map((name) => ({ object, property: name.replace("_static", "") })),
  );
  return [...[...onPageObjects].map((property) => ({ property })), ...statics];
}

export const styleProperties = () => tooNewIn(data.css.properties);
export const styleFunctions = () => [...tooNewIn(data.css.types), ...tooNewIn(data.css.types.color)];
