fun z(n: Int, r: Long, c: Long): Long { // @call
    var index = 0L
    for (k in n - 1 downTo 0) { // @loop
        val rowBit = (r shr k) and 1 // @row @read (r shr k) and 1
        val columnBit = (c shr k) and 1 // @column @read (c shr k) and 1
        val digit = 2 * rowBit + columnBit // @digit
        index += digit shl (2 * k) // @count
    }
    return index // @found
}

fun main() {
    val input = readln().trim().split(" ")
    val n = input[0].toInt()
    val r = input[1].toLong()
    val c = input[2].toLong()
    println(z(n, r, c))
}
