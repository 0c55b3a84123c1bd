let count = 0;

// Returns true once the target has been reached.
function z(n, top, left) { // @call
  if (n === 0) {
    if (top === r && left === c) { // @found
      return true; // @found
    }
    count += 1; // @count
    return false;
  }
  const half = 2 ** (n - 1); // @half
  return z(n - 1, top, left) || // @go0
    z(n - 1, top, left + half) || // @go1
    z(n - 1, top + half, left) || // @go2
    z(n - 1, top + half, left + half); // @go3
}

const input = require("node:fs").readFileSync(0, "utf8");
const [n, r, c] = input.trim().split(" ").map(Number);
z(n, 0, 0); // @start
console.log(count);
