import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { setInnerHTMLSlowly } from "../driver/node/jsdom-parse.ts";

const MARKUP = [
  `<p class="a b" data-x="1">One &amp; <b>two<p>three</b><!-- four --><table><td>five`,
  `<form><input name="a" value="1"><input type="checkbox" checked><textarea>\nText</textarea></form>`,
  `<select><option>A<optgroup><option selected>B</optgroup><option>C</select><select><option>D</select>`,
  `<input type="radio" name="r" checked><input type="radio" name="r"><div id="a" style="display: none"></div>`,
  `<svg viewBox="0 0 1 1"><use xlink:href="#a"/></svg><details open><summary>S</summary></details>`,
];

test.each(MARKUP)("the quick innerHTML builds what jsdom's own does: %s", (markup) => {
  const describe = (set: typeof setInnerHTMLSlowly) => {
    const { body } = new JSDOM().window.document;
    set(body, markup);
    return [body, ...body.querySelectorAll("*")].map((one) => [
      [one.outerHTML, one.value, one.checked, one.form?.localName, one.style.display, [...one.classList]],
      [...one.childNodes, ...one.attributes].map((node) => [String(node), node.nodeName, node.nodeValue]),
    ]);
  };
  expect(describe((element, text) => (element.innerHTML = text))).toEqual(describe(setInnerHTMLSlowly));
});
