fn z(n: u64, r: u64, c: u64) -> u64 { // @call
    if n == 1 { // @found
        return 2 * r + c; // @found
    }
    let half = 1 << (n - 1); // @half
    let area = half * half; // @area
    if r < half && c < half { // @go0
        z(n - 1, r, c) // @go0
    } else if r < half { // @go1
        area + z(n - 1, r, c - half) // @go1
    } else if c < half { // @go2
        2 * area + z(n - 1, r - half, c) // @go2
    } else { // @go3
        3 * area + z(n - 1, r - half, c - half) // @go3
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    println!("{}", z(n, r, c)); // @start
}
