-- What every sweep starts with. A sweep prints a line for each case that it makes up, and must
-- print the same on Moonlens's machine as on the real one. `ROUNDS` says how far to go.

local state = 51

--- A whole number from 1 to `count`. Each Lua has its own `math.random`, so this is ours.
function roll(count)
    state = state * 16807 % 2147483647
    return state % count + 1
end

function pick(list)
    return list[roll(#list)]
end

function words(text)
    local list = {}
    for word in text:gmatch("%S+") do
        list[#list + 1] = word
    end
    return list
end

--- Up to `most` picks from the list, joined.
function several(list, most, separator)
    local parts = {}
    for index = 1, roll(most) do
        parts[index] = pick(list)
    end
    return table.concat(parts, separator)
end

--- A text on one line, without the addresses and signs of NaN that differ from run to run.
function plain(text)
    text = text:gsub("0x%x%x%x%x%x%x%x%x+%f[^%x.p]", "ADDRESS"):gsub("builtin#%d+", "ADDRESS")
    return (
        text:gsub("%-(nan)", "%1"):gsub("%-(NAN)", "%1"):gsub("[%c\127-\255]", function(byte)
            return "\\" .. byte:byte()
        end)
    )
end

--- Values as text. Numbers are exact, and objects are only their types.
function shown(...)
    local texts = {}
    for index = 1, select("#", ...) do
        local value = select(index, ...)
        local kind = type(value)
        if kind == "string" then
            texts[index] = "'" .. value .. "'"
        elseif kind == "number" then
            texts[index] = ("%.17g"):format(value)
        else
            texts[index] = (kind == "nil" or kind == "boolean") and tostring(value) or kind
        end
    end
    return plain(table.concat(texts, " "))
end

--- Prints the source with what it gives, or with why it does not compile or run.
function case(source, ...)
    local chunk, problem = loadstring(source, "=case")
    print(plain(source) .. " => " .. (chunk and shown(pcall(chunk, ...)) or plain(problem)))
end
