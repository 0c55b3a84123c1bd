const input = require("fs").readFileSync("/dev/stdin").toString().trim();
const [N, row, col] = input.split(" ").map(Number);

function getArea(y, x, half) {
  if (y < half && x < half)
    return 0;
  if (y < half)
    return 1;
  if (x < half)
    return 2;
  return 3;
}

function go(y, x, size, total) {
  if (size === 1) {
    return total;
  }
  const half = size / 2;
  const area = getArea(y, x, half);
  return go(y % half, x % half, half, total + area * half * half);
}

console.log(go(row, col, Math.pow(2, N), 0));
