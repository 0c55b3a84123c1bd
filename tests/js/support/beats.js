// The beats that a run calls for, made from what its probes saw and from nothing else.

const grouped = (number) => number.toLocaleString("en");
const all = (call, kind) => call.filter((seen) => seen.kind === kind);
const last = (call, kind) => all(call, kind).at(-1);
const written = (numbers) => `z(${numbers.map(({ value }) => value).join(", ")})`;
const signature = (call) => written(all(call, "parameter"));

/** `places` are to be marked. `scope` is what the run has seen that may be noted beside other lines. */
function beat(scope, places, value) {
  const notes = { 0: signature(scope) };
  for (const seen of all(scope, "assignment")) notes[seen.line] = grouped(seen.value);
  for (const seen of all(scope, "loop")) notes[seen.line] = `k = ${seen.value}`;
  return { places, value, notes };
}

const start = (call) => beat(all(call, "parameter"), [{ line: 0, text: "z(" }], signature(call));
const valued = (scope, seen) => beat(scope, [seen], grouped(seen.value));
const exactly = ({ line, text }) => ({ line, text, isExact: true });

function which(call) {
  const held = all(call, "condition").find(({ value }) => value);
  // Where none holds, the branch taken is the one that comes next.
  const [before, failed] = all(call, "condition").slice(-2);
  return beat(call, [exactly(held ?? { line: 2 * failed.line - before.line, text: "else" })]);
}

/** In the order written, since C++ may evaluate them in another. */
const argumentsOf = (call) => all(call, "argument").sort((a, b) => a.id - b.id);

function shrink(call, next) {
  const passed = argumentsOf(call).slice(0, 3);
  const text = passed.map(({ text }) => text).join(", ");
  return beat(call, [exactly({ line: passed[0].line, text })], signature(next));
}

export const BEATS = {
  descend: (calls) => [
    start(calls[0]),
    ...calls.slice(0, -1).flatMap((call, i) => {
      const next = calls[i + 1];
      const third = next === calls.at(-1) ? valued(next, last(next, "result")) : shrink(call, next);
      const base = argumentsOf(call)[3];
      return [which(call), beat(call, [exactly(base)], grouped(base.value)), third];
    }),
  ],

  recurse(calls) {
    const term = (call) => grouped(last(call, "term")?.value ?? 0);
    const result = (call) => last(call, "result");
    const waiting = calls.slice(0, -1).map((call, i) => [call, calls[i + 1]]);
    return [
      start(calls[0]),
      ...waiting.flatMap(([call, next]) => [
        which(call),
        beat(call, [last(call, "term") ? exactly(last(call, "term")) : result(call)], `${term(call)} + ?`),
        shrink(call, next),
      ]),
      valued(calls.at(-1), result(calls.at(-1))),
      ...waiting
        .toReversed()
        .map(([call, next]) =>
          beat(call, [result(call)], `${term(call)} + ${grouped(result(next).value)} = ${grouped(result(call).value)}`),
        ),
    ];
  },

  bits([call]) {
    const beats = all(call, "loop").flatMap((loop) => {
      const at = call.indexOf(loop);
      const [row, column, digit, count] = call.slice(at + 1);
      const upTo = (seen) => [...all(call, "parameter"), ...call.slice(at, call.indexOf(seen) + 1)];
      return [beat(upTo(column), [row, column].map(exactly)), valued(upTo(digit), digit), valued(upTo(count), count)];
    });
    const { line, value } = last(call, "result");
    beats.at(-1).notes[line] = grouped(value);
    return [start(call), ...beats];
  },

  prune: (calls) =>
    calls.map((call, i) => {
      const isEntered = calls[i + 1]?.[0].value < call[0].value;
      if (isEntered) return i === 0 ? start(call) : beat(call, [exactly(last(call, "condition"))]);
      return call.at(-1).kind === "result" ? beat(call, [call.at(-1)]) : valued(call, call.at(-1));
    }),

  brute: (calls) =>
    calls.map((call, i) => {
      if (i === 0) return start(call);
      const assigned = last(call, "assignment");
      return assigned ? valued(call, assigned) : beat(call, [last(call, "result")]);
    }),
};
