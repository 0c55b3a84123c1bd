const input = require("fs").readFileSync("/dev/stdin").toString().trim().split(" ");
const [N, r, c] = input.map(Number);
let res = 0;

const divide = (row, col, size) => {
  if (row === r && col === c) {
    console.log(res);
    return;
  }
  if (r >= row && r < row + size && c >= col && c < col + size) {
    size = parseInt(size / 2);
    divide(row, col, size);
    divide(row, col + size, size);
    divide(row + size, col, size);
    divide(row + size, col + size, size);
  } else {
    res += size * size;
  }
};

divide(0, 0, Math.pow(2, N));
