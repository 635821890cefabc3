-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
-- Confirmed on cocos2d-x 3.17.2.
local csb = require("csb")

ccui.Text.create = error
ccui.Text.setString = error
cc.Node.addChild = error

local tree = { "Node", { "Text", name = "title", text = "Hello", fontSize = 20 } }
local root = cc.CSLoader:createNode(csb.save("Title.csb", { tree = tree }))
print(root:getChildByName("title"):getString()) -- prints: Hello
