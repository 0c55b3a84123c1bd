function f(n, x, y) {
  if (n === 1) return { "0,0": 0, "1,0": 1, "0,1": 2 }[[x, y]] ?? 3;
  const m = Math.floor(n / 2);
  if (x === m && y === m) return f(n - 1, x - m, y - m);
  return 3 * 2 ** n + f(n - 1, x, y - m);
}

const [n, r, c] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
console.log(f(n, r, c));
