function f(n, x, y) {
  if (n === 1) return { "0,0": 0, "1,0": 1, "0,1": 2 }[[x, y]] ?? 3;
  const half = 2 ** (n - 1);
  const q = (x >= half) + 2 * (y >= half);
  return q * half * half + f(n - 1, x % half, y % half);
}

const [n, r, c] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
console.log(f(n, c, r));
