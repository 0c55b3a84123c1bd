function z(n, r, c) { // @call
  if (n === 1) { // @found
    return 2 * r + c; // @found
  }
  const half = 2 ** (n - 1); // @half
  const area = half * half; // @area
  if (r < half && c < half) { // @go0
    return z(n - 1, r, c); // @go0
  } else if (r < half) { // @go1
    return area + z(n - 1, r, c - half); // @go1
  } else if (c < half) { // @go2
    return 2 * area + z(n - 1, r - half, c); // @go2
  } else { // @go3
    return 3 * area + z(n - 1, r - half, c - half); // @go3
  }
}

const input = require("node:fs").readFileSync(0, "utf8");
const [n, r, c] = input.trim().split(" ").map(Number);
console.log(z(n, r, c)); // @start
