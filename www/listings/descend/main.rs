fn z(n: u64, r: u64, c: u64, base: u64) -> u64 { // @call
    if n == 0 {
        return base; // @found
    }
    let half = 1 << (n - 1); // @half
    let area = half * half; // @area
    if r < half && c < half { // @which0 r < half && c < half
        z(n - 1, r, c, base) // @shrink0 n - 1, r, c @count0 base
    } else if r < half { // @which1 r < half
        z(n - 1, r, c - half, base + area) // @shrink1 n - 1, r, c - half @count1 base + area
    } else if c < half { // @which2 c < half
        z(n - 1, r - half, c, base + 2 * area) // @shrink2 n - 1, r - half, c @count2 base + 2 * area
    } else { // @which3 else
        z(n - 1, r - half, c - half, base + 3 * area) // @shrink3 n - 1, r - half, c - half @count3 base + 3 * area
    }
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    println!("{}", z(n, r, c, 0));
}
