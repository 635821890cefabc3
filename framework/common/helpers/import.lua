---Like `require`, but a name that starts with dots is relative. Inside "app.scenes.Main",
---".Menu" is "app.scenes.Menu" and "..views.Hud" is "app.views.Hud".
---
---Without `from`, this works only at the top level of a module: the module's name is read from
---the `require` call that is loading it.
---@param name string
---@param from string? the name of the module that imports
---@return any
function import(name, from)
    local dots, rest = string.match(name, "^(%.*)(.*)$")
    if dots == "" then
        return require(name)
    end

    -- Level 1 is this function, level 2 the module, and level 3 `require`.
    local path = string.split(from or select(2, debug.getlocal(3, 1)), ".") --[[@as string[] ]]
    for _ = 1, #dots do
        table.remove(path)
    end
    table.insert(path, rest)
    return require(table.concat(path, "."))
end
