fun z(n: Int, r: Long, c: Long): Long { // @call
    if (n == 1) return 2 * r + c // @found return 2 * r + c
    val half = 1L shl (n - 1) // @half
    val area = half * half // @area
    return when {
        r < half && c < half -> z(n - 1, r, c) // @which0 r < half && c < half @count0 z(n - 1, r, c) @shrink0 n - 1, r, c @return0 z(n - 1, r, c)
        r < half -> area + z(n - 1, r, c - half) // @which1 r < half @count1 area @shrink1 n - 1, r, c - half @return1 area + z(n - 1, r, c - half)
        c < half -> 2 * area + z(n - 1, r - half, c) // @which2 c < half @count2 2 * area @shrink2 n - 1, r - half, c @return2 2 * area + z(n - 1, r - half, c)
        else -> 3 * area + z(n - 1, r - half, c - half) // @which3 else @count3 3 * area @shrink3 n - 1, r - half, c - half @return3 3 * area + z(n - 1, r - half, c - half)
    }
}

fun main() {
    val input = readln().trim().split(" ")
    val n = input[0].toInt()
    val r = input[1].toLong()
    val c = input[2].toLong()
    println(z(n, r, c))
}
