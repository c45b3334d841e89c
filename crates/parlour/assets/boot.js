// Loads the page's modules, in a browser that can run them. Any other keeps the plain forms.
//
// Every browser parses this file, so it is written in ES5.

/* eslint-disable no-var */
(function () {
  var script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  // Safari 15 is the first to have both, and each other browser had them before version 90.
  var isCapable = "replaceChildren" in Element.prototype && CSS.supports("aspect-ratio", "1");
  if (!script || !isCapable) return;
  var folder = script.src;
  var names = (script.getAttribute("data-modules") || "").split(" ");

  /** @param {string} name */
  function load(name) {
    var module = document.createElement("script");
    module.type = "module";
    // In order, so that a game's script does not invite typing before the page's own can take it.
    module.async = false;
    module.src = new URL(name, folder).href;
    module.onerror = function () {
      document.documentElement.classList.remove("scripted");
    };
    document.head.appendChild(module);
  }

  /** The second half of a double tap on the page before would land on whatever this one has in that place. */
  function shieldLastTap() {
    var tap = (sessionStorage.getItem("parlour-tap") || "").split(" ").map(Number);
    sessionStorage.removeItem("parlour-tap");
    var msLeft = tap[2] - Date.now();
    if (!(msLeft > 0)) return;
    var shield = document.createElement("div");
    shield.className = "shield from-last-page";
    shield.style.left = tap[0] + "px";
    shield.style.top = tap[1] + "px";
    document.documentElement.appendChild(shield);
    setTimeout(function () {
      shield.remove();
    }, msLeft);
  }

  try {
    shieldLastTap();
    // eslint-disable-next-line no-unused-vars -- ES5 needs the name.
  } catch (error) {
    // A browser that allows no storage has no tap to remember.
  }

  // Before the page is drawn, so that what needs no script does not flash past.
  document.documentElement.classList.add("scripted");
  document.addEventListener("DOMContentLoaded", function () {
    names.forEach(load);
  });
})();
