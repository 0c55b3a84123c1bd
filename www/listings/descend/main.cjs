function z(n, r, c, base) { // @call
    if (n === 0) return base; // @found return base
    const half = 2 ** (n - 1); // @half
    const area = half * half; // @area
    if (r < half && c < half) // @which0 r < half && c < half
        return z(n - 1, r, c, base); // @shrink0 n - 1, r, c @count0 base
    else if (r < half) // @which1 r < half
        return z(n - 1, r, c - half, base + area); // @shrink1 n - 1, r, c - half @count1 base + area
    else if (c < half) // @which2 c < half
        return z(n - 1, r - half, c, base + 2 * area); // @shrink2 n - 1, r - half, c @count2 base + 2 * area
    else // @which3 else
        return z(n - 1, r - half, c - half, base + 3 * area); // @shrink3 n - 1, r - half, c - half @count3 base + 3 * area
}

const input = require("node:fs").readFileSync(0, "utf8");
const [n, r, c] = input.trim().split(" ").map(Number);
console.log(z(n, r, c, 0));
