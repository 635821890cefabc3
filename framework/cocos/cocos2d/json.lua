-- The engine's own JSON module. Unlike quick's, it raises an error when it fails.

local cjson = require("cjson")

---@param convert fun(input: any): any, string?
---@return fun(input: any): any
local function raising(convert)
    return function(input)
        local output, problem = convert(input)
        if problem then
            error(problem, 2)
        end
        return output
    end
end

json = { encode = raising(cjson.encode), decode = raising(cjson.decode), null = cjson.null }

return json
