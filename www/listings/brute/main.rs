// Returns true once the target has been reached.
fn z(n: u64, top: u64, left: u64, target: (u64, u64), count: &mut u64) -> bool { // @call
    if n == 0 {
        if (top, left) == target { // @found
            return true; // @found
        }
        *count += 1; // @count
        return false;
    }
    let half = 1 << (n - 1); // @half
    z(n - 1, top, left, target, count) // @go0
        || z(n - 1, top, left + half, target, count) // @go1
        || z(n - 1, top + half, left, target, count) // @go2
        || z(n - 1, top + half, left + half, target, count) // @go3
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    let mut count = 0;
    z(n, 0, 0, (r, c), &mut count); // @start
    println!("{count}");
}
