const [N, r, c] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const dx = [0, 0, 1, 1];
const dy = [0, 1, 0, 1];
let cnt = 0;

function dfs(n, x, y) {
  if (x === r && y === c) {
    console.log(cnt);
    process.exit(0);
  }
  if (x <= r && r < x + n && y <= c && c < y + n) {
    const m = n >> 1;
    for (let i = 0; i < 4; i++) {
      dfs(m, x + dx[i] * m, y + dy[i] * m);
    }
    return;
  }
  cnt += n * n;
}

dfs(1 << N, 0, 0);
