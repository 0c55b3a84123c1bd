struct Search {
    r: u64,
    c: u64,
    count: u64,
    answer: Option<u64>,
}

fn z(n: u64, top: u64, left: u64, search: &mut Search) { // @call
    let (r, c) = (search.r, search.c);
    let size = 1 << n;
    if search.answer.is_some() { // @done
        return; // @done
    }
    if top == r && left == c { // @found
        search.answer = Some(search.count); // @found
    } else if top <= r && r < top + size && left <= c && c < left + size { // @half
        let half = size / 2; // @half
        z(n - 1, top, left, search); // @go0
        z(n - 1, top, left + half, search); // @go1
        z(n - 1, top + half, left, search); // @go2
        z(n - 1, top + half, left + half, search); // @go3
    } else { // @count
        search.count += size * size; // @count
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    let mut search = Search { r, c, count: 0, answer: None };
    z(n, 0, 0, &mut search); // @start
    println!("{}", search.answer.unwrap());
}
