-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
local bytes, show = require("bytes"), require("show")

local name = bytes.save("Form.csb", require("packed")(require("form")))
local form = ccs.GUIReader:getInstance():widgetFromBinaryFile(name)
local ok = form:getChildByName("ok")
show(form:getChildrenCount(), form:getContentSize()) -- prints: 9 (480,320)
show(ok:getTitleText(), ok:isTouchEnabled(), ok:getContentSize()) -- prints: Go true (80,40)
show(form:getChildByName("agree"):isVisible()) -- prints: false
show(ccs.ActionManagerEx:getInstance():getActionByName(name, "slide"):getTotalTime()) -- prints: 0.2
