// What all our scripts share.
const $ = (selector) => document.querySelector(selector);

// “so-drawn” follows every change to the page.
new MutationObserver(() => document.dispatchEvent(new Event("so-drawn"))).observe(document.body, {
  childList: true,
  subtree: true,
});
