const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function solution(N, r, c) {
  let count = 0;
  function search(n, x, y) {
    if (n === 0) {
      return;
    }
    const mid = 1 << (n - 1);
    const block = mid * mid;
    if (x < mid && y < mid) {
      search(n - 1, x, y);
    } else if (x < mid) {
      count += block;
      search(n - 1, x, y - mid);
    } else if (y < mid) {
      count += block * 2;
      search(n - 1, x - mid, y);
    } else {
      count += block * 3;
      search(n - 1, x - mid, y - mid);
    }
  }
  search(N, r, c);
  return count;
}

rl.on("line", (line) => {
  const [N, r, c] = line.split(" ").map(Number);
  console.log(solution(N, r, c));
  rl.close();
});
