/* Changes the page to match new markup. */
import { Idiomorph } from "idiomorph";

const parser = document.createElement("template");
const FIELD = "[data-field]";
const SLOW = 20; // milliseconds from a tap to its markup

const holdsField = (node) => Boolean(node.matches?.(FIELD) || node.querySelector?.(FIELD));
// What a field holds is not in its markup, so an equal one may still differ.
const beforeNodeMorphed = (old, fresh) => !old.isEqualNode(fresh) || holdsField(old);

function copyAttributes(old, fresh) {
  const names = fresh.getAttributeNames();
  for (const name of old.getAttributeNames()) if (!names.includes(name)) old.removeAttribute(name);
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function change([element, markup], typing = false) {
  parser.innerHTML = markup;
  if (markup.startsWith("<!--shell-->")) copyAttributes(element, parser.content.firstElementChild);
  else {
    const options = { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed }, ignoreActiveValue: typing };
    Idiomorph.morph(element, parser.content, options);
  }
}

const waiting = [];
const catchUp = () => waiting.splice(0).forEach((each) => change(each));

function afterPaint(work) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (port1.close(), work());
  requestAnimationFrame(() => port2.postMessage(0));
}

/* On a slow device, what answers a tap is painted a frame before the panels round it. */
function mayWait([element, markup], tap) {
  if (!element.hasAttribute("data-aside") || element.contains(tap.target)) return false;
  return !/ data-(forward|reveal)/.test(markup) && !element.querySelector("[data-forward]");
}

/* `inside` holds an element's id, then its new inside, and so on. With `typing`, the focused
 * field has the last word on its own value. */
carnival.patch = (typing, ...inside) => {
  catchUp();
  const tap = window.event;
  const slow = tap?.type === "click" && tap.detail && performance.now() - tap.timeStamp > SLOW;
  const [first, last] = [[], []];
  for (let at = 0; at < inside.length; at += 2) {
    const each = [document.getElementById(inside[at]), inside[at + 1]];
    if (slow && mayWait(each, tap)) waiting.push(each);
    // Taking the focus from a control lays the page out, which should happen only once.
    else (each[0].contains(document.activeElement) ? last : first).push(each);
  }
  for (const each of [...first, ...last]) change(each, typing);
  if (waiting.length) afterPaint(catchUp);
};
