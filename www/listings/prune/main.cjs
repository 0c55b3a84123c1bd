let count = 0;
let answer = -1;

function z(n, top, left) { // @call
    if (answer >= 0) return; // @done return
    const size = 2 ** n;
    const inRows = top <= r && r < top + size;
    const inColumns = left <= c && c < left + size;
    if (top === r && left === c) {
        answer = count; // @found
    } else if (inRows && inColumns) { // @enter inRows && inColumns
        const half = size / 2;
        z(n - 1, top, left);
        z(n - 1, top, left + half);
        z(n - 1, top + half, left);
        z(n - 1, top + half, left + half);
    } else {
        count += size * size; // @skip
    }
}

const input = require("node:fs").readFileSync(0, "utf8");
const [n, r, c] = input.trim().split(" ").map(Number);
z(n, 0, 0);
console.log(answer);
