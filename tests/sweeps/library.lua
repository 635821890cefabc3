-- Every function of the library, with arguments of every kind.

local ARGUMENTS = words([[
    nil true false 0 1 2 3 -1 -2 2.5 -0.5 10 65 1e10 -1e10 1/0 '' 'a' 'b,a' '2' '0x10' '%g+' '#' 't'
    {} {3,1,2} {'a','b'} {x=1} type function(...)return(...)end coroutine.create(function()end) newproxy()
]])

--- These end the program, touch the system, or give what differs from run to run.
local LEFT_OUT = [[
    print dofile loadfile require module collectgarbage gcinfo setfenv string.dump math.random
    os.exit os.execute os.remove os.rename os.tmpname os.clock os.time os.date os.setlocale
    debug.debug debug.sethook debug.setlocal debug.getlocal debug.setmetatable debug.setfenv
    debug.upvalueid debug.traceback debug.getinfo package.loadlib coroutine.yield
]]

--- LuaJIT writes these in Lua, and so words some of their errors in another way.
local WRITTEN_IN_LUA =
    "math.deg math.rad string.len table.foreach table.foreachi table.getn table.move table.remove"

local function set_of(text)
    local set = {}
    for _, name in ipairs(words(text)) do
        set[name] = true
    end
    return set
end

local is_left_out, is_written_in_lua = set_of(LEFT_OUT), set_of(jit and WRITTEN_IN_LUA or "")

local function is_built_in(value)
    return not debug.getinfo(value, "S").source:find("^@")
end

-- Lua 5.1 may print a NaN with a sign.
ARGUMENTS[#ARGUMENTS + 1] = jit and "0/0" or nil

local functions = {}
for _, library in ipairs(words("_G string table math os coroutine debug package bit")) do
    for name, value in pairs(_G[library] or {}) do
        name = (library .. "." .. name):gsub("^_G%.", "")
        if type(value) == "function" and is_built_in(value) and not is_left_out[name] then
            functions[#functions + 1] = name
        end
    end
end
table.sort(functions)

--- Whether a call would take minutes or gigabytes, on any Lua.
local function is_vast(name, arguments)
    local counts = name == "string.rep" or name == "table.insert" or name == "table.move"
    return counts and arguments:find("[e/]1?0")
end

--- The last bits of these depend on the C library.
function rounded(...)
    local first = ...
    return type(first) == "number" and ("%.12g"):format(first) or first, select(2, ...)
end

for _, name in ipairs(functions) do
    local is_kept = jit and (name == "math.mod" or name == "string.gfind")
    for round = 0, is_kept and -1 or ROUNDS / 10 do
        local arguments = round == 0 and "" or several(ARGUMENTS, roll(5), ", ")
        if not is_vast(name, arguments) then
            local wrapper = name:find("^math") and "rounded" or "shown"
            local call = ("local result = {%s(%s(%s))} return unpack(result)"):format(
                wrapper,
                name,
                arguments
            )
            local fails = is_written_in_lua[name] and not pcall(loadstring(call))
            case(fails and ("return '%s fails'"):format(name) or call)
        end
    end
end
