let count = 0;

function z(n, top, left) { // @call
    if (n === 0) {
        if (top === r && left === c) {
            return true; // @found
        }
        count += 1; // @visit
        return false;
    }
    const half = 2 ** (n - 1); // @enter
    return z(n - 1, top, left) ||
        z(n - 1, top, left + half) ||
        z(n - 1, top + half, left) ||
        z(n - 1, top + half, left + half);
}

const input = require("node:fs").readFileSync(0, "utf8");
const [n, r, c] = input.trim().split(" ").map(Number);
z(n, 0, 0);
console.log(count);
