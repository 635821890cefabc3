-- Strings, numerals, names and statements, well and badly formed.

local IN_STRINGS =
    words([[\ \ \ \ \x \u{ \u \z } a n q x 0 4 9 25 256 41 4e2d d800 10ffff 110000 F " ' 中]])
IN_STRINGS[#IN_STRINGS + 1] = " "
IN_STRINGS[#IN_STRINGS + 1] = "\n"

local IN_NUMERALS = words("0 0 1 1 9 10 0x 0X 0b . . e E p P + - f a _ 308 1074 2000000 中")
local IN_NUMBERS = words("0 1 1 9 0x 0b . e p + - f inf nan inity ( ) L 2000000 \\0 \\t \\32")

local TOKENS = words([==[
    a a b 分数 é goto goto ::a:: ::b:: :: break return local do do end end while for repeat until if then
    else function = = , ; ( ) { } . : ... 1 'x' + == not # ， @ [[ [=[ --
]==])
TOKENS[#TOKENS + 1] = "\n"

local STATEMENTS = {
    "goto a",
    "goto b",
    "::a::",
    "::b::",
    "local x",
    "local y = 1",
    "do",
    "do",
    "end",
    "end",
    "break",
    "while x do",
    "repeat",
    "until x",
    "local function f()",
    "return",
    ";",
    "\n",
    "x = 1",
}

local function compiles(source, name)
    local chunk, problem = loadstring(source, name)
    print(plain(source) .. " => " .. (chunk and "compiles" or plain(problem)))
end

for _ = 1, ROUNDS do
    case('return "' .. several(IN_STRINGS, 5) .. '"')
    case("return " .. roll(2) - 1 .. several(IN_NUMERALS, 4):sub(roll(2)))
    case(
        ("return tonumber('%s'%s)"):format(
            several(IN_NUMBERS, 4),
            pick({ "", "", ", 2", ", 16", ", 36" })
        )
    )
    compiles(several(TOKENS, 6, " "), "=case")
    compiles(several(STATEMENTS, 7, " "), "=case")
    local name = pick({ "", "=", "@" })
        .. ("n"):rep(35 + roll(50))
        .. pick({ "", "", "\tx", "\nx" })
    compiles(pick({ "?", "\239\187\191?", "#!lua\n?" }), name)
    print(shown(pcall(loadstring("error('x')", name))))
end
