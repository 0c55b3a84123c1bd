function f(n, x, y) {
  if (n === 1) return { "0,0": 0, "1,0": 1, "0,1": 2 }[[x, y]] ?? 3;
  const m = Math.floor(n / 2);
  const q = (x >= n) + 2 * (y >= n);
  if (q === 0) return f(n - 1, x - m, y - m);
  if (q === 1) return 2 ** n + f(n - 1, x - m, y);
  return q * 2 ** n + f(n - 1, x, y - m);
}

const [n, r, c] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
console.log(f(n, c, r));
