fun z(n: Int, r: Long, c: Long): Long { // @call
    if (n == 1) { // @found
        return 2 * r + c // @found
    }
    val half = 1L shl (n - 1) // @half
    val area = half * half // @area
    if (r < half && c < half) { // @go0
        return z(n - 1, r, c) // @go0
    } else if (r < half) { // @go1
        return area + z(n - 1, r, c - half) // @go1
    } else if (c < half) { // @go2
        return 2 * area + z(n - 1, r - half, c) // @go2
    } else { // @go3
        return 3 * area + z(n - 1, r - half, c - half) // @go3
    }
}

fun main() {
    val input = readln().trim().split(" ")
    val n = input[0].toInt()
    val r = input[1].toLong()
    val c = input[2].toLong()
    println(z(n, r, c)) // @start
}
