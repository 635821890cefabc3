-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local function complaint(...)
    return select(2, pcall(class, "X", ...)):match("class%(%).*")
end

local start = 'class() - create class "X" with '
assert(complaint("Base") == start .. 'invalid super class type "string"')
assert(complaint(cc.Node, print) == start .. "more than one creating function")
assert(complaint(print, cc.Node) == start .. "more than one creating function or native class")
