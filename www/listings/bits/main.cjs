function z(n, r, c) { // @call
    let index = 0;
    for (let k = n - 1; k >= 0; k--) { // @loop
        const rowBit = (r >> k) & 1; // @row @read (r >> k) & 1
        const columnBit = (c >> k) & 1; // @column @read (c >> k) & 1
        const digit = 2 * rowBit + columnBit; // @digit
        // Not <<, which would wrap at 32 bits.
        index += digit * 4 ** k; // @count
    }
    return index; // @found
}

const input = require("node:fs").readFileSync(0, "utf8");
const [n, r, c] = input.trim().split(" ").map(Number);
console.log(z(n, r, c));
