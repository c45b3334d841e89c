// Holds the styles to the browsers in package.json.

import { styleFunctions, styleProperties } from "./.ci/too-new.js";

/** Features that some of those browsers lack, and that only polish what works without them. */
const HARMLESS_IF_MISSING = [
  "css-focus-visible", // The browser's own focus ring shows.
  "css-paged-media", // The browser's own margins are printed.
  "css-resize",
  "css-touch-action", // iOS 13 and later have it, and Safari on a Mac has no touch screen.
  "extended-system-fonts", // The next font in the list is used.
];
const HARMLESS_PROPERTIES = ["accent-color", "resize", "text-wrap"];
/** A page in Arabic is mirrored, so a side is named by where a line starts or ends. */
const ONE_SIDED = /^(margin|padding|border)-(left|right)/;

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: HARMLESS_IF_MISSING }],
    "property-disallowed-list": [ONE_SIDED, ...styleProperties().filter((name) => !HARMLESS_PROPERTIES.includes(name))],
    "declaration-property-value-disallowed-list": { "text-align": ["left", "right"] },
    "function-disallowed-list": styleFunctions(),
  },
};
