-- quick 2.2.3 brought new touch and lifecycle functions, and called the earlier ones deprecated.
-- Programs of both kinds run here. The later kind sets LOAD_DEPRECATED_API in its config.lua, to
-- true or to false. One that does not is "early": it gets no notices, and the early functions
-- behave as they did in 2.2.1.

local vintage = {}

---@return boolean
function vintage.isEarly()
    return rawget(_G, "LOAD_DEPRECATED_API") == nil
end

---Runs `step`, which fills in the unset switches, without losing the sign of an early program.
---@param step fun()
function vintage.keepThrough(step)
    local isEarly = vintage.isEarly()
    step()
    if isEarly then
        LOAD_DEPRECATED_API = nil
    end
end

local printNotice = PRINT_DEPRECATED

---@param message string
function PRINT_DEPRECATED(message)
    if not vintage.isEarly() then
        printNotice(message)
    end
end

return vintage
