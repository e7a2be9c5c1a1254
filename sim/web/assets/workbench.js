// The cookie is set by now, so the token need not stay in sight or in the history.
history.replaceState(null, "", "/");

// The page's connection drops any message of 1 MB or more. Gives the text, or else the line that goes past that.
const textOrLine = text => {
  const encoder = new TextEncoder();
  let size = 0;
  return text.split("\n").findIndex(line => (size += encoder.encode(JSON.stringify(line)).length) > 990_000) + 1 || text;
};

addEventListener("keydown", event => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey)) return;
  const typing = document.activeElement;
  const history = typing.matches("input, textarea") ? {} : { z: event.shiftKey ? ".redo" : ".undo", y: ".redo" };
  const button = { s: ".save", ...history }[key];
  if (!button) return;
  event.preventDefault();
  typing.blur(); // a field sends its last keys as it loses the focus
  setTimeout(() => {
    document.querySelector(button)?.click();
    typing.focus();
  });
});

// In a picker, Enter takes what was typed: the option of that name, or else the first that is left.
addEventListener("keydown", event => {
  const { target } = event;
  if (event.key !== "Enter" || !target.matches(".q-select input") || !target.value) return;
  if (document.querySelector(".q-menu .q-manual-focusable--focused")) return;
  const typed = target.value.toLowerCase(), name = option => option.textContent.toLowerCase();
  const options = [...document.querySelectorAll(".q-menu [role=option]")].filter(each => name(each).includes(typed));
  const option = options.find(each => name(each).split(" · ")[0] === typed) ?? (!target.closest(".free") && options[0]);
  if (!option) return;
  event.stopPropagation();
  option.click();
}, true);

// A picker that takes any text would drop it if left by a click, and not by a key or a choice.
let leftInPicker = "";
addEventListener("input", ({ target }) => (leftInPicker = target.closest(".free") ? target.value : ""), true);
addEventListener("keyup", ({ key }) => ["Enter", "Escape"].includes(key) && (leftInPicker = ""), true);
addEventListener("keydown", ({ key }) => key === "Tab" && (leftInPicker = ""), true);
const leftTyped = ({ target, relatedTarget }, emit) => {
  if (leftInPicker && leftInPicker === target.value && !relatedTarget?.closest(".q-menu")) emit(leftInPicker);
  leftInPicker = "";
};

// When a screen is drawn anew, or the page is reloaded, a keyboard user stays on the control that they were using.
(() => {
  const nameOf = control => control.getAttribute("aria-label") ?? control.textContent;
  const twins = (tag, name) => [...document.querySelectorAll(tag)].filter(each => nameOf(each) === name);
  let focused = null, last = JSON.parse(sessionStorage.getItem("focus"));
  addEventListener("focusin", ({ target }) => {
    if (target.closest(".q-dialog, .q-menu")) return;
    const tag = target.tagName, name = nameOf(target);
    [focused, last] = [target, { tag, name, place: twins(tag, name).indexOf(target) }];
    sessionStorage.setItem("focus", JSON.stringify(last));
  });
  new MutationObserver(() => {
    if (!last || focused?.isConnected || document.activeElement !== document.body) return;
    twins(last.tag, last.name)[last.place]?.focus({ preventScroll: true });
  }).observe(document.documentElement, { childList: true, subtree: true });
})();
