const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
let input = [];

rl.on("line", function (line) {
  input = line.split(" ").map((el) => parseInt(el));
}).on("close", function () {
  const [N, R, C] = input;
  function find(startRow, startCol, length, first) {
    if (length === 1) {
      console.log(first);
      process.exit();
    }
    const half = length / 2;
    const midRow = startRow + half;
    const midCol = startCol + half;
    const quarter = (length * length) / 4;
    if (R < midRow && C < midCol) {
      find(startRow, startCol, half, first);
    } else if (R < midRow && C >= midCol) {
      find(startRow, midCol, half, first + quarter);
    } else if (R >= midRow && C < midCol) {
      find(midRow, startCol, half, first + quarter * 2);
    } else {
      find(midRow, midCol, half, first + quarter * 3);
    }
  }
  find(0, 0, 2 ** N, 0);
});
