const fs = require("fs");
let [n, y, x] = fs.readFileSync(0, "utf8").trim().split(" ").map((v) => +v);

let size = 2 ** n;
let answer = 0;
while (size > 1) {
  const half = size / 2;
  let index = 0;
  if (x >= half) {
    index += 1;
    x -= half;
  }
  if (y >= half) {
    index += 2;
    y -= half;
  }
  answer += index * half * half;
  size = half;
}
console.log(answer);
