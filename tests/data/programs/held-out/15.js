const [n, r, c] = require("fs").readFileSync(0).toString().trim().split(" ").map(Number);

const z = (n, r, c) => {
  if (n === 0)
    return 0;
  const half = Math.pow(2, n - 1);
  const area = half * half;
  if (r < half && c < half)
    return z(n - 1, r, c);
  if (r < half)
    return area + z(n - 1, r, c - half);
  if (c < half)
    return area * 2 + z(n - 1, r - half, c);
  return area * 3 + z(n - 1, r - half, c - half);
};

console.log(z(n, r, c));
