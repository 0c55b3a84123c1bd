fn z(n: u64, r: u64, c: u64, base: u64) -> u64 { // @call
    if n == 0 { // @found
        return base; // @found
    }
    let half = 1 << (n - 1); // @half
    let area = half * half; // @area
    if r < half && c < half { // @go0
        z(n - 1, r, c, base) // @go0
    } else if r < half { // @go1
        z(n - 1, r, c - half, base + area) // @go1
    } else if c < half { // @go2
        z(n - 1, r - half, c, base + 2 * area) // @go2
    } else { // @go3
        z(n - 1, r - half, c - half, base + 3 * area) // @go3
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    println!("{}", z(n, r, c, 0)); // @start
}
