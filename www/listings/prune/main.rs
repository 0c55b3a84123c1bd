struct Search {
    r: u64,
    c: u64,
    count: u64,
    answer: Option<u64>,
}

fn z(n: u64, top: u64, left: u64, search: &mut Search) { // @call
    if search.answer.is_some() {
        return; // @done
    }
    let size = 1 << n;
    let in_rows = top <= search.r && search.r < top + size;
    let in_columns = left <= search.c && search.c < left + size;
    if top == search.r && left == search.c {
        search.answer = Some(search.count); // @found
    } else if in_rows && in_columns { // @enter in_rows && in_columns
        let half = size / 2;
        z(n - 1, top, left, search);
        z(n - 1, top, left + half, search);
        z(n - 1, top + half, left, search);
        z(n - 1, top + half, left + half, search);
    } else {
        search.count += size * size; // @skip
    }
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let input: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r, c) = (input[0], input[1], input[2]);
    let mut search = Search { r, c, count: 0, answer: None };
    z(n, 0, 0, &mut search);
    println!("{}", search.answer.unwrap());
}
