-- run: --dialect quick2
-- run: --dialect quick3
-- run: --dialect cocos3
local EditBox, Scale9Sprite = cc.EditBox or ccui.EditBox, cc.Scale9Sprite or ccui.Scale9Sprite
local box, heard = EditBox:create(cc.size(200, 60), Scale9Sprite:create("panel.png")), {}
box:registerScriptEditBoxHandler(function(name)
    table.insert(heard, name)
end)

box:touchDownAction(box, ccui.TouchEventType.began)
assert(#heard == 0)
box:openKeyboard()
assert(table.concat(heard) == "began")
box:unregisterScriptEditBoxHandler()
EditBox:create(cc.size(200, 60), Scale9Sprite:create("panel.png")):openKeyboard()
assert(#heard == 1, "it lost the keyboard unheard")
