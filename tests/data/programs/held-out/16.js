let [N, r, c] = require("fs").readFileSync("/dev/stdin", "utf-8").trim().split(" ").map(Number);
let result = 0;

for (let k = N; k > 0; k--) {
  const line = 2 ** (k - 1);
  const skip = 4 ** (k - 1);
  if (r >= line && c >= line) {
    result += skip * 3;
    r -= line;
    c -= line;
  } else if (r >= line) {
    result += skip * 2;
    r -= line;
  } else if (c >= line) {
    result += skip;
    c -= line;
  }
}

console.log(result);
