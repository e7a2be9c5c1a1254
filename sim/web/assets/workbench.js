// The cookie is set by now, so the token need not stay in sight or in the history.
history.replaceState(null, "", "/");

addEventListener("keydown", event => {
  if ((event.ctrlKey || event.metaKey) && event.key === "s") {
    event.preventDefault();
    const typing = document.activeElement;
    typing.blur(); // a field sends its last keys as it loses the focus
    setTimeout(() => {
      document.querySelector(".save")?.click();
      typing.focus();
    });
  }
});

// When a screen is drawn anew, a keyboard user stays on the control that they were using.
(() => {
  const nameOf = control => control.getAttribute("aria-label") ?? control.textContent;
  let focused;
  addEventListener("focusin", event => (focused = event.target));
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const name = nameOf(focused);
    const twins = [...document.querySelectorAll(focused.tagName)].filter(each => nameOf(each) === name);
    focused = null;
    if (twins.length === 1) twins[0].focus({ preventScroll: true });
  }).observe(document.documentElement, { childList: true, subtree: true });
})();
