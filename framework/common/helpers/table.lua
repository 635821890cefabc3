---Counts every entry, where `#` counts only the array part.
---@param map table
---@return integer
function table.nums(map)
    local total = 0
    for _ in pairs(map) do
        total = total + 1
    end
    return total
end

---@generic K
---@param map table<K, any>
---@return K[]
function table.keys(map)
    local list = {}
    for key in pairs(map) do
        list[#list + 1] = key
    end
    return list
end

---@generic V
---@param map table<any, V>
---@return V[]
function table.values(map)
    local list = {}
    for _, value in pairs(map) do
        list[#list + 1] = value
    end
    return list
end

---Writes every entry of `source` into `target`. Returns nothing.
---@param target table
---@param source table
function table.merge(target, source)
    for key, value in pairs(source) do
        target[key] = value
    end
end

---Appends `source` to `target`, or writes it over the elements from position `at` on.
---@param target any[]
---@param source any[]
---@param at integer?
function table.insertto(target, source, at)
    local first = checkint(at)
    local before = first > 0 and first - 1 or #target
    for index = 1, #source do
        target[before + index] = source[index]
    end
end

---The first position of `value`, or false (not nil).
---@param list any[]
---@param value any
---@param from integer?
---@return integer|false
function table.indexof(list, value, from)
    for index = from or 1, #list do
        if list[index] == value then
            return index
        end
    end
    return false
end

---A key that holds `value`, or nil.
---@param map table
---@param value any
---@return any
function table.keyof(map, value)
    for key, candidate in pairs(map) do
        if candidate == value then
            return key
        end
    end
    return nil
end

---Removes the first element equal to `value`, or all of them, and closes the gaps.
---@param list any[]
---@param value any
---@param all boolean?
---@return integer removed
function table.removebyvalue(list, value, all)
    local length, kept = #list, 0
    for index = 1, length do
        local mayRemove = all or kept == index - 1
        if not (mayRemove and list[index] == value) then
            kept = kept + 1
            list[kept] = list[index]
        end
    end
    for index = length, kept + 1, -1 do
        list[index] = nil
    end
    return length - kept
end

---Replaces each value with `change(value, key)`, in place. Returns nothing.
---@param map table
---@param change fun(value: any, key: any): any
function table.map(map, change)
    for key, value in pairs(map) do
        map[key] = change(value, key)
    end
end

---@param map table
---@param visit fun(value: any, key: any)
function table.walk(map, visit)
    for key, value in pairs(map) do
        visit(value, key)
    end
end

---Clears each entry that `keep` refuses, in place. An array is left with holes.
---@param map table
---@param keep fun(value: any, key: any): any
function table.filter(map, keep)
    for key, value in pairs(map) do
        if not keep(value, key) then
            map[key] = nil
        end
    end
end

---A new table with each value once: under its old key, or packed into an array.
---@param map table
---@param asArray boolean?
---@return table
function table.unique(map, asArray)
    local result, seen = {}, {}
    for key, value in pairs(map) do
        if not seen[value] then
            seen[value] = true
            result[asArray and #result + 1 or key] = value
        end
    end
    return result
end
