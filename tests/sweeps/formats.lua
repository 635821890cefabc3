-- `string.format`, numbers as text, patterns and dates.

local VALUES = words([[
    0 1 -1 7 255 0.5 1.5 2.5 -2.5 0.125 0.375 25 1250 99.5 9.5 1e13+0.5 2^-21 2^53 2^63 -2^63 2^64 1e100
    2^-1074 2^-1030 1/3 1/0 -1/0 '' 'ab' '12' 'a\0b' '\r\n\t\0011\127"' '中' nil true setmetatable({},{__tostring=type})
]])
-- Lua 5.1 may print a NaN with a sign.
VALUES[#VALUES + 1] = jit and "0/0" or nil
local PATTERN_PARTS =
    words("%g %G [%g] [^%g] %a %s %z . a * + - ? ( ) () ^ $ % [ %f[%g] %b() %1 \\0")
local DATE_PARTS = words(
    "%a %A %b %c %d %D %e %H %I %j %m %M %p %S %x %y %Y %z %Z %% : 年 %-d %-m %_H %0e %^b %Ey %Od"
)

for _ = 1, ROUNDS do
    local flags = roll(2) == 1 and several(words("- + # 0 _"), 3):gsub("_", " ") or ""
    local size = pick({ "", "", "1", "8", "24", "100" })
        .. pick({ "", "", ".", ".0", ".1", ".2", ".13", ".20" })
    local letter = pick(words("d i u c o x X e E f f f F g g G a A q s s l y"))
    case(("return ('%%%s%s%s|'):format(%s), nil"):format(flags, size, letter, pick(VALUES)))

    local number = ("%d * 2^%d"):format(roll(2 ^ roll(30)), roll(70) - 45)
    case(
        ("return %s .. '', ('%%.%s'):format(%s)"):format(
            number,
            roll(18) - 1 .. pick(words("f e g")),
            number
        )
    )

    local method = pick({ "find('%s')", "match('%s')", "gsub('%s', '<%%0>')" })
    case("return ('a g(~\\0\\127) \\200'):" .. method:format(several(PATTERN_PARTS, 4)) .. ", nil")

    case(("return os.date('!%s', %d)"):format(several(DATE_PARTS, 4), roll(2e9)))
end
