var r = 0L
var c = 0L
var count = 0L
var answer = -1L

fun z(n: Int, top: Long, left: Long) { // @call
    if (answer >= 0) return // @done return
    val size = 1L shl n
    val inRows = top <= r && r < top + size
    val inColumns = left <= c && c < left + size
    if (top == r && left == c) {
        answer = count // @found
    } else if (inRows && inColumns) { // @enter inRows && inColumns
        val half = size / 2
        z(n - 1, top, left)
        z(n - 1, top, left + half)
        z(n - 1, top + half, left)
        z(n - 1, top + half, left + half)
    } else {
        count += size * size // @skip
    }
}

fun main() {
    val input = readln().trim().split(" ")
    val n = input[0].toInt()
    r = input[1].toLong()
    c = input[2].toLong()
    z(n, 0, 0)
    println(answer)
}
