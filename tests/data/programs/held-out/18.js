const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const [n, r, c] = require("fs").readFileSync(path).toString().split(" ").map(Number);

function solve(n, r, c) {
  let sum = 0;
  for (let half = 2 ** n / 2; half >= 1; half /= 2) {
    const down = r >= half ? 1 : 0;
    const right = c >= half ? 1 : 0;
    sum += (down * 2 + right) * half ** 2;
    r -= down * half;
    c -= right * half;
  }
  return sum;
}

console.log(solve(n, r, c));
