// What all our scripts share.
const $ = (selector) => document.querySelector(selector);

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

// “so-drawn” follows every change to the page.
new MutationObserver(() => document.dispatchEvent(new Event("so-drawn"))).observe(document.body, {
  childList: true,
  subtree: true,
});
