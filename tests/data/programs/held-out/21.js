const [N, r, c] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);

function before(r1, r2, c1, c2) {
  if (r2 - r1 === 1) {
    return 0;
  }
  const rm = (r1 + r2) / 2;
  const cm = (c1 + c2) / 2;
  const piece = (rm - r1) * (cm - c1);
  if (r < rm) {
    if (c < cm) {
      return before(r1, rm, c1, cm);
    }
    return piece + before(r1, rm, cm, c2);
  }
  if (c < cm) {
    return 2 * piece + before(rm, r2, c1, cm);
  }
  return 3 * piece + before(rm, r2, cm, c2);
}

const size = 2 ** N;
console.log(before(0, size, 0, size));
