fn z(n: u64, r: u64, c: u64) -> u64 { // @call
    let mut index = 0;
    for k in (0..n).rev() { // @loop
        let row_bit = (r >> k) & 1; // @row @read (r >> k) & 1
        let column_bit = (c >> k) & 1; // @column @read (c >> k) & 1
        let digit = 2 * row_bit + column_bit; // @digit
        index += digit << (2 * k); // @count
    }
    index // @found
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    println!("{}", z(n, r, c));
}
