const [N, R, C] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);

function getOrder(r, c, len) {
  if (len === 2) {
    return r * 2 + c;
  }
  const next = len / 2;
  const part = Math.floor(r / next) * 2 + Math.floor(c / next);
  const inner = getOrder(r % next, c % next, next);
  return part * next * next + inner;
}

console.log(getOrder(R, C, 2 ** N));
