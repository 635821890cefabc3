-- Headless, a letter is half an em wide, a Chinese one a whole em, and a line 1.15 em high.
local label = cc.Label:createWithSystemFont("four", "Arial", 20)
local function is(width, height)
    local size = label:getContentSize()
    return size.width == width and size.height == height
end

assert(is(40, 23))
label:setString("月光\nis bright")
assert(is(90, 46) and label:getStringNumLines() == 2 and label:getStringLength() == 12)
label:setDimensions(65, 0)
assert(is(65, 69))
label:setDimensions(65, 30)
assert(is(65, 30) and label:getString() == "月光\nis bright")
label:setDimensions(0, 0)
label:setString(12.5)
assert(is(40, 23) and label:getString() == "12.5")
label:setString("")
assert(is(0, 0))
