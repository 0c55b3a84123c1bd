var r = 0L
var c = 0L
var count = 0L

fun z(n: Int, top: Long, left: Long): Boolean { // @call
    if (n == 0) {
        if (top == r && left == c) {
            return true // @found
        }
        count += 1 // @visit
        return false
    }
    val half = 1L shl (n - 1) // @enter
    return z(n - 1, top, left) ||
        z(n - 1, top, left + half) ||
        z(n - 1, top + half, left) ||
        z(n - 1, top + half, left + half)
}

fun main() {
    val input = readln().trim().split(" ")
    val n = input[0].toInt()
    r = input[1].toLong()
    c = input[2].toLong()
    z(n, 0, 0)
    println(count)
}
