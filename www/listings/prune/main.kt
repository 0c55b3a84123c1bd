var r = 0L
var c = 0L
var count = 0L
var answer = -1L

fun z(n: Int, top: Long, left: Long) { // @call
    val size = 1L shl n
    if (answer >= 0) { // @done
        return // @done
    }
    if (top == r && left == c) { // @found
        answer = count // @found
    } else if (top <= r && r < top + size && left <= c && c < left + size) { // @half
        val half = size / 2 // @half
        z(n - 1, top, left) // @go0
        z(n - 1, top, left + half) // @go1
        z(n - 1, top + half, left) // @go2
        z(n - 1, top + half, left + half) // @go3
    } else { // @count
        count += size * size // @count
    }
}

fun main() {
    val input = readln().trim().split(" ")
    val n = input[0].toInt()
    r = input[1].toLong()
    c = input[2].toLong()
    z(n, 0, 0) // @start
    println(answer)
}
