-- What errors say, and what the stack looks like, by each way of getting there.

local VALUES =
    words("x up t.k t[1] t[x] t.t.k missing (x) (x(or)up) (t(and)t.k) f() t 'a' 1 nil true")
local FAULTS = {
    "$.k",
    "$()",
    "$:m()",
    "$ + $",
    "-$",
    "#$",
    "$ .. $",
    "$ < $",
    "$ <= $",
    "error('e')",
    "error('e', 2)",
    "error('e', 3)",
    "error(7)",
    "error()",
    "assert($)",
    "assert($, $)",
    "('a'):rep($)",
    "math.floor($)",
    "setmetatable($, $)",
    "where()",
    "coroutine.yield(1)",
    "coroutine.resume(coroutine.running())",
}
local USES = { "return $", "local r = $ return r", "local r = {\n$\n} return r[1]" }
local CALLERS = {
    "local r = g() return r",
    "return g()",
    "t.g = g local r = t:g() return r",
    "t.g = g return t.g()",
    "t[2] = g local r = t[2]() return r",
    "local r = setmetatable({}, {__index = g}).k return r",
    "local r = setmetatable({}, {__add = g}) + 1 return r",
    "local r = setmetatable({}, {__call = g})() return r",
    "for r in g do return r end",
    "local r, e = pcall(g) return r, e",
    "local r, e = xpcall(g, function(e) return e end, 1) return r, e",
    "local r = coroutine.wrap(g)() return r",
    "local r = ('a'):gsub('a', g) return r",
    "table.sort({1, 2}, g)",
}

--- The calls in progress that are in Lua, as `debug.getinfo` and `debug.traceback` give them.
function where()
    local levels = {}
    for level = 1, 9 do
        local info = debug.getinfo(level, "nSlu")
        if info and info.source == "=case" then
            levels[#levels + 1] = shown(info.name, info.namewhat, info.currentline, info.nparams)
        end
    end
    for line in debug.traceback():gmatch("\tcase[^\n]*") do
        levels[#levels + 1] = line
    end
    return table.concat(levels, "; ")
end

for _ = 1, ROUNDS do
    local fault = pick(FAULTS):gsub("%$", function()
        return "(" .. pick(VALUES):gsub("%((%a%a+)%)", " %1 ") .. ")"
    end)
    local use = pick(USES):gsub("%$", (fault:gsub("%%", "%%%%")))
    local source = "local up, t, f = nil, {t = {}}, function() end\nlocal function g() local x\n%s\nend\n"
        .. "local function run()\n%s\nend\nlocal r, s, u = coroutine.resume(coroutine.create(run)) return r, s, u"
    case(source:format(use, pick(CALLERS)))
end
