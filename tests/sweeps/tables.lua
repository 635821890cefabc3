-- The order of `pairs`, and `#` with holes. LuaJIT orders names differently in every run, so there
-- the tables that have names show only their length and which keys they have.

local NAMES = words("a b c x y name width height hp speed onEnter __index 分数")
NAMES[#NAMES + 1] = "res/images/characters/hero/walking_01.png"

local function key(has_names)
    local kind = roll(has_names and 14 or 10)
    return kind <= 6 and tostring(roll(10))
        or kind <= 8 and tostring(roll(40) - 2)
        or kind == 9 and tostring(roll(9000))
        or kind == 10 and pick(words("0 0 0.5 -3 true false 2^40"))
        or ("'" .. pick(NAMES) .. "'")
end

local function constructor(has_names)
    local fields, used, is_constant = {}, {}, roll(3) > 1
    -- We do not follow LuaJIT's order for a constructor that has both items and keys, and
    -- there the key 0 counts as an item unless it comes first.
    local share_of_keys = jit and pick({ 0, 2 }) or 1
    for _ = 1, roll(3) > 1 and roll(roll(4) > 1 and 6 or 24) or 0 do
        local value, name = is_constant and "1" or "v", key(has_names)
        if roll(2) > share_of_keys then
            fields[#fields + 1] = value
        elseif not used[name] and not (jit and name == "0" and #fields > 0) then
            fields[#fields + 1], used[name] = "[" .. name .. "] = " .. value, true
        end
    end
    return "{" .. table.concat(fields, ", ") .. "}"
end

local function list_with_holes()
    local items =
        several(pick({ { "1", "1", "nil" }, { "v", "v", "none" }, { "1", "v", "nil" } }), 9, ", ")
    return "{" .. pick({ items, items, "unpack({" .. items .. "}, 1, " .. roll(9) .. ")" }) .. "}"
end

local function operation(has_names, removes)
    local first = roll(12)
    local choices = {
        "t[" .. key(has_names) .. "] = v",
        "t[" .. key(has_names) .. "] = v",
        "t[" .. key(has_names) .. "] = v",
        "t[#t + 1] = v",
        "table.insert(t, v)",
        ("for i = %d, %d, %d do t[i] = v end"):format(first, first + roll(20), roll(3)),
        ("for i = %d, %d, -1 do t[i] = v end"):format(first + roll(12), first),
        "next(t)",
    }
    if removes then
        choices[#choices + 1] = "drop(t, " .. key(has_names) .. ")"
        choices[#choices + 1] = "drop(t, " .. key(has_names) .. ")"
        choices[#choices + 1] = "drop(t, #t)"
        choices[#choices + 1] = "drop(t, (next(t)))"
        choices[#choices + 1] = ("for i = %d, %d do drop(t, i) end"):format(first, first + roll(9))
    end
    return pick(choices)
end

--- Real Lua makes room even for a key that is only given nil, which we do not follow.
function drop(t, name)
    if name ~= nil and t[name] ~= nil then
        t[name] = nil
    end
end

function order(t, has_names)
    local keys = {}
    for name in pairs(t) do
        keys[#keys + 1] = tostring(name)
    end
    if jit and has_names then
        table.sort(keys)
    end
    return #t, table.concat(keys, " ")
end

for _ = 1, ROUNDS do
    local has_names = roll(2) == 1
    local removes = roll(2) == 1 and not (jit and has_names)
    local steps = { "local v, none = 1 local t = " .. constructor(has_names) }
    for index = 1, roll(16) - 1 do
        steps[index + 1] = operation(has_names, removes)
    end
    case(table.concat(steps, " ") .. " return order(t, ...)", has_names)
    case("local v, none = 1 return order(" .. list_with_holes() .. ")")
end
