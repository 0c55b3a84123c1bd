struct Search {
    r: u64,
    c: u64,
    count: u64,
}

fn z(n: u64, top: u64, left: u64, search: &mut Search) -> bool { // @call
    if n == 0 {
        if top == search.r && left == search.c {
            return true; // @found
        }
        search.count += 1; // @visit
        return false;
    }
    let half = 1 << (n - 1); // @enter
    z(n - 1, top, left, search)
        || z(n - 1, top, left + half, search)
        || z(n - 1, top + half, left, search)
        || z(n - 1, top + half, left + half, search)
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    let mut search = Search { r, c, count: 0 };
    z(n, 0, 0, &mut search);
    println!("{}", search.count);
}
