// What all our scripts share.
const $ = (selector) => document.querySelector(selector);

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

const isPhone = () => matchMedia("(max-width: 800px)").matches;

// Until an answer has all arrived, Streamlit keeps each control that it has replaced, hidden.
const isGone = (element) => !element.isConnected || element.closest("[data-retained=true]") !== null;

// How other scripts take a turn with the server. turns/controls.js fills it in.
const inTurn = {};

// “so-drawn” follows every change to the page.
new MutationObserver(() => document.dispatchEvent(new Event("so-drawn"))).observe(document.body, {
  childList: true,
  subtree: true,
  attributeFilter: ["data-retained", "disabled"],
});
