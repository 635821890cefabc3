-- with: tests/fixtures/art
local label = cc.Label:createWithTTF("AA", "block.ttf", 20)
assert(label:getLineHeight() == 30 and label:getContentSize().height == 30)
label:setAdditionalKerning(3)
assert(label:getContentSize().width == 23)

local outlined =
    cc.Label:createWithTTF({ fontFilePath = "block.ttf", fontSize = 10, outlineSize = 2 }, "A")
assert(outlined:getTTFConfig().outlineSize == 2 and outlined:getTTFConfig().fontSize == 10)

local system = cc.Label:createWithSystemFont("A", "Arial", 20)
local _, message = pcall(system.setLineHeight, system, 30)
assert(message:find("Not supported system font!"))
