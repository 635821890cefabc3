-- run: --dialect quick2
-- As the C++ that tolua++ generated for quick 2.2.6 has it.
local node = CCNode:create()
assert(select("#", node:setScaleX(2)) == 0)
assert(
    tolua.iskindof(node, "CCScriptEventDispatcher") and CCScriptEventDispatcher.addNodeEventListener
)
local view = CCDirector:sharedDirector():getOpenGLView()
assert(view == CCEGLView:sharedOpenGLView() and not tolua.iskindof(view, "CCObject"))

local function complains(expected, ...)
    local _, message = pcall(...)
    assert(message:find(expected, 1, true), message)
end
complains("error in function 'setScaleX'.", node.setScaleX, node, {})
complains("argument #2 is 'table'; 'number' expected.", node.setScaleX, node, {})
complains("argument #2 is '[no object]'; 'number' expected.", node.setScaleX, node)
complains("argument #3 is 'number'; '[no object]' expected.", node.setScaleX, node, 1, 2)
