function z(n, r, c, base) { // @call
  if (n === 0) { // @found
    return base; // @found
  }
  const half = 2 ** (n - 1); // @half
  const area = half * half; // @area
  if (r < half && c < half) { // @go0
    return z(n - 1, r, c, base); // @go0
  } else if (r < half) { // @go1
    return z(n - 1, r, c - half, base + area); // @go1
  } else if (c < half) { // @go2
    return z(n - 1, r - half, c, base + 2 * area); // @go2
  } else { // @go3
    return z(n - 1, r - half, c - half, base + 3 * area); // @go3
  }
}

const input = require("node:fs").readFileSync(0, "utf8");
const [n, r, c] = input.trim().split(" ").map(Number);
console.log(z(n, r, c, 0)); // @start
