let count = 0;
let answer = -1;

function z(n, top, left) { // @call
  const size = 2 ** n;
  if (answer >= 0) { // @done
    return; // @done
  }
  if (top === r && left === c) { // @found
    answer = count; // @found
  } else if (top <= r && r < top + size && left <= c && c < left + size) { // @half
    const half = size / 2; // @half
    z(n - 1, top, left); // @go0
    z(n - 1, top, left + half); // @go1
    z(n - 1, top + half, left); // @go2
    z(n - 1, top + half, left + half); // @go3
  } else { // @count
    count += size * size; // @count
  }
}

const input = require("node:fs").readFileSync(0, "utf8");
const [n, r, c] = input.trim().split(" ").map(Number);
z(n, 0, 0); // @start
console.log(answer);
