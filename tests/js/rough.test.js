import assert from "node:assert/strict";
import { open, pageTest } from "./support/browser.js";
import { oracle, seeded } from "./support/oracle.js";

/** Runs in the page: a burst of random handling, with flights under way. Returns what was on show after each act. */
async function handleRoughly(rolls) {
  const roll = (limit) => Math.floor((rolls.pop() / 2 ** 20) * limit);
  const pick = (items) => items[roll(items.length)];
  const figure = document.querySelector("z-descent");
  const root = figure.shadowRoot;
  const canvas = root.querySelector("canvas");
  const number = () => pick([roll(4), roll(8), roll(27), roll(2 ** 26), -1, 1.5, "", "x", "1,000"]);
  const values = {
    n: number,
    r: number,
    c: number,
    step: number,
    beat: number,
    labels: () => pick(["area", "numbers"]),
    from: number,
    to: number,
    method: () => pick(["descend", "recurse", "prune", "brute", "bits", "nope"]),
    hide: () => pick(["", "answer", "numbers curve", "strip,shift", "target", "nope"]),
    panels: () => pick(["", "calls bits tree code", "tree"]),
    mode: () => pick(["watch", "watch", "predict"]),
    difficulty: () => pick(["tap", "short", "numbers", "backwards"]),
    mistake: () => pick(["row-major", "clockwise"]),
    lang: () => pick(["en", "ko"]),
    theme: () => pick(["light", "dark", "auto"]),
    loop: () => "",
    view: () => `${roll(999)} ${roll(999)} ${roll(999)}`,
  };
  const somewhere = () => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { clientX: x + roll(width), clientY: y + roll(height), bubbles: true, composed: true };
  };
  const acts = [
    () => pick([...root.querySelectorAll("button:not([name=copy]),[data-step]")]).click(),
    () => root.querySelector("[name=next]").click(),
    () => canvas.dispatchEvent(new MouseEvent("click", somewhere())),
    () => canvas.dispatchEvent(new PointerEvent("pointermove", somewhere())),
    () => canvas.dispatchEvent(new WheelEvent("wheel", { ...somewhere(), ctrlKey: true, deltaY: roll(400) - 200 })),
    () => {
      const code = pick([
        "ArrowUp",
        "ArrowRight",
        "PageDown",
        "PageUp",
        "BracketRight",
        "BracketLeft",
        "End",
        "Home",
        "Space",
        "Equal",
        "Digit0",
        "Digit3",
      ]);
      canvas.dispatchEvent(
        new KeyboardEvent("keydown", { code, shiftKey: roll(4) === 0, composed: true, bubbles: true }),
      );
    },
    () =>
      Object.assign(pick([...root.querySelectorAll(".inputs input")]), { value: number() }).dispatchEvent(
        new Event("input"),
      ),
    () => {
      const name = pick(Object.keys(values));
      figure.setAttribute(name, values[name]());
    },
    () => figure.removeAttribute(pick(["mistake", "seed", "mode", ...Object.keys(values)])),
    () => figure.removeAttribute(pick(["mistake", "mode"])),
    () => roll(5) === 0 && figure.parentElement.append(figure),
  ];
  const seen = [];
  while (rolls.length > 20) {
    pick(acts)();
    if (roll(4) === 0) continue;
    await figure.ready;
    if (roll(5) === 0) await new Promise(requestAnimationFrame);
    seen.push({
      ...figure.shown,
      text: root.querySelector(".sum").textContent.match(/= ([\d,]+)$/)?.[1],
      failed: !!root.querySelector(".failed"),
    });
  }
  return seen;
}

pageTest(
  "thousands of random presses, keys, resizes and changes never break it or show a wrong answer",
  async (page) => {
    const random = seeded(1074);
    await open(page);
    let checked = 0;
    for (let burst = 0; burst < 25; burst++) {
      await page.setViewportSize({ width: 200 + random(1300), height: 300 + random(700) });
      const rolls = Array.from({ length: 900 }, () => random(2 ** 20));
      for (const { r, c, answer, text, failed } of await page.evaluate(handleRoughly, rolls)) {
        assert.deepEqual([failed, answer], [false, oracle(r, c)]);
        // A hidden answer is "?", and a walk that is under way has only a count.
        if (!text) continue;
        assert.equal(text, oracle(r, c).toLocaleString("en"));
        checked++;
      }
    }
    assert.ok(checked > 2000, `${checked}`);
  },
);
