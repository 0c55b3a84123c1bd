fn z(n: u64, r: u64, c: u64) -> u64 { // @call
    if n == 1 {
        return 2 * r + c; // @found
    }
    let half = 1 << (n - 1); // @half
    let area = half * half; // @area
    if r < half && c < half { // @which0 r < half && c < half
        z(n - 1, r, c) // @count0 @shrink0 n - 1, r, c @return0
    } else if r < half { // @which1 r < half
        area + z(n - 1, r, c - half) // @count1 area @shrink1 n - 1, r, c - half @return1
    } else if c < half { // @which2 c < half
        2 * area + z(n - 1, r - half, c) // @count2 2 * area @shrink2 n - 1, r - half, c @return2
    } else { // @which3 else
        3 * area + z(n - 1, r - half, c - half) // @count3 3 * area @shrink3 n - 1, r - half, c - half @return3
    }
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    println!("{}", z(n, r, c));
}
