const fs = require("fs");
const input = fs.readFileSync("/dev/stdin").toString().trim().split(" ");
const N = Number(input[0]);
const r = Number(input[1]);
const c = Number(input[2]);

let count = 0;
let answer = 0;

function recursion(x, y, size) {
  if (c < x || c >= x + size || r < y || r >= y + size) {
    count += size ** 2;
    return;
  }
  if (size === 1) {
    answer = count;
    return;
  }
  const half = size / 2;
  recursion(x, y, half);
  recursion(x + half, y, half);
  recursion(x, y + half, half);
  recursion(x + half, y + half, half);
}

recursion(0, 0, 2 ** N);
console.log(answer);
