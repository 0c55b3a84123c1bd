fun z(n: Int, r: Long, c: Long, base: Long): Long { // @call
    if (n == 0) return base // @found return base
    val half = 1L shl (n - 1) // @half
    val area = half * half // @area
    return when {
        r < half && c < half -> z(n - 1, r, c, base) // @which0 r < half && c < half @shrink0 n - 1, r, c @count0 base
        r < half -> z(n - 1, r, c - half, base + area) // @which1 r < half @shrink1 n - 1, r, c - half @count1 base + area
        c < half -> z(n - 1, r - half, c, base + 2 * area) // @which2 c < half @shrink2 n - 1, r - half, c @count2 base + 2 * area
        else -> z(n - 1, r - half, c - half, base + 3 * area) // @which3 else @shrink3 n - 1, r - half, c - half @count3 base + 3 * area
    }
}

fun main() {
    val input = readln().trim().split(" ")
    val n = input[0].toInt()
    val r = input[1].toLong()
    val c = input[2].toLong()
    println(z(n, r, c, 0))
}
