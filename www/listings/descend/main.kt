fun z(n: Int, r: Long, c: Long, base: Long): Long { // @call
    if (n == 0) { // @found
        return base // @found
    }
    val half = 1L shl (n - 1) // @half
    val area = half * half // @area
    if (r < half && c < half) { // @go0
        return z(n - 1, r, c, base) // @go0
    } else if (r < half) { // @go1
        return z(n - 1, r, c - half, base + area) // @go1
    } else if (c < half) { // @go2
        return z(n - 1, r - half, c, base + 2 * area) // @go2
    } else { // @go3
        return z(n - 1, r - half, c - half, base + 3 * area) // @go3
    }
}

fun main() {
    val input = readln().trim().split(" ")
    val n = input[0].toInt()
    val r = input[1].toLong()
    val c = input[2].toLong()
    println(z(n, r, c, 0)) // @start
}
