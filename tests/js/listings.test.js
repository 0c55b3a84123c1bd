import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { cli, output } from "./support/command.js";
import { languages } from "./support/listings.js";
import { METHODS, oracle, seeded } from "./support/oracle.js";

const random = seeded(3);

function cases(method) {
  // The walk can only be asked for cells that it gets to in time.
  const reach = (n) => (method === "brute" ? 2 ** Math.min(n, 7) : 2 ** n);
  const drawn = [1, 2, 3, 8, 15, 16, 17, 26].map((n) => [n, random(reach(n)), random(reach(n))]);
  return [[1, 0, 0], [1, 0, 1], [2, 3, 1], [26, reach(26) - 1, reach(26) - 1], ...drawn];
}

/**
 * The judge starts a program some 300 times, so it gets every method where that is cheap, and one
 * on a runtime that is slow to start. check-cli.test.js gives it Python and JavaScript.
 */
const JUDGED = { cpp: METHODS, java: ["descend"] };

describe("the listings", { concurrency: 2 }, () => {
  for (const { language, build, skip } of languages) {
    test(`all five in ${language} are right up to N = 26`, { skip }, async () => {
      for (const [method, program] of Object.entries(await build())) {
        for (const [n, r, c] of cases(method)) {
          assert.equal(
            await output(program, { input: `${n} ${r} ${c}\n` }),
            `${oracle(r, c)}\n`,
            `${method} ${n} ${r} ${c}`,
          );
        }
        if (!JUDGED[language]?.includes(method)) continue;
        const { stdout } = await cli(["check", "--json", "--", ...program]);
        assert.match(
          JSON.parse(stdout).verdict,
          method === "brute" ? /accepted|slow/ : /accepted/,
          `${method}: ${stdout}`,
        );
      }
    });
  }
});
